#pragma once

#include "editor/room/painter.hpp"

namespace inkmine::editor {

/// "tile/edit", which opens the brush in the art workspace.
void add_tile_palette_commands(Editor& editor);

/// The tiles that the room can use, grouped by what they do. Each is marked "palette/NAME".
void draw_tile_palette(Editor& editor, Painter& painter, bool painting);

}  // namespace inkmine::editor
