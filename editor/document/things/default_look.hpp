#pragma once

// What a new thing looks like, and which lock a new key or door belongs to.

#include <inkmine/world/world.hpp>

#include "editor/document/things/thing.hpp"

namespace inkmine::editor {

/// A default thing with a sprite and colours: those of `last_used`, or else of another of its kind in the
/// room or the world, or else ones that suit it. This may look through every room.
///
/// A door takes the flag and colours of the latest key, which `last_used` may be. A key takes those of a door
/// that has none, or else new ones.
[[nodiscard]] ThingValue with_default_look(const World& world, const Room& room, ThingValue blank,
                                           const ThingValue* last_used = nullptr);

/// `changed`, which if it is a power-up with another gift than in `original` also gets the look of that gift,
/// unless the author has given it one of its own.
[[nodiscard]] ThingValue with_look_following(const World& world, const Room& room, const ThingValue& original,
                                             ThingValue changed);

}  // namespace inkmine::editor
