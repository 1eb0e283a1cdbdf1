#include "editor/room/change_preview.hpp"

#include <inkmine/world/tile_finder.hpp>

#include "editor/ui/theme.hpp"

namespace inkmine::editor {

void ChangePreview::draw(const Editor& editor, const RoomView& view, const RoomChange& change, int alpha) {
    const Room& before = editor.room();
    Room after = before;
    change(editor.world(), after);

    std::vector<Rect> runs;
    view.visible(before.cells.area()).for_each([&](Cell cell) {
        if (after.cells[cell].tile == before.cells[cell].tile) return;
        const Rect box = cell.box();
        if (!runs.empty() && runs.back().y == box.y && runs.back().right() == box.x) {
            runs.back().width += box.width;
        } else {
            runs.push_back(box);
        }
    });
    if (runs.empty()) return;

    const Point corner{std::ranges::min(runs, {}, &Rect::x).x, runs.front().y};
    Canvas canvas{
        {std::ranges::max(runs, {}, &Rect::right).right() - corner.x, runs.back().bottom() - corner.y}};
    const TileFinder tiles{editor.world(), after};
    for (const Rect run : runs) {
        Area{Cell::under(run.corner()), run.width / 8}.for_each([&](Cell cell) {
            const Tile* tile = tiles.find(after.cells[cell].tile);
            if (tile == nullptr) return;
            canvas.colour(Rect::at(cell.corner() - corner, {8, 8}), Tint::all(tile->attribute()));
            if (!tile->frames.empty()) canvas.draw(tile->frames[0], cell.corner() - corner);
        });
    }
    picture_.render(canvas);
    for (const Rect run : runs)
        picture_.draw_part(Rect::at(run.corner() - corner, run.size()), view.to_screen(corner), view.scale,
                           ui::faded(IM_COL32_WHITE, alpha));
}

}  // namespace inkmine::editor
