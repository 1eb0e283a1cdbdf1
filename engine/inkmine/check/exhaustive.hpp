#pragma once
#include <inkmine/check/limits.hpp>
#include <inkmine/game/game.hpp>

namespace inkmine::check {

/// Plays every possible game in a room that is left only by its portal, from its start. If they all end in
/// death, and a death puts everything back as it was, the room is impossible: this returns the tick by which
/// he is certainly dead. It returns nothing if there are too many games to play, as there usually are.
[[nodiscard]] std::optional<int> certain_death(const Game& game, int stage, const Limits& limits);

}  // namespace inkmine::check
