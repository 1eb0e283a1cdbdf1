#include <inkmine/game/arrival.hpp>
#include <inkmine/game/respawn.hpp>
#include <inkmine/game/step.hpp>
#include <inkmine/game/triggers.hpp>

namespace inkmine {
namespace {

constexpr int grace_ticks = 16;

/// The present moment, with the player at another place.
Respawn moment(const Game& game, const GameState& state, const Player& player) {
    const Stage& stage = game.stage(state);
    Bits<max_live_cells> fallen_walls;
    state.room.changed.for_each(static_cast<int>(stage.live.size()), [&](int live) {
        fallen_walls.set(live, stage.is_crumbling_wall(live) && state.room.live[live].tile == 0);
    });
    return {.stage = state.room.stage,
            .player = player,
            .running = state.running,
            .triggers = state.room.triggers,
            .fired = state.fired,
            .fallen_walls = fallen_walls,
            .flags = state.flags};
}

/// The item's points go with it, so that it still pays once. They stay if they have earned an extra life.
void put_back_item(const Game& game, GameState& state, int item) {
    if (!state.collected.test(item)) return;
    state.collected.set(item, false);
    ++state.items_left;
    const int every = game.rules.extra_life_points, score = std::max(0, state.score - item_points);
    if (every == 0 || score / every == state.score / every) state.score = score;
}

void go_back_to(const Game& game, GameState& state, const Respawn& point) {
    for (const Stage* stage : {&game.stages[point.stage], &game.stage(state)}) {
        stage->fateful_flags.for_each(max_flags,
                                      [&](int flag) { state.flags.set(flag, point.flags.test(flag)); });
        if (stage->fateful_items && point.last_item != Respawn::no_item && items_left_in(*stage, state) == 0)
            put_back_item(game, state, point.last_item);
    }
    state.player = point.player;
    state.running = point.running;
    set_up_room(game, state, point.stage);
    Scene scene{game, state};
    point.fallen_walls.for_each(max_live_cells,
                                [&](int live) { scene.erase(scene.stage().live[live].cell); });
    replay_triggers(scene, point);
}

}  // namespace

bool might_be_firm_ground(const Stage& stage, const Player& player) {
    if (player.motion != Motion::ground || player.holding() || !player.aligned()) return false;
    if (on_conveyor(stage, player) || stage.teleport_under(player) != nullptr) return false;
    bool firm = false, safe = !touches_deadly(player, stage) && !in_wall(player, stage);
    player.feet().for_each([&](Cell foot) {
        firm = firm || (!stage.traits(foot).has(Trait::empty) && !stage.can_change(foot));
    });
    Area{player.cell(), 2, 3}.for_each([&](Cell cell) {
        safe = safe && !(stage.can_change(cell) && stage.live[stage.at(cell).live].may_turn_deadly);
    });
    return firm && safe;
}

bool on_firm_ground(const Stage& stage, const RoomState& room, const Player& player) {
    const LiveTerrain now{stage, room};
    const Cell foot = player.feet().cell;
    return might_be_firm_ground(stage, player) && !in_wall(player, now) &&
           !(now.traits(foot) | now.traits(foot + Cell{1, 0})).conveys();
}

[[gnu::noinline]] void begin_at(const Game& game, GameState& state, int stage, const Player& player) {
    state.player = player;
    set_up_room(game, state, stage, Restart{game.rules.rooms_restart});
    state.checkpoint.reset();
    state.respawn = moment(game, state, player);
    state.respawn.seeking =
        game.rules.safe_respawn && !on_firm_ground(game.stages[stage], state.room, player);
    state.entrance = state.respawn;
}

[[gnu::noinline]] void seek_firm_ground(const Game& game, GameState& state) {
    const Player& player = state.player;
    if (!on_firm_ground(game.stage(state), state.room, player)) return;
    const Player still{.at = player.at,
                       .facing = player.facing,
                       .can_jump_high = player.can_jump_high,
                       .arriving = player.arriving};
    for (Respawn* point : {&state.respawn, &state.entrance}) {
        if (point->seeking) *point = moment(game, state, still);
    }
}

void take_checkpoint(const Game& game, GameState& state, Cell cell) {
    const Stage& stage = game.stage(state);
    Player player = stage.player_on_pad(cell);
    if (!game.rules.safe_respawn) {
        state.respawn = {state.room.stage, player};
        return;
    }
    state.checkpoint = cell;
    player.can_jump_high = state.player.can_jump_high;
    if (on_firm_ground(stage, state.room, player)) {
        state.respawn = moment(game, state, player);
    } else {
        state.respawn.seeking = true;
    }
}

void pass_point_of_no_return(GameState& state) {
    state.respawn.seeking = true;
    state.checkpoint.reset();
}

void respawn(const Game& game, GameState& state) {
    if (!game.rules.safe_respawn) {
        state.player = state.respawn.player;
        set_up_room(game, state, state.respawn.stage, Restart{game.rules.rooms_restart});
        return;
    }
    if (state.respawn.seeking) state.checkpoint.reset();
    go_back_to(game, state, state.respawn);
    const Stage& stage = game.stage(state);
    const bool firm = on_firm_ground(stage, state.room, state.player);
    state.respawn = moment(game, state, state.player);
    state.respawn.seeking = !firm;
    // If he had found no firm ground in the room that he died in, the entrance is still this room's.
    state.entrance.seeking = state.entrance.seeking && !firm;
    state.grace = grace_ticks;
    state.unmoved = true;
    // Left alone he might fall or run to his death again. On a deadly tile there is nothing to wait for.
    state.waiting = (!firm || state.running) && !touches_deadly(state.player, stage);
}

void return_to_entrance(const Game& game, GameState& state) {
    state.respawn = state.entrance;
    state.checkpoint.reset();
    respawn(game, state);
    state.entrance = state.respawn;
}

}  // namespace inkmine
