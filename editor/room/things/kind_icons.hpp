#pragma once
#include "editor/ui/widgets.hpp"

namespace inkmine::editor {

/// Draws the sign for a kind of thing in the middle of a square. A kind without its own gets a plain one.
void draw_kind_icon(ui::Text kind, ImVec2 corner, float side);

}  // namespace inkmine::editor
