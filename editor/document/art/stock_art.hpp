#pragma once
// Pictures for fixtures and lifts. A world gets its own copy of one when something first uses it.

#include "editor/document/edit.hpp"
#include "editor/document/things/thing.hpp"

namespace inkmine::editor {

/// Null if there is none of that name.
[[nodiscard]] const SpriteSheet* stock_sprite(std::string_view name);

/// The name of the stock sprite that was drawn for a thing, or empty.
[[nodiscard]] std::string_view stock_sprite_for(const ThingValue& thing);

/// Adds the stock sprites that a thing names and the world lacks.
void adopt_stock_sprites(Edit& edit, const ThingValue& thing);

}  // namespace inkmine::editor
