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

    /// Whether it takes along a player who is in line with it: one who stands on it, or whom it would
    /// otherwise rise through.
    [[nodiscard]] bool takes(const Player& player) const {
        const int feet = player.at.y + 16;
        if (player.motion == Motion::ground) return !player.holding() && feet == top;
        return by.y < 0 && player.descending() && feet >= top - 8 && feet <= top;
    }
};

/// Moves a player whom `step` takes. Walls, floors and the room's sides hold him back.
void ride(Player& player, LiftStep step, const Terrain auto& room) {
    const auto any = [&](Area area, auto&& test) {
        bool found = false;
        area.for_each([&](Cell cell) { found = found || test(room.traits(cell)); });
        return found;
    };
    const auto wall = [](Traits traits) { return traits.has(Trait::wall); };

    const Point level{player.at.x, step.top + step.by.y - 16};
    if (step.by.y < 0 && level.y >= 0 && !any({Cell::under(level), 2, 1}, wall)) {
        player.at = level;
        if (player.motion == Motion::jump) player.set_motion(Motion::fall, 2);
    } else if (step.by.y > 0 &&
               !any(player.feet(), [](Traits traits) { return !traits.has(Trait::empty); })) {
        player.at = level;
    }

    const Point across = player.at + Point{step.by.x, 0};
    if (across.x < 0 || across.x > room.size().width - 10) return;
    const Cell cell = Cell::under(across);
    const Area ahead{cell + Cell{step.by.x > 0 ? 1 : 0, 0}, 1, player.body().height};
    if (cell == player.cell() || !any(ahead, wall)) player.at = across;
}

}  // namespace inkmine
