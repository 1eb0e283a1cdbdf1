#include "editor/room/jump_arcs.hpp"

#include "editor/ui/widgets.hpp"

namespace inkmine::editor {
namespace {

using namespace ui;

/// From the player's top left corner to between his feet.
constexpr Point to_feet{5, 16};

ImU32 outcome_colour(JumpPath::Outcome outcome) {
    return outcome == JumpPath::Outcome::lands  ? colours::good
           : outcome == JumpPath::Outcome::dies ? colours::error
                                                : colours::accent;
}

/// The line of his feet, with a dark edge so that it shows on any paper.
void draw_arc(const JumpPath& path, const RoomView& view) {
    std::vector<ImVec2> line;
    for (const Point point : path.points) line.push_back(view.to_screen(point + to_feet));
    const int count = static_cast<int>(line.size());
    const float width = px(path.keys.jump ? 3 : 2);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // Drawn in pieces, because a mitred line has spikes where a straight jump turns back on itself.
    for (int i = 1; i < count; ++i) list.AddLine(line[i - 1], line[i], IM_COL32_BLACK, width + px(2));
    for (int i = 1; i < count; ++i) list.AddLine(line[i - 1], line[i], outcome_colour(path.outcome), width);
    list.AddCircleFilled(line.back(), px(4), outcome_colour(path.outcome));
}

void draw_ghost(const Game& game, const RoomView& view, Point at, Facing facing, ImU32 colour) {
    const Placed ghost = game.sheets[game.stages[0].player_sheet].as_player(at, facing);
    draw_sprite(*ghost.sprite, view.to_screen(ghost.at), view.scale, faded(colour, 215));
}

}  // namespace

void JumpArcs::draw(Editor& editor, const RoomView& view) {
    const Stage& stage = editor.room_game().stages[0];
    if (!view.hovered || !Rect::at({}, stage.size()).contains(view.pointer())) return;
    const std::pair room{editor.room_id(), editor.document().revision(editor.room_id())};
    if (room != made_for_) {
        made_for_ = room;
        finder_.emplace(editor.world(), editor.room());
        start_.reset();
    }
    const Point start = start_near(stage, view.pointer()).at;
    if (start != start_) paths_ = finder_->from(start);
    start_ = start;
    if (paths_.empty()) return;

    const Point first = paths_[0].points.front();
    // Jumps come first in the list, and are drawn last to lie on top.
    std::for_each(paths_.rbegin(), paths_.rend(), [&](const JumpPath& path) {
        draw_arc(path, view);
        if (path.points.back() == first) return;
        draw_ghost(finder_->game(), view, path.points.back(), path.keys.left ? Facing::left : Facing::right,
                   outcome_colour(path.outcome));
    });
    draw_ghost(finder_->game(), view, first, Facing::right, colours::text);
    mark("room/jump-arcs", view.to_screen(first), view.to_screen(first + Point{10, 16}));
}

}  // namespace inkmine::editor
