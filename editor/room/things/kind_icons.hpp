#pragma once
#include "editor/document/things/thing.hpp"
#include "editor/ui/widgets.hpp"

namespace inkmine::editor {

/// Draws the sign for a kind of thing in the middle of a square.
void draw_kind_icon(const ThingValue& thing, ImVec2 corner, float side);

}  // namespace inkmine::editor
