#pragma once
#include <inkmine/game/movement.hpp>
#include <inkmine/game/scene.hpp>

namespace inkmine {

/// Fires each trigger whose conditions hold, and carries on with those that are waiting.
void run_triggers(Scene& scene);

/// Makes at once the changes to cells of each trigger that is about to fire and would change part of `area`.
/// The triggers still fire as usual afterwards. The scene must have no player in its picture.
void change_cells_early(Scene& scene, Area area);

/// Redoes, in a room that has just been set up, what its triggers had done to it at a respawn point.
void replay_triggers(Scene& scene, const Respawn& point);

/// Whether a player who is at or above the checkpoint with this top left cell could get on to it: across and
/// then down, or down and then across.
[[nodiscard]] bool can_reach_pad(const Player& player, Cell pad, const Cells auto& room) {
    const Area body = player.body();
    if (player.at.y > pad.corner().y || player.doomed()) return false;
    const auto can_drop = [&](int column) {
        const int first = body.cell.row + body.height;
        bool open = true;
        Area{{column, first}, 2, pad.row + 2 - first}.for_each(
            [&](Cell cell) { open = open && room.has(Trait::empty, cell); });
        return open;
    };
    return !has_wall(room, {pad, 2, 2}) &&
           (can_drop(body.cell.column) ||
            (can_drop(pad.column) && !has_wall(room, {{pad.column, body.cell.row}, 2, body.height})));
}

}  // namespace inkmine
