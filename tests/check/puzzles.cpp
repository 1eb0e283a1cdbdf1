#include "check/puzzles.hpp"

#include <inkmine/check/check.hpp>

#include "support/play.hpp"
#include "support/random.hpp"

namespace inkmine::test {
namespace {

void add_guardians(Random& random, Room& room) {
    for (int i = 0; i < 3; ++i) {
        room.guardians.emplace_back(
            Bobber{.sprite = {"ball"},
                   .at = {8 * random.between(5 + 8 * i, 8 + 8 * i), random.between(0, 90)},
                   .top = 0,
                   .bottom = 100,
                   .speed = random.between(1, 4)});
    }
    const int left = 8 * random.between(6, 14);
    room.guardians.emplace_back(
        Patroller{.sprite = {"ball"}, .at = {left, 112}, .left = left, .right = left + 64});
}

World world_with_balls() {
    World world = test_world();
    world.sprites["ball"].frames = {Sprite::from_lines(0x3C7EFFFFFFFF7E3C)};
    return world;
}

}  // namespace

World crumbling_cavern(int seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    World world = world_with_balls();
    Room& room = add_room(world, {"################################"});
    Area{{0, 5}, 32, 10}.for_each(
        [&](Cell cell) { room.cells[cell].tile = symbol(random.one_in(12) ? '.' : '~'); });
    for (const Area ledge : {Area{{0, 5}, 3}, Area{{28, 5}, 4}})
        ledge.for_each([&](Cell cell) { room.cells[cell].tile = symbol('='); });
    for (int i = 0; i < 5; ++i) {
        room.cells[{random.between(4, 26), random.between(6, 13)}].tile = symbol('^');
        room.items.push_back({{3 + 6 * i, random.between(3, 12)}, {"gem"}});
    }
    // An item among nasties could not be reached at all.
    for (const Item& item : room.items) {
        Area{item.cell - Cell{1, 1}, 3, 4}.for_each([&](Cell cell) {
            if (room.cells[cell].tile == symbol('^')) room.cells[cell].tile = symbol('~');
        });
    }
    room.start = Start{{8, 24}};
    room.air = 1700;
    room.portal = Portal{.cell = {29, 3}, .sprite = {"box"}};
    add_guardians(random, room);
    return world;
}

World mansion(int rooms) {
    Random random{static_cast<std::uint64_t>(rooms)};
    World world = world_with_balls();
    for (int number = 0; number < rooms; ++number) {
        Room& room = add_room(world, {"M", "################################"});
        for (int row = 13; row >= 5; row -= 2) {
            for (int column = random.between(3, 6); column < 25; column += random.between(6, 9)) {
                const std::u32string_view kinds = U"======~<";
                const TileSymbol tile = symbol(random.pick(kinds));
                Area{{column, row}, random.between(3, 5)}.for_each(
                    [&](Cell cell) { room.cells[cell].tile = tile; });
            }
        }
        add_guardians(random, room);
        if (number > 0) join(world, number - 1, Edge::right, number);
    }
    const World bare = world;
    check::Checker checker{bare};
    (void)checker.check({}, {}, 0);
    for (Room& room : world.rooms) {
        const std::vector<Cell> places = checker.standing_cells(room.id);
        for (int i = 0; i < 4; ++i) room.items.push_back({random.pick(places), {"gem"}});
    }
    return world;
}

}  // namespace inkmine::test
