#include "check/won_games.hpp"

#include <inkmine/game/mechanics.hpp>

#include "support/random_rooms.hpp"

namespace inkmine::test {
namespace {

Room& add_corridor(World& world) {
    constexpr std::string_view wall = "################################";
    return add_room(world,
                    {wall, "#..............................#", "#..M...........................#", wall});
}

Guardian sentry(int x) {
    return Bobber{
        .sprite = {"box"}, .at = {x, 104}, .top = 104, .bottom = 104, .speed = 0, .colours = {Colour::red}};
}

/// Plays until he dies in the last room, and then fits that room to his last moment alive.
void fit_last_room(WonGame& game) {
    Room& room = game.world.rooms.back();
    Play play{game.world};
    const Stage& stage = play.game.stages.back();
    GameState last = play.state;
    for (const Input input : game.keys) {
        const bool in_last_room = &play.game.stage(play.state) == &stage;
        if (play.tap(input) == TickEvent::dead && in_last_room) break;
        last = play.state;
    }
    room.items.clear();
    for (int i = 0; i < std::ssize(stage.items); ++i) {
        if (last.collected.test(stage.first_item + i)) room.items.push_back(stage.items[i].item);
    }
    room.portal = Portal{.cell = last.player.cell(), .sprite = {"box"}};
    // Slow guardians keep time by whether the air is odd, so it goes down by an even number.
    if (room.air) *room.air -= last.room.air & ~1;
}

}  // namespace

bool wins(const WonGame& game) {
    Play play{game.world};
    return std::ranges::any_of(game.keys, [&](Input input) { return is_win(play.tap(input)); });
}

WonGame won_gauntlet(Random& random, int health) {
    WonGame game{test_world(Preset::manic_miner)};
    game.world.health = health;
    Room& first = add_corridor(game.world);
    first.portal = Portal{.cell = {random.between(5, 7), 13}, .sprite = {"box"}};
    if (game.world.health > 1) first.guardians = {sentry(6)};
    if (!random.one_in(4)) first.fixtures = {PowerUp{{5, 14}, {"gem"}, Gift::health}};

    Room& second = add_corridor(game.world);
    second.air = random.between(30, 60);
    for (int x = random.between(0, 12) + (health > 1 ? 28 : 44); x < 200; x += 16)
        second.guardians.push_back(sentry(x));
    for (int i = random.between(0, 2); i > 0; --i)
        second.items.push_back({{random.between(5, 12), 14}, {"gem"}});
    if (random.one_in(3))
        second.fixtures = {
            PowerUp{{random.between(4, 6), 14}, {"gem"}, static_cast<Gift>(random.between(0, 3))}};

    game.keys.assign(random.between(0, 3), no_keys);
    game.keys.insert(game.keys.end(), 3, go_left);
    game.keys.insert(game.keys.end(), 150, go_right);
    fit_last_room(game);
    return game;
}

WonGame won_cavern(Random& random) {
    WonGame game{random_rooms(random, Preset::manic_miner, Mechanics::all), random_keys(random, 600)};
    World& world = game.world;
    world.rooms.resize(1);
    world.tiles.push_back({.symbol = symbol('w'), .ink = Colour::white, .traits = {Trait::empty}});
    Room& room = world.rooms[0];
    room.exits = {};
    room.portal.reset();
    std::erase_if(room.fixtures, [](const Fixture& any) { return std::holds_alternative<Checkpoint>(any); });
    for (Fixture& any : room.fixtures) {
        if (auto* teleport = std::get_if<Teleport>(&any)) teleport->room.reset();
    }
    std::erase_if(room.triggers, [](const Trigger& trigger) {
        const Effects effects = effects_of(trigger);
        return effects.starts_run || effects.wins || !effects.respawns.empty();
    });
    // He starts high up, so that there are drops which he cannot climb back from.
    const Cell start{random.between(1, 28), random.between(1, 9)};
    Area{start, 2, 3}.for_each(
        [&](Cell cell) { room.cells[cell].tile = symbol(cell.row == start.row + 2 ? '=' : '.'); });
    room.start = Start{start.corner()};
    const auto any_cell = [&] { return Cell{random.between(0, 31), random.between(0, 14)}; };
    for (int i = 0; i < 40; ++i) room.items.push_back({any_cell(), {"gem"}});
    // A white tile collects an item with no player near.
    room.triggers.push_back(
        {.when = {PlayerTouches{{start}}}, .then = {SetTile{{random.pick(room.items).cell}, symbol('w')}}});
    fit_last_room(game);
    return game;
}

}  // namespace inkmine::test
