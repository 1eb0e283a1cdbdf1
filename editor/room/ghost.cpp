#include "editor/room/ghost.hpp"

#include "editor/ui/theme.hpp"

namespace inkmine::editor {

void Ghost::draw(const Editor& editor, const RoomView& view, const RoomChange& change, int alpha) {
    const Room& before = editor.room();
    Room after = before;
    change(editor.world(), after);

    Canvas canvas{before.cells.area().box().size()};
    std::vector<Rect> runs;
    before.cells.area().for_each([&](Cell cell) {
        if (after.cells[cell].tile == before.cells[cell].tile) return;
        const Rect box = cell.box();
        if (const Tile* tile = editor.world().find_tile(after, after.cells[cell].tile)) {
            canvas.colour(box, Tint::all(tile->attribute()));
            if (!tile->frames.empty()) canvas.draw(tile->frames[0], box.corner());
        }
        if (!runs.empty() && runs.back().y == box.y && runs.back().right() == box.x) {
            runs.back().width += box.width;
        } else {
            runs.push_back(box);
        }
    });
    picture_.render(canvas);
    for (const Rect run : runs)
        picture_.draw_part(run, view.origin, view.scale, ui::faded(IM_COL32_WHITE, alpha));
}

}  // namespace inkmine::editor
