#pragma once
// Keys and doors, which belong together when they name the same flag.

#include <inkmine/world/world.hpp>

#include "editor/document/things/thing.hpp"

#include <set>

namespace inkmine::editor {

/// Every flag that anything sets or tests.
[[nodiscard]] std::set<std::string> flags_of(const World& world);

enum class LockPart { none, key, door };
[[nodiscard]] LockPart lock_part_of(const ThingValue& thing);

/// The doors of a key, or the keys of a door, in one room. Nothing else has any.
[[nodiscard]] std::vector<Thing> lock_partners(const Room& room, const ThingValue& thing);

/// The kind whose last-used thing a new one takes after. It is the thing's own kind, but a door follows a
/// key.
[[nodiscard]] std::string_view model_kind(const ThingValue& thing);

/// Chooses the flag and the colours of a new key or door, and leaves anything else alone. A door takes those
/// of `last_used` if that is a key, or else of the latest key. A key takes those of a door that nothing
/// opens. Failing that, either gets a new flag and a colour that shows on `paper`.
void choose_lock(ThingValue& thing, const World& world, const Room& room, Colour paper,
                 const ThingValue* last_used);

}  // namespace inkmine::editor
