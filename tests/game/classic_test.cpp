// What the measured traces do not cover: they end at the first death or portal, and leave out the status
// area.

#include <inkmine/game/session.hpp>
#include <inkmine/game/status.hpp>

#include "support/catch.hpp"
#include "support/play.hpp"

using namespace inkmine;
using namespace inkmine::test;

namespace {

/// Two caverns, each with an item and then a portal to the right of the player.
World caverns(int air = 500) {
    World world = test_world(Preset::manic_miner);
    world.lives = 3;
    for (int i = 0; i < 2; ++i) {
        Room& room = add_room(world, {"^.M..*..........", "################"});
        room.air = air;
        room.portal = Portal{.cell = {8, 13}, .sprite = {"box"}};
    }
    return world;
}

Canvas status_of(const Play& play, int high_score = 0) {
    Canvas screen;
    draw_status(play.game, play.state, high_score, screen);
    return screen;
}

/// What a row of the screen says, read back through the font.
std::string text_in(const Canvas& screen, int row) {
    std::string text;
    for (int column = 0; column < 32; ++column) {
        const auto glyphs = Font::spectrum().glyphs();
        const auto found =
            std::ranges::find(glyphs, Sprite::from_lines(screen.pixels().lines({column, row})));
        text += found == glyphs.end() ? '?' : static_cast<char>(' ' + (found - glyphs.begin()));
    }
    return text;
}

int bits_at(const Canvas& screen, Cell cell) {
    return screen.attribute(cell.corner()).bits;
}

}  // namespace

TEST_CASE("A portal scores the air left and leads to the next cavern, and the last leads round again") {
    Play play{caverns()};
    REQUIRE(play.hold(go_right, 24) == TickEvent::portal);
    CHECK(play.state.score == 100 + 500 - 23);
    CHECK(play.state.room.stage == 1);
    CHECK(play.state.room.air == 500);
    CHECK(play.player().at.x == 16);

    REQUIRE(play.hold(go_right, 24) == TickEvent::last_portal);
    CHECK(play.state.phase == Phase::playing);
    CHECK(play.state.room.stage == 0);
    CHECK(play.state.items_left == 2);
}

TEST_CASE("A portal skips gaps in the room numbers") {
    World world = caverns();
    world.rooms[1].id = RoomId{7};
    Play play{world};
    REQUIRE(play.hold(go_right, 24) == TickEvent::portal);
    CHECK(play.game.stage(play.state).id == RoomId{7});
}

TEST_CASE("Death in a cavern reloads it and keeps the score") {
    Play play{caverns()};
    play.hold(go_right, 10);
    REQUIRE(play.state.room.items_left == 0);
    REQUIRE(play.hold(go_left, 30) == TickEvent::dead);
    CHECK(play.state.lives == 2);
    CHECK(play.state.score == 100);
    CHECK(play.state.room.items_left == 1);
    CHECK(play.state.room.air == 500);
    CHECK(play.player() == Player{{16, 104}});
}

TEST_CASE("Every 10,000 points gives a life and eight flashing frames") {
    Play play{caverns()};
    play.state.score = 9'950;
    while (play.state.score < 10'000) play.tap(go_right);
    CHECK(play.state.lives == 4);
    for (int attribute = 56; attribute >= 0; attribute -= 8) {
        CHECK(bits_at(play.picture, {20, 3}) == attribute);
        CHECK(play.tap(no_keys) == TickEvent::none);
    }
    CHECK(play.picture.attribute({160, 24}).ink() == Colour::blue);
}

TEST_CASE("The high score is set when the last life goes") {
    World world = caverns(12);
    world.lives = 1;
    const Game game{world};
    Session session{game, new_game(game), 50};
    while (!session.over()) {
        CHECK(session.high_score() == (session.state().lives > 0 ? 50 : 100));
        session.tick(go_right);
    }
    CHECK(session.high_score() == 100);
}

TEST_CASE("The cavern status area shows the name, air, scores and lives") {
    Play play{caverns(80)};
    play.state.score = 1234;
    const Canvas screen = status_of(play, 56789);
    CHECK(text_in(screen, 16) == "             Room 0             ");
    CHECK(text_in(screen, 17).starts_with("AIR "));
    CHECK(text_in(screen, 19) == "High Score 056789   Score 001234");
    for (const int y : {137, 138, 141, 142}) {
        for (const int x : {31, 32, 41, 42}) {
            CHECK(screen.pixels().pixel({x, y}) == (y >= 138 && y <= 141 && x >= 32 && x <= 41));
        }
    }
    CHECK(std::array{bits_at(screen, {0, 16}), bits_at(screen, {9, 17}), bits_at(screen, {10, 17}),
                     bits_at(screen, {0, 18}), bits_at(screen, {31, 20}),
                     bits_at(screen, {31, 22})} == std::array{48, 87, 103, 70, 70, 69});
    CHECK(screen.pixels().lines({2, 21}) != 0);
    CHECK(screen.pixels().lines({4, 21}) == 0);
}

TEST_CASE("The mansion status area shows the items, the time and the lives") {
    World world = one_room({"M.*...*", "#######"}, Preset::jet_set_willy);
    world.lives = 8;
    Play play{world};
    play.hold(go_right, 6);
    CHECK(text_in(status_of(play), 19) == "Items collected 001 Time  7:00am");
    play.hold(no_keys, 249);
    CHECK(text_in(status_of(play), 19).ends_with(" 7:00am"));
    play.tap(no_keys);
    CHECK(text_in(status_of(play), 19).ends_with(" 7:01am"));
    play.state.clock = 256 * (5 * 60 + 9);
    const Canvas screen = status_of(play);
    CHECK(text_in(screen, 19).ends_with("12:09pm"));

    const std::array lives{69, 6, 4, 65, 5, 67, 68};
    for (int i = 0; i < 7; ++i) {
        CHECK(bits_at(screen, {2 * i + 1, 22}) == lives[i]);
        CHECK(bits_at(screen, {i, 19}) == i + 1);
        CHECK(bits_at(screen, {31 - i, 19}) == i + 1);
    }
}

TEST_CASE("The mansion's game ends at one in the morning") {
    Play play{one_room({"M.", "##"}, Preset::jet_set_willy)};
    play.state.clock = 276'478;
    CHECK(play.tap(no_keys) == TickEvent::none);
    CHECK(play.tap(no_keys) == TickEvent::dead);
    CHECK(play.state.phase == Phase::lost);
    CHECK(text_in(status_of(play), 19).ends_with(" 1:00am"));
}

TEST_CASE("Death in the mansion restores the state on entering the room, and keeps items and clock") {
    World world = one_room({"M.", "##"}, Preset::jet_set_willy);
    add_room(world, {"........................^...*...", "################################"});
    world.rooms[1].guardians = {Patroller{.sprite = {"box"}, .at = {0, 0}, .left = 0, .right = 200}};
    join(world, 0, Edge::left, 1);
    Play play{world};
    REQUIRE(play.hold(go_left, 2) == TickEvent::edge);
    CHECK(play.state.clock == 1);
    const Player entering = play.player();
    REQUIRE(play.hold(go_left, 40) == TickEvent::dead);
    CHECK(play.player() == entering);
    CHECK(play.actor().at.x == 0);
    CHECK(play.state.items_left == 0);
    CHECK(play.state.clock == 22);
}
