#pragma once
// The room workspace's own parts of the left panel.

#include "editor/room/painter.hpp"

namespace inkmine::editor {

/// For opening the brush in the art workspace, flipping the room, and going to the next or the previous room.
void add_side_panel_commands(Editor& editor);

/// The tiles that the room can use, grouped by what they do. Each is marked "palette/NAME".
void draw_tile_palette(Editor& editor, Painter& painter, bool painting);

/// A drop-down list of the rooms, marked "rooms", whose rows are "rooms/NUMBER".
void draw_room_chooser(Editor& editor);

}  // namespace inkmine::editor
