#include <inkmine/base/files.hpp>
#include <inkmine/check/check.hpp>
#include <inkmine/check/survey/swing.hpp>
#include <inkmine/import/import.hpp>

#include "check/puzzles.hpp"
#include "check/reports.hpp"
#include "samples/samples.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/play.hpp"

using namespace inkmine;
using namespace inkmine::check;
using namespace inkmine::test;

namespace {

World imported(const std::string& image) {
    return import_game(read_file(source_path("tests/data/classics/" + image), max_import_bytes), image).world;
}

}  // namespace

TEST_CASE("Every finishable cavern gets a route, and the other is proved impossible") {
    const World world = imported("manic-miner/inkmine-caverns.sna");
    for (int cavern = 0; cavern < 20; ++cavern) {
        CAPTURE(cavern);
        const Report report = check_of(world, cavern);
        if (cavern == 16) {
            CHECK(report.verdict == Verdict::impossible);
            CHECK_THAT(report.summary, says("dies within 40 ticks"));
        } else {
            CHECK(follow(world, report) == (cavern == 19 ? TickEvent::last_portal : TickEvent::portal));
        }
    }
}

TEST_CASE("A whole game's route crosses rooms and ends in the win") {
    World caverns = imported("manic-miner/inkmine-caverns.sna");
    caverns.rooms.erase(caverns.rooms.begin() + 16);
    for (const World& world : {caverns, imported("jet-set-willy/ending.sna"), mansion(4),
                               *find_sample("lantern-lane"), starter_world()}) {
        CAPTURE(world.name);
        CHECK(is_win(follow(world, check_of(world))));
    }
}

TEST_CASE("The route is the same on any number of threads") {
    int retried = 0;
    for (int seed = 0; seed < 20 && retried == 0; ++seed) {
        CAPTURE(seed);
        const World world = crumbling_cavern(seed);
        Checker checker{world};
        const Report one = checker.check({}, {.threads = 1}, 400);
        CHECK(is_win(follow(world, one)));
        CHECK((checker.check({}, {.threads = 5}, 400).route == one.route));
        retried += checker.check({}, {}, 1).route ? 0 : 1;
    }
    CHECK(retried > 0);  // Only later tries run side by side.
}

TEST_CASE("An item out of reach is named, and makes the game impossible") {
    World world = one_room({"...*", "", "", "", "M....*", floor_row});
    world.rooms[0].items[0].cell.row = 9;
    const Report report = check_of(world);
    CHECK(report.verdict == Verdict::impossible);
    CHECK(report.unreachable_items == std::vector<Spot>{{RoomId{0}, {3, 9}}});
    world.rooms[0].items[0].cell.row = 10;
    CHECK(is_win(follow(world, check_of(world))));
}

TEST_CASE("A portal out of reach is named, and the rooms behind it are still checked") {
    World world = test_world();
    for (int i = 0; i < 2; ++i)
        add_room(world, {"M...*", floor_row}).portal = Portal{.cell = {10, 13}, .sprite = {"box"}};
    world.rooms[0].portal->cell.row = 2;
    world.rooms[1].items.push_back({{20, 1}, {"gem"}});
    const Report report = check_of(world);
    CHECK(report.verdict == Verdict::impossible);
    CHECK(report.unreachable_exits == std::vector<Spot>{{RoomId{0}, {10, 2}, Spot::What::portal}});
    CHECK(report.unreachable_items == std::vector<Spot>{{RoomId{1}, {20, 1}}});
}

TEST_CASE("A one-way drop is taken last, even when what lies below it is nearer") {
    World world = one_room({"..M...........................*", "#...############################"});
    add_room(world, {floor_row});
    Area{{0, 4}, 32}.for_each([&](Cell cell) { world.rooms[1].cells[cell].tile = symbol('='); });
    world.rooms[1].items = {{{2, 3}, {"gem"}}};
    world.rooms[0].exits.down = RoomId{1};
    world.rooms[0].start->at.x = 32;
    CHECK(is_win(follow(world, check_of(world))));
}

TEST_CASE("A route flips a switch in another room to open a wall, unless the switch is out of reach") {
    World world = one_room({"......#", "......#", "......#", ".M....#..*", floor_row});
    add_room(world, {floor_row});
    join(world, 0, Edge::left, 1);
    world.rooms[0].triggers = {{.when = {FlagIs{{"gate"}}}, .then = {OpenDoor{{6, 13}}}}};
    world.rooms[1].triggers = {{.when = {PlayerTouches{{{12, 11}}}}, .then = {SetFlag{{"gate"}}}}};
    CHECK(is_win(follow(world, check_of(world))));
    world.rooms[1].triggers[0].when = {PlayerTouches{{{12, 3}}}};
    CHECK(check_of(world).verdict == Verdict::impossible);
}

TEST_CASE("A route swings on a rope") {
    World world = one_room({"M.............................*", "##########^^^^^^^^^^^^##########"});
    CHECK(check_of(world).verdict == Verdict::impossible);
    world.rooms[0].guardians = {Rope{.at = {128, 0}}};
    CHECK(is_win(follow(world, check_of(world))));
}

TEST_CASE("A fall that would be fatal can end in an open portal") {
    World world = one_room({"M.", "==", "", "", "", "", "", "", "", "^^^^^^^^^^^^"});
    world.rooms[0].portal = Portal{.cell = {2, 11}, .sprite = {"box"}};
    CHECK(follow(world, check_of(world, 0)) == TickEvent::last_portal);
}

