#include "player/storage/saved_game.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/game/movement.hpp>
#include <inkmine/game/respawn.hpp>

#include "player/storage/words.hpp"

namespace inkmine::player {
namespace {

using Taken = SavedGame::Taken;
using Place = SavedGame::Place;
using Kind = std::vector<Cell> Taken::*;
constexpr std::array<Kind, 6> kinds{&Taken::items,     &Taken::coins,    &Taken::lives,
                                    &Taken::guardians, &Taken::triggers, &Taken::portals};

/// Calls `visit(kind, cell, bit)` for everything in a stage that stays taken.
void for_each_prize(const Stage& stage, auto&& visit) {
    int bit = stage.first_item;
    for (const StageItem& item : stage.items) visit(&Taken::items, item.item.cell, bit++);
    for (const StageCoin& coin : stage.coins) visit(&Taken::coins, coin.cell, coin.bit);
    for (const StageFixture& fixture : stage.fixtures) {
        if (fixture.bit != StageFixture::none)
            visit(&Taken::lives, area_of(fixture.fixture).cell, fixture.bit);
    }
    constexpr std::array<Kind, 3> by_source{&Taken::guardians, &Taken::triggers, &Taken::portals};
    for (const StagePrize& prize : stage.prizes)
        visit(by_source[static_cast<int>(prize.source)], prize.where, prize.bit);
}

/// Tells a trigger from the others in its room, whatever has been added before it.
std::string digest_of(const Trigger& trigger) {
    std::string text;
    for (const Condition& condition : trigger.when) text += kind_of(condition);
    for (const Action& action : trigger.then) text += kind_of(action);
    for_each_field<Cell>(trigger, [&](Cell cell) { text += fmt::format(" {} {}", cell.column, cell.row); });
    for_each_field<FlagRef>(trigger, [&](const FlagRef& flag) { text += quoted_word(flag.name); });
    return digest(text);
}

std::string ground_of(const Stage& stage) {
    std::string cells = fmt::format("{} ", stage.columns);
    for (const StageCell& cell : stage.cells) {
        int kind = 0;
        for (const Trait trait : {Trait::empty, Trait::wall, Trait::deadly, Trait::crumbling})
            kind = 2 * kind + (cell.traits.has(trait) ? 1 : 0);
        cells += static_cast<char>('a' + kind);
    }
    return digest(cells);
}

/// Its name counts for more than its number, which changes when a room is put in before it.
int find_stage(const Game& game, const SavedGame::RoomName& room) {
    const int numbered = game.stage_of(room.id);
    if (numbered != Stage::none && game.stages[numbered].name == room.name) return numbered;
    const auto named = std::ranges::find(game.stages, room.name, &Stage::name);
    return named != game.stages.end() ? static_cast<int>(named - game.stages.begin()) : numbered;
}

bool can_stand(const Stage& stage, const Start& start) {
    Player player = player_at(start, stage.size());
    bool clear = player.at == start.at && !touches_deadly(player, stage);
    player.body().for_each([&](Cell cell) { clear = clear && !stage.traits(cell).has(Trait::wall); });
    return clear && move_player(player, {}, stage, {}).supported;
}

void take_again(const Stage& stage, const Taken& taken, GameState& state) {
    // Several things may share a cell, so each mention takes only one.
    std::array<std::map<std::pair<int, int>, int>, kinds.size()> mentions;
    const auto count = [&](Kind kind, Cell cell) -> int& {
        return mentions[std::ranges::find(kinds, kind) - kinds.begin()][{cell.column, cell.row}];
    };
    for (const Kind kind : kinds) {
        for (const Cell cell : taken.*kind) ++count(kind, cell);
    }
    for_each_prize(stage, [&](Kind kind, Cell cell, int bit) {
        if (state.collected.test(bit) || count(kind, cell)-- <= 0) return;
        state.collected.set(bit);
        if (kind == &Taken::items) --state.items_left;
        if (kind == &Taken::coins) ++state.coins;
    });
}

Place place_of(const Game& game, const GameState& state, const Respawn& point) {
    const Stage& stage = game.stages[point.stage];
    const Player& player = point.player;
    Place place{.room = {stage.id, stage.name},
                .ground = ground_of(stage),
                .start = {{std::max(0, player.at.x), std::max(0, player.at.y)},
                          player.facing,
                          player.moving,
                          player.motion,
                          player.counter},
                .running = point.running,
                .high_jump = player.can_jump_high};
    for (const int index : std::span{point.fired.triggers}.first(point.fired.count))
        place.fired.push_back({digest_of(stage.triggers[index].trigger), point.triggers[index] - 1});
    point.fallen_walls.for_each(max_live_cells,
                                [&](int live) { place.fallen_walls.push_back(stage.live[live].cell); });
    stage.fateful_flags.for_each(max_flags, [&](int flag) {
        if (point.flags.test(flag) == state.flags.test(flag)) return;
        (point.flags.test(flag) ? place.flags_set : place.flags_cleared).push_back(game.flag_names[flag]);
    });
    const int item = point.last_item - stage.first_item;
    if (stage.fateful_items && item >= 0 && item < std::ssize(stage.items))
        place.item = stage.items[item].item.cell;
    return place;
}

/// Triggers that are no longer in the room are forgotten.
void fire_again(const Stage& stage, const Place& place, Respawn& point) {
    for (const SavedGame::FiredTrigger& fired : place.fired) {
        for (int index = 0; index < std::ssize(stage.triggers); ++index) {
            const Trigger& trigger = stage.triggers[index].trigger;
            if (point.triggers[index] != 0 || !stage.triggers[index].kept ||
                digest_of(trigger) != fired.digest)
                continue;
            point.triggers[index] = static_cast<std::uint8_t>(
                std::min(fired.actions_done, static_cast<int>(trigger.then.size())) + 1);
            point.fired.add(index);
            break;
        }
    }
}

/// Nothing if the place's room has gone.
std::optional<Respawn> point_of(const Game& game, const Place& place, const Bits<max_flags>& flags_now) {
    const int index = find_stage(game, place.room);
    if (index == Stage::none) return {};
    const Stage& stage = game.stages[index];
    const bool same_ground = ground_of(stage) == place.ground;
    // With neither its name nor its ground, a room has only inherited the number.
    if (stage.name != place.room.name && !same_ground) return {};

    Respawn point{.stage = index, .player = player_at(place.start, stage.size()), .running = place.running};
    const bool walled_in = game.rules.solid_walls && in_wall(point.player, stage);
    if (same_ground ? walled_in : !can_stand(stage, place.start)) {
        point.player = stage.player_at_start();
    } else {
        point.player.can_jump_high = place.high_jump;
        fire_again(stage, place, point);
        for (const Cell cell : place.fallen_walls) {
            if (stage.can_change(cell) && stage.is_crumbling_wall(stage.at(cell).live))
                point.fallen_walls.set(stage.at(cell).live);
        }
    }
    for (int flag = 0; flag < std::ssize(game.flag_names); ++flag) {
        const std::string& name = game.flag_names[flag];
        point.flags.set(flag, flags_now.test(flag) ? std::ranges::count(place.flags_cleared, name) == 0
                                                   : std::ranges::count(place.flags_set, name) > 0);
    }
    for (int item = 0; item < std::ssize(stage.items); ++item) {
        if (stage.items[item].item.cell == place.item) point.last_item = stage.first_item + item;
    }
    return point;
}

/// Whether the ending run could have begun. It could not if it waits for items that an edit has added.
bool could_be_running(const Game& game, const GameState& state) {
    return std::ranges::any_of(game.stages, [&](const Stage& stage) {
        return stage.any_trigger([&](const StageTrigger& trigger) {
            return trigger.effects.starts_run && (!trigger.needs.world_items || state.items_left == 0) &&
                   (!trigger.needs.room_items || items_left_in(stage, state) == 0);
        });
    });
}

}  // namespace

SavedGame SavedGame::of(const Game& game, const GameState& now) {
    GameState state = now;
    respawn(game, state);
    SavedGame saved{.place = place_of(game, state, state.respawn),
                    .entrance = place_of(game, state, state.entrance),
                    .lives = state.lives,
                    .health = state.health,
                    .score = state.score,
                    .clock = state.clock};
    saved.place.running = state.running;
    for (std::size_t flag = 0; flag < game.flag_names.size(); ++flag) {
        if (state.flags.test(static_cast<int>(flag))) saved.flags.push_back(game.flag_names[flag]);
    }
    for (const Stage& each : game.stages) {
        const Taken nothing{{each.id, each.name}};
        Taken taken = nothing;
        for_each_prize(each, [&](Kind kind, Cell cell, int bit) {
            if (state.collected.test(bit)) (taken.*kind).push_back(cell);
        });
        if (taken != nothing) saved.taken_by_room.push_back(std::move(taken));
    }
    return saved;
}

GameState SavedGame::resume(const Game& game) const {
    Bits<max_flags> flags_now;
    for (std::size_t flag = 0; flag < game.flag_names.size(); ++flag)
        flags_now.set(static_cast<int>(flag), std::ranges::count(flags, game.flag_names[flag]) > 0);
    const std::optional<Respawn> point = point_of(game, place, flags_now);
    if (!point)
        fail("The game was saved in {}, and the world no longer has that room", quote(place.room.name));

    // Its entrance is the room's start, until the saved one is known to be good.
    GameState state = new_game(game, point->stage);
    state.flags = state.entrance.flags = flags_now;
    if (!game.stages[point->stage].has_own_start) state.entrance = *point;
    if (entrance) state.entrance = point_of(game, *entrance, flags_now).value_or(state.entrance);
    state.lives = lives;
    state.health = std::min(health, game.health);
    state.score = score;
    state.clock = clock;
    for (const Taken& taken : taken_by_room) {
        if (const int from = find_stage(game, taken.room); from != Stage::none)
            take_again(game.stages[from], taken, state);
    }
    // A game that is won by taking the last item needs one to take, even if its author has removed the rest.
    if (game.last_item_wins && state.items_left == 0 && game.item_count > 0) {
        state.collected.set(game.item_count - 1, false);
        state.items_left = 1;
    }
    state.respawn = *point;
    state.running = state.respawn.running = point->running && could_be_running(game, state);
    respawn(game, state);
    if (state.running) state.waiting = false;  // He chose to go on, so the run does too.
    return state;
}

}  // namespace inkmine::player
