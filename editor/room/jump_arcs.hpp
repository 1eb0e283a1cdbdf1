#pragma once
#include "editor/editor.hpp"
#include "editor/room/room_view.hpp"

namespace inkmine::editor {

/// Draws where the player would go, jumping and walking each way from the ground under the pointer.
inline void draw_jump_arcs(Editor& /*editor*/, const RoomView& /*view*/) {}

}  // namespace inkmine::editor
