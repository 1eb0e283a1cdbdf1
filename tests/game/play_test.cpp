#include "support/play.hpp"

#include <inkmine/game/session.hpp>
#include <inkmine/game/status.hpp>

#include "support/catch.hpp"

using namespace inkmine;
using namespace inkmine::test;

namespace {

Patroller patroller(Point at, int left, int right) {
    return {.sprite = {"box"}, .at = at, .left = left, .right = right, .colours = {Colour::cyan}};
}

}  // namespace

TEST_CASE("Each item scores, and the last one wins a modern world") {
    Play play{"M..*..*.", "########"};
    CHECK(play.hold(go_right, 8) == TickEvent::none);
    CHECK(play.state.items_left == 1);
    CHECK(play.state.score == 100);
    CHECK(play.hold(go_right, 20) == TickEvent::win);
    CHECK(play.state.phase == Phase::won);
}

TEST_CASE("A patroller spends a tick turning at each end") {
    World world = one_room({"M.", "##"});
    world.rooms[0].guardians = {patroller({42, 0}, 40, 44)};
    Play play{world};
    for (const int x : {44, 44, 42, 40, 40, 42}) {
        play.tap(no_keys);
        CHECK(play.actor().at.x == x);
    }
}

TEST_CASE("A guardian kills on the first pixel it shares with the player") {
    World world = one_room({"M.......", "########"});
    world.rooms[0].guardians = {patroller({20, 104}, 20, 20)};
    Play play{world};
    CHECK(play.hold(go_right, 5) == TickEvent::none);
    CHECK(play.tap(go_right) == TickEvent::dead);
    CHECK(play.state.lives == world.lives - 1);
    CHECK(play.player().at.x == 0);
}

TEST_CASE("A guardian that touches scenery kills only under the classic rules") {
    const Preset rules = GENERATE(Preset::modern, Preset::manic_miner, Preset::jet_set_willy);
    World world = one_room({"M.......#", "#########"}, rules);
    world.rooms[0].guardians = {patroller({40, 104}, 40, 60)};
    CHECK(Play{world}.hold(no_keys, 30) == (rules == Preset::modern ? TickEvent::none : TickEvent::dead));
}

TEST_CASE("A modern guardian keeps the paper behind it") {
    World world = one_room({"M.", "##"});
    world.tiles[0].paper = Colour::red;
    world.rooms[0].guardians = {patroller({40, 0}, 40, 60)};
    Play play{world};
    play.tap(no_keys);
    CHECK(play.picture.attribute({56, 8}) == Attribute::of(Colour::cyan, Colour::red));
}

TEST_CASE("A walker drawn in place is moved and mirrored") {
    World world = one_room({"M.", "##"});
    world.sprites["box"].frames = {Sprite::from_art({"#..."})};
    world.rooms[0].guardians = {patroller({40, 0}, 40, 42)};
    Play play{world};
    play.tap(no_keys);
    CHECK(play.picture.pixels().pixel({42, 0}));
    play.tap(no_keys);
    CHECK(play.picture.pixels().pixel({45, 0}));
}

TEST_CASE("A tile shows its frames in turn") {
    World world = one_room({"M.", "##"});
    world.tiles[1].frames = {Sprite::from_lines(1), Sprite::from_lines(2)};
    world.tiles[1].ticks_per_frame = 2;
    Play play{world};
    for (const Lines lines : {1, 1, 2, 2, 1}) {
        play.tap(no_keys);
        CHECK(play.picture.pixels().lines({0, 15}) == lines);
    }
}

TEST_CASE("A fatal fall into a room costs one life under the modern rules, and all under the classic ones") {
    const Preset rules = GENERATE(Preset::modern, Preset::jet_set_willy);
    World world = one_room({"M...*", "#..."}, rules);
    add_room(world, {"########"});
    join(world, 0, Edge::down, 1);
    Play play{world};
    REQUIRE(play.hold(go_right, 20) == TickEvent::edge);
    for (int tick = 0; tick < 500; ++tick) play.tap(no_keys);
    CHECK(play.state.lives == (rules == Preset::modern ? world.lives - 1 : 0));
}

TEST_CASE("After a modern respawn, guardians are harmless until the player has had time to move") {
    World world = one_room({"..M.....", "########"});
    world.rooms[0].guardians = {patroller({16, 104}, 16, 16)};
    Play play{world};
    REQUIRE(play.tap(no_keys) == TickEvent::dead);
    CHECK(play.hold(no_keys, 200) == TickEvent::none);
    play.tap(go_left);
    CHECK(play.hold(no_keys, 20) == TickEvent::dead);
}

TEST_CASE("A session shows each death, and is over after the last life") {
    World world = one_room({"M.", "^^"});
    world.lives = 2;
    const Game game{world};
    Session session{game, new_game(game)};
    int ticks = 0, played = 0;
    for (; !session.over(); ++ticks) {
        played += session.pausing() ? 0 : 1;
        session.tick({});
    }
    CHECK(played == 2);
    CHECK(ticks == 20);
    CHECK(session.state().phase == Phase::lost);
}

TEST_CASE("Any world can be played and drawn, even one with nothing in it") {
    World world;
    const bool has_room = GENERATE(false, true);
    if (has_room) world.rooms = {Room{.items = {{{3, 3}}}, .guardians = {Patroller{}}}};
    Play play{world};
    CHECK(play.hold(no_keys, 100) == TickEvent::dead);
    CHECK(play.picture.size() == play_area.size());
}
