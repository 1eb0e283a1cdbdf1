#pragma once

#include "editor/core/editor.hpp"

namespace inkmine::editor {

/// For flipping the room, going to the next or the previous one, and adding a neighbour.
void add_whole_room_commands(Editor& editor);

/// A drop-down list of the rooms, marked "rooms", whose rows are "rooms/NUMBER", and buttons that add one.
void draw_room_chooser(Editor& editor);

}  // namespace inkmine::editor
