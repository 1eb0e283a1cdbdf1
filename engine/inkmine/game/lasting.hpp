#pragma once
// What a game must remember past the setting up of a room. It can be worked out only once every stage exists.

#include <inkmine/game/stage_builder.hpp>

namespace inkmine {

/// Gives each guardian, trigger and portal that pays a bit that says when it has.
void add_prizes(Game& game, Linker& linker);

/// Marks the triggers that a respawn point keeps, and notes what the points of no return depend on. See
/// respawn.hpp.
void mark_lasting_triggers(Game& game);

}  // namespace inkmine
