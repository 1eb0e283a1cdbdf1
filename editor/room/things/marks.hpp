#pragma once
#include "editor/common/room_view.hpp"
#include "editor/document/things/thing_shape.hpp"

namespace inkmine::editor {

enum class Emphasis {
    painting,  ///< Only what the room's picture does not show, such as paths and triggers, and faintly.
    idle,
    pointed,
    selected,
    preview,  ///< Not in the room yet.
};

/// Draws a thing's outline, path and links over the room. A selected one's handles are marked "handle/KEY".
void draw_marks(const RoomView& view, const World& world, const Room& room, const ThingValue& thing,
                Emphasis emphasis);
void draw_outline(const RoomView& view, Rect box, ImU32 colour, bool strong);
/// The player, as a teleport leaves him at a destination.
void draw_arrival(const RoomView& view, const World& world, const Room& room, Cell cell, ImU32 colour);
/// A few words on a dark ground, just above a point on the screen.
void draw_tag(ImVec2 bottom_left, std::string_view words, ImU32 colour);

/// Where the handle of a path's end is, in screen pixels.
[[nodiscard]] ImRect handle_box(const RoomView& view, const Shape& shape, int end);

}  // namespace inkmine::editor
