#include "support/random_rooms.hpp"

#include "support/random_things.hpp"

namespace inkmine::test {
namespace {

Cell any_cell(Random& random) {
    return {random.between(0, 30), random.between(0, 14)};
}

void lay_tiles(Random& random, Room& room) {
    const auto run = [&](Cell cell, Cell step, int length, char32_t tile) {
        for (; length-- > 0 && room.cells.contains(cell); cell = cell + step)
            room.cells[cell].tile = symbol(tile);
    };
    run({0, 15}, {1, 0}, room.cells.width(), '#');
    if (random.one_in(2)) run({random.between(4, 28), 15}, {1, 0}, 3, '.');
    const std::u32string_view kinds = U"====~~~<>#o";
    for (int i = random.between(6, 16); i > 0; --i)
        run(any_cell(random), {1, 0}, random.between(1, 9), random.pick(kinds));
    for (int i = random.between(0, 3); i > 0; --i) run(any_cell(random), {0, 1}, random.between(2, 9), '#');
    for (int i = random.between(0, 3); i > 0; --i) run(any_cell(random), {}, 1, '^');
    if (random.one_in(2)) run({random.between(0, 24), 14}, {1, -1}, random.between(2, 15), '/');
    if (random.one_in(2)) run({random.between(8, 31), 14}, {-1, -1}, random.between(2, 15), '\\');
    const Cell start{random.between(1, 29), 13};
    Area{start, 2, 3}.for_each(
        [&](Cell cell) { room.cells[cell].tile = symbol(cell.row == 15 ? '#' : '.'); });
    room.start = Start{start.corner()};
}

/// Whether a guardian moves the player in a way that the classics did not have.
bool is_modern(const Guardian& guardian) {
    const GuardianAbilities abilities = abilities_of(guardian);
    return abilities.lift_width > 0 || abilities.can_be_stomped;
}

bool hangs_from_top(const Guardian& guardian) {
    return abilities_of(guardian).rope_length > 0 && first_actor(guardian).at.y == 0;
}

Effects effects_of_fixture(const Fixture& fixture) {
    return effects_of(abilities_of(fixture, {}).trigger.value_or(Trigger{}));
}

/// Moves a fixture to a cell.
Fixture placed_at(Fixture fixture, Cell cell) {
    std::visit([&](auto& record) { record.cell = cell; }, fixture);
    return fixture;
}

Trigger any_trigger(Random& random, RandomThings& things) {
    // What ends the game or its jumping is kept rare, so that most games go on.
    const auto is_welcome = [&](const Action& action) {
        const Effects effects = effects_of(action);
        return !(effects.wins || effects.starts_run) || random.one_in(4);
    };
    return {.when = {things.make<Condition>()},
            .then = {things.make<Action>(is_welcome), things.make<Action>(is_welcome)}};
}

void add_modern_things(Random& random, int rooms, Room& room) {
    RandomThings things{random, rooms};
    things.top_row = 10;
    for (int i = random.between(1, 4); i > 0; --i) {
        const bool lift = random.one_in(2);
        room.guardians.push_back(things.make<Guardian>([&](const Guardian& guardian) {
            return lift ? abilities_of(guardian).lift_width > 0 : is_modern(guardian);
        }));
    }
    things.top_row = 13;
    for (int i = random.between(1, 4); i > 0; --i) room.fixtures.push_back(things.make<Fixture>());
    if (random.one_in(2)) {
        room.fixtures.push_back(things.make<Fixture>(
            [](const Fixture& fixture) { return effects_of_fixture(fixture).gives(Gift::high_jump); }));
    }
    // Random play seldom finds these unless they lie where he starts.
    const Cell start = Cell::under(room.start.value_or(Start{}).at);
    const auto sets_flag = [](const Fixture& fixture) { return !effects_of_fixture(fixture).sets.empty(); };
    const auto teleports = [](const Fixture& fixture) {
        return abilities_of(fixture, {}).teleport.has_value();
    };
    if (random.one_in(2)) room.fixtures.push_back(placed_at(things.make<Fixture>(sets_flag), start));
    if (random.one_in(3)) room.fixtures.push_back(placed_at(things.make<Fixture>(teleports), start));
}

}  // namespace

World random_rooms(Random& random, Preset rules, Mechanics mechanics) {
    World world = test_world(rules);
    world.lives = 50;
    const int rooms = random.between(1, mechanics == Mechanics::all ? 2 : 3);
    for (int number = 0; number < rooms; ++number) {
        Room& room = add_room(world, {});
        if (mechanics == Mechanics::all) {
            world.health = random.between(1, 3);
            if (random.one_in(2)) room.cells = {random.between(32, 48), random.between(16, 20)};
        }
        lay_tiles(random, room);
        if (mechanics == Mechanics::all) add_modern_things(random, rooms, room);
        for (int i = random.between(1, 5); i > 0; --i)
            room.items.push_back({any_cell(random), {"gem"}, Colour::cyan});
        RandomThings things{random, rooms};
        for (int i = random.between(0, 4); i > 0; --i)
            room.guardians.push_back(things.make<Guardian>(std::not_fn(is_modern)));
        if (random.one_in(4)) room.guardians.push_back(things.make<Guardian>(hangs_from_top));
        for (int i = random.between(0, 2); i > 0; --i) room.triggers.push_back(any_trigger(random, things));
        if (random.one_in(3)) room.air = random.between(100, 900);
        if (random.one_in(3))
            room.portal = Portal{.cell = any_cell(random),
                                 .sprite = {"box"},
                                 .opens = static_cast<Opening>(random.between(0, 2))};
        for (const Edge edge : all_edges) {
            if (random.one_in(2)) exit_at(room.exits, edge) = RoomId{random.between(0, rooms - 1)};
        }
    }
    return world;
}

World awkward_rooms(Random& random, Preset rules) {
    World world = random_rooms(random, rules, Mechanics::all);
    const SpriteRef gem{"gem"};
    for (Room& room : world.rooms) {
        const int right = room.cells.width() - 1, bottom = room.cells.height() - 1;
        const Area start{Cell::under(room.start.value_or(Start{}).at), 2, 3};
        const auto low_cell = [&] { return Cell{random.between(0, right - 1), random.between(11, 14)}; };
        for (int i = random.between(2, 6); i > 0; --i) {
            const Cell cell = random.one_in(3) ? any_cell(random) : low_cell();
            if (!start.contains(cell)) room.cells[cell].tile = symbol('#');
        }
        for (const int column : {0, 1, right - 1, right}) {
            if (random.one_in(4)) room.fixtures.emplace_back(Door{{column, bottom - 2}, gem, {"lever"}});
        }
        room.fixtures.emplace_back(DoorKey{low_cell(), gem, {"lever"}});
        room.fixtures.emplace_back(Checkpoint{low_cell(), gem});
        const Point at = low_cell().corner();
        room.guardians.emplace_back(Bobber{.sprite = {"box"},
                                           .at = at,
                                           .top = 40,
                                           .bottom = 128,
                                           .speed = random.between(1, 12),
                                           .stomp = Stomp{}});
        const Area area{low_cell(), random.between(1, 3), random.between(1, 2)};
        const std::vector<Action> actions{SetFlag{{"lever"}, false},  Give{Gift::life},
                                          SetRespawn{low_cell()},     SetTile{area, symbol('#')},
                                          SetTile{area, symbol('^')}, ClearCells{area}};
        for (int i = 0; i < 2; ++i) {
            room.triggers.push_back({.when = {PlayerTouches{{low_cell(), 2, 2}}},
                                     .then = {random.pick(actions), random.pick(actions)}});
            if (random.one_in(3)) room.triggers.back().when.emplace_back(FlagIs{{"lever"}, random.one_in(2)});
        }
    }
    return world;
}

std::vector<Input> random_keys(Random& random, int ticks) {
    std::vector<Input> keys;
    while (std::ssize(keys) < ticks) {
        const int way = random.between(0, 9);
        keys.insert(keys.end(), random.between(1, 20),
                    {way < 4 || way == 8, way >= 4 && way <= 8, random.one_in(3)});
    }
    keys.resize(ticks);
    return keys;
}

}  // namespace inkmine::test
