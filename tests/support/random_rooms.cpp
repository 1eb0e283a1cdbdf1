#include "support/random_rooms.hpp"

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

Guardian any_guardian(Random& random) {
    const Point at = any_cell(random).corner();
    const SpriteRef box{"box"};
    switch (random.between(0, 11)) {
        case 0: return Bobber{.sprite = box, .at = at, .top = at.y - 16, .bottom = at.y + 24};
        case 1: return Bouncer{.sprite = box, .at = at, .top = at.y - 16, .bottom = at.y + 24};
        case 2: return Dropper{.sprite = box, .at = at, .top = 0, .bottom = 90, .shift = 8};
        case 3: return Sentinel{.sprite = box, .at = at, .top = 0, .bottom = at.y + 8};
        case 4: return Arrow{.at = at + Point{0, 3}, .period = 64};
        case 5:
        case 6: return Rope{.at = {random.between(60, 196), 0}, .ink = Colour::yellow};
        case 7: return Beam{.cell = {any_cell(random).column, 0}};
        case 8: return Beast{.sprite = box, .at = at, .bottom = 100, .falls_on = {"lever"}};
        case 9: return Keeper{.sprite = box, .at = at};
        case 10: return Ornament{.sprite = box, .at = at};
        default:
            return Patroller{.name = "guard", .sprite = box, .at = at, .left = at.x - 24, .right = at.x + 24};
    }
}

/// A lift or something to land on, low enough to be met often.
Guardian any_modern_guardian(Random& random) {
    const Point at{2 * random.between(0, 120), 8 * random.between(9, 13)};
    const int across = 8 * random.between(0, 6), up = 8 * random.between(0, 8);
    const SpriteRef box{"box"};
    switch (random.between(0, 5)) {
        case 0:
            return Patroller{.name = "guard",
                             .sprite = box,
                             .at = {at.x, 104},
                             .left = at.x - across,
                             .right = at.x + across,
                             .stomp = Stomp{}};
        case 1:
            return Bouncer{
                .sprite = box, .at = at, .top = at.y - 9, .bottom = 108, .speed = 3, .stomp = Stomp{}};
        case 2:
            return Diagonal{.sprite = box,
                            .at = at,
                            .left = at.x - across,
                            .right = at.x + across,
                            .top = 90,
                            .bottom = 110,
                            .dy = 1,
                            .stomp = Stomp{}};
        default:
            return Lift{.sprite = {"gem"},
                        .at = at,
                        .left = at.x - across,
                        .right = at.x + across,
                        .top = at.y - up,
                        .bottom = 128,
                        .width = random.between(2, 8),
                        .slow = random.one_in(4)};
    }
}

Fixture any_fixture(Random& random, int rooms) {
    const Cell cell{random.between(0, 30), 13};
    const SpriteRef gem{"gem"};
    const std::vector<Fixture> fixtures{
        DoorKey{cell, gem, {"lever"}},
        Door{cell, gem, {"lever"}},
        Checkpoint{cell, gem},
        Teleport{cell, gem, any_cell(random), RoomId{random.between(0, rooms - 1)}},
        PowerUp{cell, gem, Gift::high_jump},
        PowerUp{cell, gem, static_cast<Gift>(random.between(0, 3))}};
    return random.pick(fixtures);
}

Trigger any_trigger(Random& random) {
    const Area area{any_cell(random), random.between(1, 6), random.between(1, 3)};
    const std::vector<Condition> conditions{PlayerTouches{{{random.between(0, 31), 13}}},
                                            PlayerAt{{any_cell(random), 6, 6}}, ItemsGone{},
                                            FlagIs{{"lever"}}};
    const std::vector<Action> actions{ClearCells{area},
                                      SetTile{area, symbol('=')},
                                      SetTile{area, symbol('#')},
                                      SetTile{area, symbol('/')},
                                      OpenDoor{area.cell},
                                      SetFlag{{"lever"}},
                                      SetPatrol{{"guard"}, 0, 240},
                                      ClearCells{area}};
    return {.when = {random.pick(conditions)},
            .then = {random.pick(actions), random.one_in(12) ? StartRun{} : random.pick(actions)}};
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
            for (int i = random.between(1, 4); i > 0; --i)
                room.guardians.push_back(any_modern_guardian(random));
            for (int i = random.between(1, 4); i > 0; --i)
                room.fixtures.push_back(any_fixture(random, rooms));
        }
        lay_tiles(random, room);
        if (mechanics == Mechanics::all) {
            // Random play seldom finds these unless they lie where he starts.
            const Cell start = Cell::under(room.start.value_or(Start{}).at);
            if (random.one_in(2)) room.fixtures.emplace_back(DoorKey{start, {"gem"}, {"lever"}});
            if (random.one_in(3))
                room.fixtures.emplace_back(Teleport{start, {"gem"}, {random.between(0, 30), 13}});
        }
        for (int i = random.between(1, 5); i > 0; --i)
            room.items.push_back({any_cell(random), {"gem"}, Colour::cyan});
        for (int i = random.between(0, 4); i > 0; --i) room.guardians.push_back(any_guardian(random));
        for (int i = random.between(0, 2); i > 0; --i) room.triggers.push_back(any_trigger(random));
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
