#pragma once
// What a new thing looks like, and how it fits itself to the place where it is put.

#include <inkmine/game/game.hpp>

#include "editor/document/thing.hpp"

namespace inkmine::editor {

/// A default thing with a sprite and colours: those of `last_used`, or else of another of its kind in the
/// room or the world, or else ones that suit it. This may look through every room.
///
/// A door takes the flag and colours of the latest key, which `last_used` may be. A key takes those of a door
/// that has none, or else new ones.
[[nodiscard]] ThingValue dressed(const World& world, const Room& room, ThingValue blank,
                                 const ThingValue* last_used = nullptr);

/// `changed`, which if it is a power-up with another gift than in `original` also gets the look of that gift,
/// unless the author has given it one of its own.
[[nodiscard]] ThingValue with_look_following(const World& world, const Room& room, const ThingValue& original,
                                             ThingValue changed);

/// The top left of four clear cells on a floor near or below a pixel or, with none, of those around it.
[[nodiscard]] Cell standing_place(const Stage& stage, Point pixel);

/// A thing from `dressed`, put with its middle near a pixel of the room whose stage is given. It stands on a
/// floor if one is close, and its path runs along that floor or else to the nearest obstacles.
[[nodiscard]] ThingValue placed(const World& world, const Room& room, const Stage& stage, ThingValue thing,
                                Point pixel);

}  // namespace inkmine::editor
