#pragma once
// How a new thing fits itself to the place where it is put.

#include <inkmine/game/game.hpp>

#include "editor/document/things/thing.hpp"

namespace inkmine::editor {

/// The top left of four clear cells on a floor near or below a pixel. If there is no such floor, it is the
/// top left of the four cells around the pixel.
[[nodiscard]] Cell standing_place(const Stage& stage, Point pixel);

/// A thing from `with_default_look`, put with its middle near a pixel of the room whose stage is given. It
/// stands on a floor if one is close, and its path runs along that floor or else to the nearest obstacles.
[[nodiscard]] ThingValue placed(const World& world, const Room& room, const Stage& stage, ThingValue thing,
                                Point pixel);

}  // namespace inkmine::editor
