#pragma once
// Changing a thing in ways that reach beyond its room.

#include "editor/document/edit.hpp"
#include "editor/document/things/thing.hpp"

namespace inkmine::editor {

/// Replaces a thing. A teleport's twin follows it, and any stock sprites that it names are added to the
/// world.
void change_thing(Edit& edit, ThingAt at, const ThingValue& value);

}  // namespace inkmine::editor
