#include "player/storage/saved_game.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/game/extras.hpp>
#include <inkmine/game/movement.hpp>

#include "player/storage/words.hpp"

namespace inkmine::player {
namespace {

using Haul = SavedGame::Haul;
using Kind = std::vector<Cell> Haul::*;

/// Calls `visit(kind, cell, bit)` for everything in a stage that stays taken.
void for_each_prize(const Stage& stage, auto&& visit) {
    int bit = stage.first_item;
    for (const StageItem& item : stage.items) visit(&Haul::items, item.item.cell, bit++);
    for (const StageCoin& coin : stage.coins) visit(&Haul::coins, coin.cell, coin.bit);
    for (const StageFixture& fixture : stage.fixtures) {
        if (fixture.bit != StageFixture::none)
            visit(&Haul::lives, area_of(fixture.fixture).cell, fixture.bit);
    }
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

void take_again(const Stage& stage, const Haul& haul, GameState& state) {
    // Several things may share a cell, so each mention takes only one.
    std::array<std::map<std::pair<int, int>, int>, 3> mentions;
    constexpr std::array<Kind, 3> kinds{&Haul::items, &Haul::coins, &Haul::lives};
    const auto count = [&](Kind kind, Cell cell) -> int& {
        return mentions[std::ranges::find(kinds, kind) - kinds.begin()][{cell.column, cell.row}];
    };
    for (const Kind kind : kinds) {
        for (const Cell cell : haul.*kind) ++count(kind, cell);
    }
    for_each_prize(stage, [&](Kind kind, Cell cell, int bit) {
        if (state.collected.test(bit) || count(kind, cell)-- <= 0) return;
        state.collected.set(bit);
        if (kind == &Haul::items) --state.items_left;
        if (kind == &Haul::coins) ++state.coins;
    });
}

void put_back(int item, GameState& state) {
    if (state.collected.test(item)) ++state.items_left;
    state.collected.set(item, false);
}

/// Makes the room, which was set up for a new game, agree with what has been taken.
void settle_room(const Game& game, GameState& state) {
    // A game that is won by taking the last item needs one to take, even if its author has removed the rest.
    if (game.last_item_wins && state.items_left == 0 && game.item_count > 0)
        put_back(game.item_count - 1, state);
    const Stage& stage = game.stage(state);
    if (game.rules.rooms_restart) state.flags = {};
    for (int item = stage.first_item; item < stage.first_item + std::ssize(stage.items); ++item) {
        if (game.rules.rooms_restart) put_back(item, state);
        if (state.collected.test(item)) --state.room.items_left;
    }
    set_up_fixtures(stage, state);
}

}  // namespace

SavedGame SavedGame::of(const Game& game, const GameState& state) {
    const Stage& stage = game.stages[state.respawn.stage];
    const Player& player = state.respawn.player;
    SavedGame saved{.room = {stage.id, stage.name},
                    .ground = ground_of(stage),
                    .start = {{std::max(0, player.at.x), std::max(0, player.at.y)},
                              player.facing,
                              player.moving,
                              player.motion,
                              player.counter},
                    .lives = state.lives,
                    .health = state.health,
                    .score = state.score,
                    .clock = state.clock,
                    .running = state.running};
    for (std::size_t flag = 0; flag < game.flag_names.size(); ++flag) {
        if (state.flags.test(static_cast<int>(flag))) saved.flags.push_back(game.flag_names[flag]);
    }
    for (const Stage& each : game.stages) {
        const Haul nothing{{each.id, each.name}};
        Haul haul = nothing;
        for_each_prize(each, [&](Kind kind, Cell cell, int bit) {
            if (state.collected.test(bit)) (haul.*kind).push_back(cell);
        });
        if (haul != nothing) saved.hauls.push_back(std::move(haul));
    }
    return saved;
}

GameState SavedGame::resume(const Game& game) const {
    const int index = find_stage(game, room);
    const Stage* stage = index == Stage::none ? nullptr : &game.stages[index];
    const bool same_ground = stage != nullptr && ground_of(*stage) == ground;
    // With neither its name nor its ground, a room has only inherited the number.
    if (stage == nullptr || (stage->name != room.name && !same_ground))
        fail("The game was saved in {}, and the world no longer has that room", quote(room.name));

    GameState state = new_game(game, index, same_ground || can_stand(*stage, start) ? start : stage->start);
    state.lives = lives;
    state.health = std::min(health, game.health);
    state.score = score;
    state.clock = clock;
    give_grace(game, state);
    for (std::size_t flag = 0; flag < game.flag_names.size(); ++flag)
        state.flags.set(static_cast<int>(flag), std::ranges::count(flags, game.flag_names[flag]) > 0);
    for (const Haul& haul : hauls) {
        if (const int from = find_stage(game, haul.room); from != Stage::none)
            take_again(game.stages[from], haul, state);
    }
    settle_room(game, state);
    state.running = running && state.items_left == 0;
    return state;
}

}  // namespace inkmine::player
