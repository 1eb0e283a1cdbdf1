#pragma once

// What a new thing looks like.

#include <inkmine/world/world.hpp>

#include "editor/document/things/thing.hpp"

namespace inkmine::editor {

/// A default thing with a sprite and colours: those of `last_used`, or else of another of its kind in the
/// room or the world, or else ones that suit it. This may look through every room.
/// A key or a door also gets its flag: see `choose_lock`.
[[nodiscard]] ThingValue with_default_look(const World& world, const Room& room, ThingValue blank,
                                           const ThingValue* last_used = nullptr);

/// Returns `changed`. If its gift differs from `original`'s, as a power-up's can, it also gets the look for
/// the new gift. That is the look of another fixture with that gift or else, unless the author chose its
/// sprite, the stock one.
[[nodiscard]] ThingValue with_look_following(const World& world, const Room& room, const ThingValue& original,
                                             ThingValue changed);

}  // namespace inkmine::editor
