// Where a room's route may end, and the warning of a place with no way out.

#include "check/reports.hpp"
#include "support/catch.hpp"

using namespace inkmine;
using namespace inkmine::check;
using namespace inkmine::test;

namespace {

/// Gives a world a second room with an item, so that the first room's last item does not win the game.
World with_more_to_do(World world) {
    add_room(world, {"....*", floor_row});
    return world;
}

/// A pit too deep to jump out of, between columns 10 and 13.
World pit_world(std::string_view above, std::string_view inside, std::string_view bottom = floor_row) {
    constexpr std::string_view side = "##########....##################";
    return one_room({above, side, side, inside, bottom});
}
constexpr std::string_view empty_pit = "##########....##################",
                           item_in_pit = "##########.*..##################";

/// The only way down to the lower floor is the hole at the left, and a wall of two cells could close
/// column 20.
World cellar_world(std::string_view above, std::string_view below) {
    return one_room(
        {above, "###...##########################", "....................#", "", below, floor_row});
}

}  // namespace

TEST_CASE("A room whose last item is always fatal has no route, and the item is named") {
    const World world = case_world("fatal-last-item");
    Checker checker{world};
    for (const auto& [room, cell] : {std::pair{1, "[29, 7]"}, {4, "[29, 8]"}}) {
        const Report report = checker.check(RoomId{room}, {}, 400);
        CHECK(report.verdict == Verdict::unknown);
        CHECK(report.final);
        CHECK_THAT(report.summary, says(std::string{"no way on after the item at cell "} + cell));
    }
    for (const int room : {0, 2, 5}) {
        CAPTURE(room);
        Play play{world};
        follow(play, world, checker.check(RoomId{room}, {}, 400));
        for (int tick = 0; tick < 50; ++tick) REQUIRE(play.tap(no_keys) != TickEvent::dead);
    }
}

TEST_CASE("Nothing is said of a room that is only the title's picture") {
    World world = case_world("fatal-last-item");
    CHECK_THAT(warnings_of(Checker{world}.check({}, {}, 0)), !says("Title card"));

    world = one_room({"M.", floor_row});
    world.rooms[0].portal = Portal{.cell = {9, 13}, .sprite = {"box"}, .wins = true};
    add_room(world, {"....*", floor_row});
    CHECK_THAT(warnings_of(check_of(world)), says("nobody can reach it"));
    world.title_room = RoomId{1};
    CHECK(check_of(world).warnings.empty());
    CHECK(check_of(world).unreachable_items.empty());
    // Its items are named once the game waits for them.
    world.rooms[0].portal->opens = Opening::all_items;
    CHECK(check_of(world).unreachable_items.size() == 1);
}

TEST_CASE("A room's route goes on from its last item to where he can stand unharmed") {
    const World in_mid_air = one_room({"..........*", "", "", "M.", floor_row});
    World crumbling = one_room({"M.........*", "########~~~~~~##################", "", "^^^^^^^^^^^^^^^^"});
    std::ranges::find(crumbling.tiles, symbol('~'), &Tile::symbol)->health = 200;
    const World conveyed = one_room({"M.........*............^", "########>>>>>>>>>>>>>>>>########"});
    World guarded = in_mid_air;
    guarded.rooms[0].guardians = {Patroller{.sprite = {"box"}, .at = {200, 104}, .left = 56, .right = 230}};

    for (const World& room : {in_mid_air, crumbling, conveyed, guarded}) {
        const World world = with_more_to_do(room);
        Play play{world};
        follow(play, world, check_of(world, 0));
        CHECK(play.state.room.items_left == 0);
        CHECK(play.player().motion == Motion::ground);
        CHECK(play.hold(no_keys, 250) == TickEvent::none);
    }
}

TEST_CASE("Where no place is safe for long, a room's route shows that he can keep dodging") {
    World world =
        with_more_to_do(one_room({"#.............#", "#.............#", "#.............#", "#.............#",
                                  "#.............#", "#M...*........#", floor_row}));
    world.sprites["crab"].frames = {Sprite::from_lines(0xFFFF000000000000)};
    world.rooms[0].guardians = {Patroller{.sprite = {"crab"}, .at = {96, 112}, .left = 8, .right = 104}};
    const Report report = check_of(world, 0);
    Play play{world};
    follow(play, world, report);
    CHECK(report.route->keys.size() > 200);
    CHECK(play.hold(no_keys, ticks_per_second) == TickEvent::none);
}

