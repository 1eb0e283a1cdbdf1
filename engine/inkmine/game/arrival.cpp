#include <inkmine/game/arrival.hpp>
#include <inkmine/game/triggers.hpp>

namespace inkmine {
namespace {

/// Lets the triggers of the present room change the cells that he is about to arrive in.
void prepare_passage(const Game& game, GameState& state, const Arrival& arrival) {
    state.player = arrival.player;
    if (!game.rules.solid_walls || !arrival.can_change(game)) return;
    state.player.at = arrival.doorstep;
    Scene scene{game, state};
    change_cells_early(scene, arrival.passage());
    state.player = arrival.player;
}

bool is_shut_in(const Game& game, const GameState& state, const Arrival& arrival, bool afresh) {
    if (!game.rules.solid_walls) return false;
    const Stage& stage = game.stages[arrival.stage];
    if (!arrival.can_change(game)) return arrival.is_blocked(stage);
    GameState trial = state;
    if (afresh) set_up_room(game, trial, arrival.stage);
    prepare_passage(game, trial, arrival);
    return arrival.is_blocked(LiveTerrain{stage, trial.room});
}

}  // namespace

[[gnu::noinline]] Arrival Arrival::across(const Game& game, int from, const Player& player, Edge edge) {
    Arrival arrival{game.stages[from].exit(edge), player};
    arrive(arrival.player, edge, game.stages[from].size(), game.stages[arrival.stage].size());
    const Cell way = step_towards(edge);
    arrival.doorstep = arrival.player.at - Point{16 * way.column, (edge == Edge::up ? 24 : 16) * way.row};
    if (edge == Edge::up)
        arrival.floor = player.airborne() || player.holding() ? Floor::by_air : Floor::by_ramp;
    return arrival;
}

Arrival Arrival::by(const StageTeleport& teleport, int from, const Player& player) {
    return {teleport.stage, teleport.arrival(player, from), teleport.to};
}

bool Arrival::can_change(const Game& game) const {
    bool found = false;
    passage().for_each([&](Cell cell) { found = found || game.stages[stage].can_change(cell); });
    return found;
}

bool is_shut(const Game& game, const GameState& state, const Arrival& arrival) {
    return is_shut_in(game, state, arrival, true);
}

[[gnu::noinline]] std::optional<Arrival> next_teleport(const Game& game, const GameState& state) {
    const StageTeleport* teleport = game.stage(state).teleport_under(state.player);
    if (teleport == nullptr) return {};
    const Arrival arrival = Arrival::by(*teleport, state.room.stage, state.player);
    if (is_shut_in(game, state, arrival, arrival.stage != state.room.stage)) return {};
    return arrival;
}

[[gnu::noinline]] void stop_at_shut_edges(const Game& game, const GameState& state, const Player& from,
                                          Input input, Player& player, Move& move) {
    Edges shut;
    while (move.exit && is_shut(game, state, Arrival::across(game, state.room.stage, player, *move.exit))) {
        shut = shut.with(*move.exit);
        player = from;
        move = move_player(player, input, LiveTerrain{game.stage(state), state.room}, game.rules,
                           state.running, shut);
    }
}

void set_up_room(const Game& game, GameState& state, int stage_index, Restart restart) {
    if (restart == Restart::yes) state.flags = {};
    const Stage& stage = game.stages[stage_index];
    RoomState& room = state.room;
    room.changed.for_each(max_live_cells, [&](int index) { room.live[index] = {}; });
    room.changed = {};
    room.stage = stage_index;
    room.ticks = 0;
    room.air = stage.air.value_or(63);
    room.triggers = {};
    state.fired = {};
    room.sparkles = {};
    for (const StageFixture& fixture : stage.fixtures) {
        if (fixture.bit == StageFixture::none || !state.collected.test(fixture.bit)) continue;
        room.triggers[fixture.trigger] =
            static_cast<std::uint8_t>(stage.triggers[fixture.trigger].actions.size() + 1);
    }
    room.actors = {};
    room.actor_count = 0;
    for (const StageGuardian& guardian : stage.guardians) room.actors[room.actor_count++] = guardian.first;
    for (int item = 0; restart == Restart::yes && item < std::ssize(stage.items); ++item) {
        if (state.collected.test(stage.first_item + item)) ++state.items_left;
        state.collected.set(stage.first_item + item, false);
    }
    room.items_left = items_left_in(stage, state);
}

[[gnu::noinline]] void enter_room(const Game& game, GameState& state, const Arrival& arrival) {
    set_up_room(game, state, arrival.stage);
    prepare_passage(game, state, arrival);
    state.checkpoint.reset();
    if (game.rules.safe_respawn) {
        state.respawn.seeking = state.entrance.seeking = true;
    } else {
        state.respawn = state.entrance = {arrival.stage, state.player};
    }
}

[[gnu::noinline]] void take_teleport(const Game& game, GameState& state, const Arrival& arrival) {
    if (arrival.stage != state.room.stage) {
        enter_room(game, state, arrival);
    } else {
        prepare_passage(game, state, arrival);
    }
    state.cues.add(Cue::teleport);
}

}  // namespace inkmine
