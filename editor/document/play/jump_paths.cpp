#include "editor/document/play/jump_paths.hpp"

#include <inkmine/game/mechanics.hpp>
#include <inkmine/game/movement.hpp>
#include <inkmine/game/step.hpp>

#include "editor/document/things/teleports.hpp"

namespace inkmine::editor {
namespace {

Room without_timing(Room room, const Rules& rules) {
    room.guardians.clear();
    room.portal.reset();
    room.air.reset();
    // Fixtures that set flags or give gifts go, so that doors stay shut and jumps stay low. Where a teleport
    // leads does not matter, since a path ends there.
    std::erase_if(room.fixtures, [&](const Fixture& fixture) {
        const Effects effects = effects_of(abilities_of(fixture, rules).trigger.value_or(Trigger{}));
        return !effects.sets.empty() || !effects.gifts.empty();
    });
    lead_teleports_nowhere(room);
    return room;
}

}  // namespace

JumpPaths::JumpPaths(const World& world, const Room& room)
    : game_{world, without_timing(room, rules_of(world.rules))} {
    game_.lives = 1;  // So that a death does not send the player back to the start.
    // Where an exit leads does not matter, since a path ends there. An empty stage never blocks the way.
    game_.stages.emplace_back();
    for (const Edge edge : all_edges) {
        if (exit_at(room.exits, edge)) game_.stages[0].exits[static_cast<int>(edge)] = 1;
    }
}

std::vector<JumpPath> JumpPaths::from(Point start) const {
    constexpr std::array<Input, 5> moves{{{.left = true, .jump = true},
                                          {.right = true, .jump = true},
                                          {.jump = true},
                                          {.left = true},
                                          {.right = true}}};
    std::vector<JumpPath> paths;
    for (const Input keys : moves) {
        std::optional<JumpPath> path = follow(start, keys);
        if (path && std::ranges::count(paths, path->points, &JumpPath::points) == 0)
            paths.push_back(std::move(*path));
    }
    return paths;
}

std::optional<JumpPath> JumpPaths::follow(Point start, Input keys) const {
    const Stage& stage = game_.stages[0];
    // The player starts already walking, since he cannot set off against a conveyor from rest.
    GameState state =
        new_game(game_, 0, Start{start, keys.left ? Facing::left : Facing::right, keys.left || keys.right});
    const Player& player = state.player;
    const auto place = [&] { return LiveTerrain{stage, state.room}.drawn_at(player); };
    JumpPath path{.keys = keys, .points = {place()}};
    Canvas picture;
    bool airborne = false;
    // Enough to cross a screen and fall down the room, with time for a floor to crumble.
    for (int ticks = Grid::columns * 4 + stage.size().height / 4 + 64; ticks > 0; --ticks) {
        const TickEvent event = step(game_, state, airborne ? Input{} : keys, picture);
        if (event == TickEvent::edge) {
            path.outcome = JumpPath::Outcome::leaves;
            return path;
        }
        if (place() != path.points.back()) path.points.push_back(place());
        if (event == TickEvent::dead) path.outcome = JumpPath::Outcome::dies;
        if (event != TickEvent::none || (airborne && player.motion == Motion::ground)) return path;
        airborne = player.motion != Motion::ground;
    }
    return {};
}

}  // namespace inkmine::editor
