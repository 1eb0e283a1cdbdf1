#pragma once
#include <inkmine/check/limits.hpp>
#include <inkmine/check/memory.hpp>
#include <inkmine/game/game.hpp>

namespace inkmine::check {

/// How the player comes to a room's start.
enum class Entry : std::uint8_t {
    new_life,  ///< With full health, and not safe from guardians.
    any,       ///< With any health and any ticks of safety, as a portal may bring him.
};

/// Whether a portal may bring him into a room otherwise than as a new life begins.
[[nodiscard]] bool entries_differ(const Game& game, int stage);

/// Plays every possible game in a room that is left only by its portal, from its start. If they all end in
/// death, and a death puts everything back as it was, this returns the tick by which he is certainly dead.
/// It returns nothing if there are too many games to play, as there usually are.
[[nodiscard]] std::optional<int> certain_death(const Game& game, int stage, Entry entry, const Limits& limits,
                                               MemoryBudget& memory);

}  // namespace inkmine::check