TEST_CASE("An item that only a white guardian can collect is within reach under the classic rules") {
    World world = one_room({"M.", floor_row}, Preset::manic_miner);
    Room& room = world.rooms[0];
    room.items = {{{12, 2}, {"gem"}}};
    room.portal = Portal{.cell = {4, 13}, .sprite = {"box"}};
    room.guardians = {Patroller{.sprite = {"box"}, .at = {16, 16}, .left = 16, .right = 120}};
    CHECK(is_win(follow(world, check_of(world))));
    std::get<Patroller>(room.guardians[0]).colours.ink = Colour::red;
    CHECK(check_of(world).verdict == Verdict::impossible);
}

TEST_CASE("A game that can be won only by dying is unknown, unless dying puts the items back") {
    const Preset rules = GENERATE(Preset::modern, Preset::manic_miner);
    World world = one_room({".......M", "......==", "", "", "", "..........*", "", "", "", floor_row}, rules);
    world.rooms[0].portal = Portal{.cell = {6, 5}, .sprite = {"box"}};
    const Report report = check_of(world);
    CHECK(report.verdict == (rules == Preset::modern ? Verdict::unknown : Verdict::impossible));
    CHECK_THAT(report.summary, says("no way on after the item at cell [10, 11]"));
}

TEST_CASE("An item that leaves no way on proves nothing if the portal does not wait for it") {
    World world = one_room({".......M", "...=====", "", "", "", "..........*", "", "", "", floor_row},
                           Preset::manic_miner);
    world.rooms[0].portal = Portal{.cell = {3, 5}, .sprite = {"box"}, .opens = Opening::always};
    world.rooms[0].triggers = {{.when = {ItemsGone{}}, .then = {ClearCells{{{20, 15}}}}}};
    CHECK(follow(world, check_of(world, 0)) == TickEvent::last_portal);
}

TEST_CASE("A room with no portal is checked from an entrance that the game reaches") {
    World world = one_room({"M.", floor_row});
    add_room(world, {"....*.....*", floor_row});
    add_room(world, {"M...*", floor_row});
    join(world, 0, Edge::right, 1);
    const Report reached = check_of(world, 1);
    int items = 0;
    follow(world, reached, &items);
    CHECK(items == 2);
    CHECK(reached.route->room == "1");
    CHECK(reached.route->start->at == Point{6, 104});
    CHECK(check_of(world, 0).verdict == Verdict::finishable);
    CHECK(check_of(world, 2).verdict == Verdict::impossible);
}

TEST_CASE("It warns of rooms nobody can reach, entrances that kill and places with no way out") {
    World world =
        one_room({"M.*", "======#..#======================", "......#..#", "......#..#", floor_row});
    add_room(world, {"^^^^^^", "", "", floor_row});
    add_room(world, {floor_row});
    join(world, 0, Edge::right, 1);
    const Report report = check_of(world);
    CHECK(report.verdict == Verdict::finishable);
    CHECK_THAT(warnings_of(report), says("\"Room 2\": nobody can reach it"));
    CHECK_THAT(warnings_of(report),
               says("\"Room 1\": coming in at cell [0, 10] from room \"Room 0\" kills at once"));
    CHECK_THAT(warnings_of(report), says("\"Room 0\": there is no way out from cell [7, 14]"));
    CHECK(warnings_of(check_of(starter_world())).empty());
}

TEST_CASE("A world past the memory cap is unknown, and the cap grows with the world") {
    const World world = one_room({".M.........*", floor_row});
    Limits limits{.most_states = 100};
    const Report report = Checker{world}.check({}, limits);
    CHECK(report.verdict == Verdict::unknown);
    CHECK(report.final);
    CHECK_THAT(report.summary, says("memory cap"));
    limits.make_room_for(world.rooms.size());
    CHECK(Checker{world}.check({}, limits).verdict == Verdict::finishable);
}

TEST_CASE("A limit gives unknown, with how far it got") {
    World world = one_room({"M.*.....*", floor_row});
    world.rooms[0].guardians = {Patroller{.sprite = {"box"}, .at = {56, 104}, .left = 56, .right = 56}};
    std::atomic<bool> interrupt = false;
    int reports = 0;
    const Limits limits{.interrupt = &interrupt,
                        .progress = [&](const std::string&) { interrupt = ++reports > 5; }};
    const Report report = Checker{world}.check({}, limits);
    CHECK(report.verdict == Verdict::unknown);
    CHECK_THAT(report.summary, says("interrupted") && says("1 of 2 items"));
    CHECK_THAT(Checker{world}.check({}, Limits::of({})).summary, says("the time ran out"));
}

TEST_CASE("Ropes among slow guardians in the largest room are prepared, or stop at a limit") {
    World world = one_room({"M.", floor_row}, Preset::jet_set_willy);
    Room& room = world.rooms[0];
    room.cells = Grid{Grid::max_columns, Grid::max_rows};
    room.guardians.assign(
        4, Patroller{.sprite = {"box"}, .at = {8, 32}, .left = 0, .right = 2000, .slow = true});
    room.guardians.resize(max_guardians, Rope{.at = {1900, 0}});
    const Game game{world};

    const std::vector<Swing> swings = swings_in(world, game, game.stages[0], {});
    REQUIRE(swings.size() == max_guardians - 4);
    CHECK(swings.front().snag == 11);  // Where it crosses the guardians' row, at the far end of their path.
    CHECK(swings.back().snag == 1);    // The ropes before it hang from the same place.
    CHECK_THROWS_AS(swings_in(world, game, game.stages[0], Limits::of({})), Stopped);
}
