#pragma once
// What follows the player's own move in a tick. Play, the checker's survey and its search all use it.

#include <inkmine/game/arrival.hpp>

namespace inkmine {

struct AfterMove {
    std::optional<Arrival> arrival;  ///< He is crossing an edge, and the tick ends there.
    bool dies = false;
};

/// `player` has just made `move` in a stage, whose cells are `room`. Unless he is leaving it, `carry(player)`
/// is then called to move him with any lift.
[[nodiscard]] AfterMove after_move(const Game& game, int stage, Player& player, const Move& move,
                                   const Cells auto& room, auto&& carry) {
    if (move.exit) return {Arrival::across(game, stage, player, *move.exit)};
    carry(player);
    if (player.arriving) [[unlikely]]
        game.stages[stage].end_arrival(player);
    return {.dies = move.fatal || touches_deadly(player, room)};
}

/// As the other, with no lift.
[[nodiscard]] AfterMove after_move(const Game& game, int stage, Player& player, const Move& move,
                                   const Cells auto& room) {
    return after_move(game, stage, player, move, room, [](Player& /*player*/) {});
}

/// The ending run's second step, which comes at the end of a tick and never takes him into another cell.
inline void take_running_step(Player& player) {
    player.at.x |= walking_speed;
}

}  // namespace inkmine
