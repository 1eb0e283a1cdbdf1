#pragma once
#include <inkmine/game/state.hpp>

#include "editor/ui/imgui.hpp"

#include <cmath>

namespace inkmine::editor {

/// The room as it is on the screen in this frame, for tools and overlays. An invisible button covers the
/// view, and is the last ImGui item when they are called. So they can ask IsItemActive and the like about the
/// view.
struct RoomView {
    ImVec2 origin;    ///< Where the room's top left corner is, in screen pixels.
    float scale = 1;  ///< Screen pixels to a room pixel.
    bool hovered = false;
    const GameState* state = nullptr;  ///< What is shown: `Editor::room_game()` at the preview's tick.

    [[nodiscard]] ImVec2 to_screen(Point pixel) const {
        return origin + ImVec2{static_cast<float>(pixel.x), static_cast<float>(pixel.y)} * scale;
    }
    [[nodiscard]] ImVec2 far_corner(Rect box) const { return to_screen({box.right(), box.bottom()}); }
    /// The result may lie outside the room.
    [[nodiscard]] Point to_room(ImVec2 screen) const {
        const auto whole = [](float value) {
            return static_cast<int>(std::clamp(std::floor(value), -1e5F, 1e5F));
        };
        return {whole((screen.x - origin.x) / scale), whole((screen.y - origin.y) / scale)};
    }
    /// The whole cells of `room` that show in the current window, which may be none.
    [[nodiscard]] Area visible(Area room) const {
        const ImRect clip = ImGui::GetCurrentWindow()->ClipRect;
        const Cell first = Cell::under(to_room(clip.Min)), last = Cell::under(to_room(clip.Max));
        const Rect box = intersection(
            Area{first, last.column - first.column + 1, last.row - first.row + 1}.box(), room.box());
        return {Cell::under(box.corner()), box.width / 8, box.height / 8};
    }
    [[nodiscard]] Point pointer() const { return to_room(ImGui::GetMousePos()); }
};

}  // namespace inkmine::editor
