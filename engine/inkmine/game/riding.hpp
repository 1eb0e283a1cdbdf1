#pragma once
// How a lift carries the player. Play and the route checker both use it.

#include <inkmine/game/movement.hpp>

namespace inkmine {

/// One tick of a lift's travel, as the player meets it: across by pixels, but up and down by whole rows.
struct LiftStep {
    int top = 0;  ///< The y of the row that it was in.
    Point by;

    [[nodiscard]] static LiftStep between(Point from, Point to) {
        return {from.y & ~7, {to.x - from.x, (to.y & ~7) - (from.y & ~7)}};
    }

    /// Whether it would rise past the feet of a player who is still on his way up.
    [[nodiscard]] bool overtakes(const Player& player, const Rules& rules) const {
        const int feet = player.at.y + Player::height;
        return rules.fair_landings && by.y < 0 && player.airborne() && !player.descending() &&
               feet > top - 8 && feet <= top;
    }

    /// Whether it takes along a player who is in line with it: one who stands on it, or whom it would
    /// otherwise rise through.
    [[nodiscard]] bool takes(const Player& player, const Rules& rules) const {
        const int feet = player.at.y + Player::height;
        if (player.motion == Motion::ground) return !player.holding() && feet == top;
        return (by.y < 0 && player.descending() && feet >= top - 8 && feet <= top) ||
               overtakes(player, rules);
    }
};

/// Whether he has just begun to jump straight up. From a lift, he then keeps above it until he lands.
[[nodiscard]] inline bool jumps_straight_up(const Player& player) {
    return player.motion == Motion::jump && player.counter == 0 && !player.moving && !player.holding();
}

/// Moves the player sideways with a lift. Walls and the room's sides hold him back.
void carry_across(Player& player, int pixels, const Cells auto& room) {
    const Point across = player.at + Point{pixels, 0};
    if (across.x < 0 || across.x > room.size().width - Player::width) return;
    const Cell cell = Cell::under(across);
    const Area ahead{cell + Cell{pixels > 0 ? 1 : 0, 0}, 1, player.body().height};
    if (cell == player.cell() || !has_wall(room, ahead)) player.at = across;
}

/// Moves a player whom `step` takes. Walls, floors and the room's sides hold him back.
void ride(Player& player, LiftStep step, const Cells auto& room, const Rules& rules) {
    const auto has_headroom = [&](Point at) { return at.y >= 0 && !has_wall(room, {Cell::under(at), 2, 1}); };
    const auto is_empty = [&](Cell cell) { return room.has(Trait::empty, cell); };

    const Point level{player.at.x, step.top + step.by.y - Player::height}, raised = player.at - Point{0, 8};
    const Cell foot = player.feet().cell;
    if (step.overtakes(player, rules) && has_headroom(raised)) {
        player.at = raised;  // The jump goes on, a whole row higher.
    } else if (step.by.y < 0 && has_headroom(level)) {
        player.at = level;
        if (player.motion == Motion::jump) player.set_motion(Motion::fall, Player::fall_from_ledge);
    } else if (step.by.y > 0 && is_empty(foot) && is_empty(foot + Cell{1, 0})) {
        player.at = level;
    }
    carry_across(player, step.by.x, room);
}

}  // namespace inkmine
