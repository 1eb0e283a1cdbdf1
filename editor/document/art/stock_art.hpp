#pragma once
// A world gets its own copy of a stock sprite when something first uses it.

#include "editor/document/edit.hpp"
#include "editor/document/things/thing.hpp"
#include "samples/stock_sprites.hpp"

namespace inkmine::editor {

/// The name of the stock sprite that was drawn for a thing, or empty.
[[nodiscard]] std::string_view stock_sprite_for(const ThingValue& thing);

/// Adds the stock sprites that a thing names and the world lacks.
void adopt_stock_sprites(Edit& edit, const ThingValue& thing);

}  // namespace inkmine::editor
