#pragma once
// Where play goes on after a death.
//
// Under `Rules::safe_respawn` a death must never make a winnable game unwinnable. So the respawn point is a
// moment that the player has really been through: firm ground, with the room's triggers and walls as they
// then were. Whatever he did after it he can do again, and what he has collected since does no harm.
//
// The exception is a trigger that depends on flags or items, and might not act the same a second time: a
// lever that works once, or a bridge that falls when the last item is taken. Such a trigger is a *point of no
// return*. A change to what it depends on moves the respawn point on to the next firm ground, as does the
// start of the ending run. If he dies before he gets there, that change is undone.

#include <inkmine/game/game.hpp>

namespace inkmine {

inline constexpr int item_points = 100;

/// Whether the player stands where he could safely stand for ever, also once the room is set up again.
[[nodiscard]] bool on_firm_ground(const Stage& stage, const RoomState& room, const Player& player);

/// As `on_firm_ground`, in a room whose cells are not known. Only what they are now can add an objection.
[[nodiscard]] bool might_be_firm_ground(const Stage& stage, const Player& player);

/// Begins a game, or a room that a portal leads to.
void begin_at(const Game& game, GameState& state, int stage, const Player& player);

/// Makes the player's place the respawn point or the entrance, if either is sought and it is firm ground.
void seek_firm_ground(const Game& game, GameState& state);

/// Makes the next life begin at the checkpoint with this top left cell. Under `Rules::safe_respawn`, if that
/// is not firm ground, it begins on the next that the player stands on.
void take_checkpoint(const Game& game, GameState& state, Cell cell);

/// Moves the respawn point on to the next firm ground.
void pass_point_of_no_return(GameState& state);

/// Sets up the room of the respawn point and puts the player there, with his moment of safety.
void respawn(const Game& game, GameState& state);

}  // namespace inkmine
