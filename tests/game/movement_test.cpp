#include "support/catch.hpp"
#include "support/play.hpp"

using namespace inkmine;
using namespace inkmine::test;

TEST_CASE("The player walks two pixels a tick, and turning takes a tick") {
    Play play{"..M.....", "########"};
    play.hold(go_right, 3);
    CHECK(play.player().at == Point{22, 104});
    play.tap(go_left);
    CHECK(play.player().at.x == 22);
    CHECK(play.player().facing == Facing::left);
    play.tap(go_left);
    CHECK(play.player().at.x == 20);
}

TEST_CASE("A jump rises 20 pixels and spans 36") {
    Play play{".M........", "##########"};
    play.tap(jump_right);
    int highest = play.player().at.y;
    while (play.player().motion == Motion::jump) {
        play.tap(no_keys);
        highest = std::min(highest, play.player().at.y);
    }
    CHECK(highest == 104 - 20);
    CHECK(play.player().at == Point{8 + 36, 104});
}

TEST_CASE("A jump cannot be steered in mid-air") {
    Play play{".M....", "######"};
    play.tap(jump_up);
    play.hold(go_right, 10);
    REQUIRE(play.player().motion == Motion::jump);
    CHECK(play.player().at.x == 8);
}

TEST_CASE("A platform is passed from below and stood on from above") {
    Play play{"======", ".M....", "######"};
    play.tap(jump_up);
    play.hold(no_keys, 18);
    CHECK(play.player().at.y == 88);
    CHECK(play.player().motion == Motion::ground);
}

TEST_CASE("A wall stops steps and the head") {
    Play play{"######", "....#.", ".M..#.", "######"};
    play.hold(go_right, 20);
    CHECK(play.player().at.x == 22);
    play.tap(jump_up);
    play.tap(no_keys);
    CHECK(play.player().at.y == 104);
    CHECK(play.player().motion == Motion::fall);
}

TEST_CASE("A wall at head height blocks going left, except under the Jet Set Willy rules") {
    const Preset rules = GENERATE(Preset::modern, Preset::manic_miner, Preset::jet_set_willy);
    Play play{one_room({"..#.....", "....M...", "########"}, rules)};
    play.hold(go_left, 12);
    CHECK(play.player().at.x == (rules == Preset::jet_set_willy ? 10 : 24));
}

TEST_CASE("A drop of four cells is safe and one of five is fatal") {
    Play four{"M.......", "==......", "", "", "", "########"};
    CHECK(four.hold(go_right, 22) == TickEvent::none);
    CHECK(four.player().at.y == 104);
    Play five{"M.......", "==......", "", "", "", "", "########"};
    CHECK(five.hold(go_right, 22) == TickEvent::dead);
}

TEST_CASE("A conveyor carries the player, and one who arrives walking can walk against it") {
    Play carried{"....M...", "<<<<<<<<"};
    carried.hold(no_keys, 5);
    CHECK(carried.player().at.x == 24);

    Play walker{"M.......", "###<<<<<"};
    walker.hold(go_right, 20);
    CHECK(walker.player().at.x == 40);
}

TEST_CASE("A deadly cell kills, even underfoot") {
    Play play{"M.......", "###^####"};
    CHECK(play.hold(go_right, 7) == TickEvent::none);
    CHECK(play.tap(go_right) == TickEvent::dead);
}

TEST_CASE("A crumbling block bears as many ticks as its health") {
    World world = one_room({"M.", "~.", "", "##"});
    const int health = GENERATE(1, 3, 8, 40);
    const bool its_own = GENERATE(false, true);
    if (its_own) {
        world.rooms[0].cells[{0, 13}].health = static_cast<std::uint8_t>(health);
    } else {
        std::ranges::find(world.tiles, symbol('~'), &Tile::symbol)->health = health;
    }
    Play play{world};
    play.hold(no_keys, health);
    CHECK(play.player().motion == Motion::ground);
    play.tap(no_keys);
    CHECK(play.player().motion == Motion::fall);
    CHECK(play.picture.pixels().lines({0, 13}) == 0);
}

TEST_CASE("An edge with no exit is a wall, and the bottom kills") {
    Play side{"M.", "##"};
    CHECK(side.hold(go_left, 5) == TickEvent::none);
    CHECK(side.player().at.x == 0);

    Play pit{"M...", "#..."};
    CHECK(pit.hold(go_right, 20) == TickEvent::dead);

    World high = one_room({"##"});
    high.rooms[0].cells[{0, 3}].tile = symbol('=');
    high.rooms[0].start = Start{{0, 8}};
    Play top{high};
    CHECK(top.hold(jump_up, 4) == TickEvent::none);
    CHECK(top.player().at.y == 0);
    CHECK(top.player().motion == Motion::fall);
}

TEST_CASE("An exit leads to the far side of the next room") {
    World world = one_room({"M.", "##"});
    add_room(world, {"################################"});
    join(world, 0, Edge::left, 1);
    Play play{world};
    REQUIRE(play.hold(go_left, 2) == TickEvent::edge);
    CHECK(play.state.room.stage == 1);
    CHECK(play.player().at == Point{240, 104});
    REQUIRE(play.hold(go_right, 9) == TickEvent::edge);
    CHECK(play.state.room.stage == 0);
    CHECK(play.player().at == Point{6, 104});
}
