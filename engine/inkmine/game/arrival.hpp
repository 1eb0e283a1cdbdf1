#pragma once
// Coming into a room across an edge or by a teleport, and the walls that can prevent it. Play and the route
// checker both use it.

#include <inkmine/game/game.hpp>
#include <inkmine/game/movement.hpp>

namespace inkmine {

struct Arrival {
    /// Whether he comes up through the room's bottom row, and how.
    enum class Floor : std::uint8_t { not_crossed, by_ramp, by_air };

    int stage = 0;
    Player player;
    /// Where he is just before: beyond the edge, or already on the spot if he comes by a teleport. Triggers
    /// that hold for him there, such as a door's, can open the way.
    Point doorstep;
    Floor floor = Floor::not_crossed;

    /// `player` is leaving the stage `from`.
    [[nodiscard]] static Arrival across(const Game& game, int from, const Player& player, Edge edge);
    [[nodiscard]] static Arrival by(const StageTeleport& teleport, int from, const Player& player);

    /// Every cell that `is_blocked` looks at.
    [[nodiscard]] Area passage() const {
        return floor == Floor::not_crossed ? player.body() : Area{player.cell(), 2, 3};
    }
    /// Whether play can change any of those.
    [[nodiscard]] bool can_change(const Game& game) const;

    [[nodiscard]] bool is_blocked(const Cells auto& room) const {
        if (floor != Floor::by_ramp) return has_wall(room, passage());
        // One foot is on the ramp, which may have a wall beside it.
        const Cell foot = player.feet().cell;
        return in_wall(player, room) || (has_wall(room, {foot}) && has_wall(room, {foot + Cell{1, 0}}));
    }
};

/// Whether a wall keeps the player from arriving, as the game now stands.
[[nodiscard]] bool is_shut(const Game& game, const GameState& state, const Arrival& arrival);

/// Where the player's next tick will take him by a teleport, if it will.
[[nodiscard]] std::optional<Arrival> next_teleport(const Game& game, const GameState& state);

/// `player` has made `move` from `from`, and reached an exit. While there is a wall beyond the exit, this
/// makes the move again with that edge shut.
void stop_at_shut_edges(const Game& game, const GameState& state, const Player& from, Input input,
                        Player& player, Move& move);

/// Moves `player`, who is the state's or a copy of him, by one tick through the room as it stands. The result
/// goes in a fresh `move`, since packing it into a return value would cost a tenth of a tick.
inline void move_in_play(const Game& game, const GameState& state, Player& player, Input input, Move& move) {
    const Player from = player;
    const LiveTerrain room{game.stage(state), state.room};
    Mover{player, input, room, game.rules, state.running, {}, move}.move();
    if (move.exit && game.rules.solid_walls) [[unlikely]]
        stop_at_shut_edges(game, state, from, input, player, move);
}

/// Whether a room being set up gets back its items, with every flag cleared.
enum class Restart : bool { no, yes };

/// Makes a stage the present room, with its floors, guardians, triggers and air as they are at first.
void set_up_room(const Game& game, GameState& state, int stage, Restart restart = Restart::no);

/// Puts the player in a room that is set up afresh, even if it is the one that he left.
void enter_room(const Game& game, GameState& state, const Arrival& arrival);

/// Takes the player where `next_teleport` said.
void take_teleport(const Game& game, GameState& state, const Arrival& arrival);

}  // namespace inkmine
