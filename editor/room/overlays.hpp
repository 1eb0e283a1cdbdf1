#pragma once
// What is drawn over the room to explain it.

#include "editor/common/room_view.hpp"
#include "editor/core/editor.hpp"

namespace inkmine::editor {

/// Lines between the cells, unless they are too small for that.
void draw_grid(const Room& room, const RoomView& view);

/// Lines that divide a large room into screens, from its bottom left.
void draw_screens(const Room& room, const RoomView& view);
/// What the player would see from the ground under the pointer. It is marked "room/camera".
void draw_camera_frame(Editor& editor, const RoomView& view);

/// Marks what each cell does, and how much a crumbling one bears.
void draw_cell_types(const Editor& editor, const RoomView& view);
/// The key to those marks, as one line.
void draw_cell_type_key(ImVec2 at);

/// A line around some room pixels that shows on any colour.
void draw_outline(const RoomView& view, Rect box, ImU32 colour);

/// Draws the eye to a cell, wherever in the room it is.
void draw_spotlight(const RoomView& view, Cell cell);

}  // namespace inkmine::editor
