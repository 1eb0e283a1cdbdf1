#pragma once
#include <inkmine/world/world.hpp>

namespace inkmine {

/// A ready-made picture for a kind of thing, which names it in `Handling::sprite`. Null if there is none of
/// that name.
[[nodiscard]] const SpriteSheet* stock_sprite(std::string_view name);

}  // namespace inkmine