TEST_CASE("A route through a room with limited air must get out of it in time") {
    World world = one_room({"M.*", floor_row});
    add_room(world, {"....*", floor_row});
    world.rooms[0].air = 200;
    CHECK_THAT(check_of(world, 0).summary, says("no way on after the item at cell [2, 14]"));
    join(world, 0, Edge::right, 1);
    Play play{world};
    follow(play, world, check_of(world, 0));
    CHECK(play.state.room.stage == 1);
    world.rooms[0].air = 60;
    CHECK(Checker{world}.check(RoomId{0}, {}, 8).verdict == Verdict::unknown);
}

TEST_CASE("A fatal item may end a route if it wins the game") {
    const World world = one_room({"M.", "==", "", "", "", "", "", "...*", "", "^^^^^^^^^^^^"});
    CHECK(follow(world, check_of(world, 0)) == TickEvent::win);
    CHECK(check_of(with_more_to_do(world), 0).verdict == Verdict::unknown);
}

TEST_CASE("A pit that must be left until last has no way out for a player who drops in early") {
    World world = case_world("pit-with-item");
    const auto expect_warning = [&](std::optional<int> room = {}) {
        const Report report = check_of(world, room);
        CHECK(report.verdict == Verdict::finishable);
        CHECK_THAT(warnings_of(report),
                   says("there is no way out from cell [") &&
                       says(", 14] but death, if he comes there before the item at cell [28, 11]"));
    };
    SECTION("when the last item wins") {
        expect_warning();
    }
    SECTION("when a portal in it waits for the items") {
        world.rooms[0].portal = Portal{.cell = {12, 13}, .sprite = {"door"}};
        expect_warning();
    }
    SECTION("in its room alone, when that portal does not win") {
        world.rooms[0].portal = Portal{.cell = {12, 13}, .sprite = {"door"}};
        world.rooms[0].portal->to = RoomId{0};
        expect_warning(0);
    }
    SECTION("when a trigger wins once the items are gone") {
        world.rooms[0].triggers = {{.when = {ItemsGone{}}, .then = {Win{}}}};
        expect_warning();
    }
}

TEST_CASE("A pit has no way out though its floor moves, or a trigger changes it") {
    for (const std::string_view bottom : {floor_row, std::string_view{"##########>>>>##################"}}) {
        World world = pit_world("M...........................*", empty_pit, bottom);
        CHECK_THAT(warnings_of(check_of(world)), says("no way out"));
        world.rooms[0].triggers = {{.then = {SetTile{{{10, 15}, 4}, symbol('=')}}}};
        CHECK_THAT(warnings_of(check_of(world)), says("no way out"));
    }
}

TEST_CASE("A pit is no trap if nothing that is needed can be left behind") {
    SECTION("the item cannot be passed by") {
        World world = pit_world("M.....*", item_in_pit);
        Area{{0, 8}, 10}.for_each([&](Cell cell) { world.rooms[0].cells[cell].tile = symbol('#'); });
        world.rooms[0].start->at.y = 72;
        Area{{14, 0}, 1, 11}.for_each([&](Cell cell) { world.rooms[0].cells[cell].tile = symbol('#'); });
        CHECK(warnings_of(check_of(world)).empty());
    }
    SECTION("nothing waits for the item") {
        World world = pit_world("M...........................*", empty_pit);
        world.rooms[0].portal = Portal{.cell = {12, 13}, .sprite = {"box"}, .opens = Opening::always};
        CHECK(warnings_of(check_of(world)).empty());
    }
}

TEST_CASE("A drop to a locked door has no way out for a player who left the key") {
    World world = cellar_world("........M", "");
    Room& room = world.rooms[0];
    room.portal = Portal{.cell = {26, 13}, .sprite = {"box"}};
    room.fixtures = {Door{{20, 13}, {"gem"}}, DoorKey{{28, 9}, {"gem"}}};
    const Report report = check_of(world);
    CHECK(report.verdict == Verdict::finishable);
    CHECK_THAT(warnings_of(report), says("no way out") && says("before the key at cell [28, 9]"));

    room.fixtures[1] = DoorKey{{12, 14}, {"gem"}};
    CHECK(warnings_of(check_of(world)).empty());
}

TEST_CASE("A key that only lets him back out is missed if an item is still outside") {
    World world = cellar_world("........M.......*", "..........*");
    world.rooms[0].fixtures = {Door{{20, 13}, {"gem"}}, DoorKey{{28, 9}, {"gem"}},
                               Teleport{{24, 13}, {"gem"}, {10, 8}}};
    CHECK_THAT(warnings_of(check_of(world)),
               says("before the key at cell [28, 9] and the item at cell [16, 10]"));
}
