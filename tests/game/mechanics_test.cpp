// What the classics did not have: large rooms, stomping, health, coins, fixtures and lifts.

#include <inkmine/game/session.hpp>

#include "support/catch.hpp"
#include "support/play.hpp"

using namespace inkmine;
using namespace inkmine::test;

namespace {

constexpr std::string_view start_row = ".M";

World flat_world() {
    return one_room({start_row, floor_row});
}

/// A guardian that stands still on the floor.
Patroller sentry(int x, std::optional<Stomp> stomp = {}) {
    return {.sprite = box_sprite, .at = {x, 104}, .left = x, .right = x, .stomp = std::move(stomp)};
}

/// Holds keys until a cue, and returns whether it came in time.
bool hold_until(Play& play, Input input, Cue cue, int ticks) {
    while (ticks-- > 0) {
        play.tap(input);
        if (play.state.cues.has(cue)) return true;
    }
    return false;
}

/// The least y of a jump from where he stands.
int top_of_jump(Play& play) {
    play.tap(jump_up);
    int top = play.player().at.y;
    for (; play.player().motion != Motion::ground; play.tap(no_keys)) top = std::min(top, play.player().at.y);
    return top;
}

}  // namespace

TEST_CASE("The camera follows the player through a wide room, and stops at its ends") {
    const std::string floor(96, '#');
    const Game game{one_room({start_row, floor})};
    Session session{game, new_game(game)};
    CHECK(camera_of(game, session.state()) == Point{});
    for (int tick = 0; tick < 101; ++tick) session.tick(go_right);
    REQUIRE(session.state().player.at.x == 210);
    CHECK(camera_of(game, session.state()) == Point{88, 0});
    for (const int ticks : {0, 1, 1}) {
        for (int tick = 0; tick < ticks; ++tick) session.tick(go_right);
        CHECK(session.screen().pixels().pixel({122, 110}));
        CHECK_FALSE(session.screen().pixels().pixel({121, 110}));
    }
    for (int tick = 0; tick < 400; ++tick) session.tick(go_right);
    CHECK(session.state().player.at.x == 96 * 8 - 10);
    CHECK(camera_of(game, session.state()) == Point{64 * 8, 0});
}

TEST_CASE("The camera keeps level through a jump in a tall room") {
    World world = flat_world();
    Room& room = world.rooms[0];
    room.cells = {32, 48};
    Area{{0, 24}, 32, 1}.for_each([&](Cell cell) { room.cells[cell].tile = symbol('#'); });
    room.start = Start{{8, 176}};
    Play play{world};
    const Point level = camera_of(play.game, play.state);
    CHECK(level.y == 112);
    for (int tick = 0; tick < 20; ++tick) {
        play.tap(tick == 0 ? jump_up : no_keys);
        CHECK(follow(level, play.game, play.state) == level);
    }
}

TEST_CASE("Rooms of different heights meet with their floors level") {
    World world = flat_world();
    Room& tall = add_room(world, {});
    tall.cells = {40, 30};
    Area{{0, 29}, 40, 1}.for_each([&](Cell cell) { tall.cells[cell].tile = symbol('#'); });
    join(world, 0, Edge::left, 1);
    Play play{world};
    REQUIRE(play.hold(go_left, 20) == TickEvent::edge);
    CHECK(play.player().at == Point{304, 216});
    REQUIRE(play.hold(go_right, 20) == TickEvent::edge);
    CHECK(play.player().at.y == 104);
}

TEST_CASE("A guardian that can be stomped is beaten from above, and kills from the side") {
    World world = flat_world();
    world.rooms[0].guardians = {sentry(38, Stomp{.points = 250})};
    Play play{world};
    SECTION("from above") {
        play.tap(go_right);
        play.tap(jump_right);
        REQUIRE(hold_until(play, no_keys, Cue::stomp, 18));
        CHECK(play.state.score == 250);
        const int stomped_at = play.player().at.y;
        const auto height = [&] {
            int y = 104;
            while (y < 120 && !play.picture.pixels().pixel({38, y})) ++y;
            return 120 - y;
        };
        play.hold(no_keys, 2);
        CHECK(play.player().at.y < stomped_at);
        CHECK((height() > 0 && height() < 8));
        CHECK(play.hold(no_keys, 30) == TickEvent::none);
        CHECK(height() == 0);
        CHECK(play.hold(go_left, 40) == TickEvent::none);
    }
    SECTION("from the side") {
        CHECK(play.hold(go_right, 20) == TickEvent::dead);
    }
}

TEST_CASE("Landing on any other guardian kills") {
    World world = flat_world();
    world.rooms[0].guardians = {sentry(38)};
    Play play{world};
    play.tap(go_right);
    CHECK(play.hold(jump_right, 18) == TickEvent::dead);
}

TEST_CASE("A touch costs one health, gives a moment's safety, and the last costs a life") {
    World world = flat_world();
    world.health = 2;
    world.rooms[0].guardians = {sentry(40), sentry(140)};
    Play play{world};
    REQUIRE(hold_until(play, go_right, Cue::hurt, 20));
    CHECK(play.state.health == 1);
    CHECK(play.hold(go_right, 30) == TickEvent::none);
    CHECK(play.state.lives == world.lives);
    CHECK(play.hold(go_right, 40) == TickEvent::dead);
    CHECK(play.state.health == 2);
}

TEST_CASE("A deadly tile kills whatever the health") {
    World world = one_room({".M..^", floor_row});
    world.health = 3;
    CHECK(Play{world}.hold(go_right, 20) == TickEvent::dead);
}

TEST_CASE("A coin scores once, sparkles, and is not waited for") {
    World world = one_room({".M..o...^...o", floor_row});
    Play play{world};
    CHECK(play.game.item_count == 0);
    CHECK(play.game.coin_count == 2);
    REQUIRE(hold_until(play, go_right, Cue::coin, 20));
    CHECK(play.state.score == 10);
    CHECK(play.picture.pixels().pixel({39, 108}));
    play.hold(no_keys, Sparkle::ticks);
    CHECK_FALSE(play.picture.pixels().pixel({39, 108}));
    CHECK_FALSE(play.picture.pixels().pixel({39, 116}));
    REQUIRE(play.hold(go_right, 40) == TickEvent::dead);
    REQUIRE(play.hold(go_right, 40) == TickEvent::dead);
    CHECK(play.state.coins == 1);
}

TEST_CASE("A door is a wall until the player brings its key, from any room") {
    World world = one_room({"......M", floor_row});
    add_room(world, {floor_row});
    join(world, 0, Edge::left, 1);
    world.rooms[0].fixtures = {Door{{10, 13}, box_sprite, {"brass"}}};
    world.rooms[1].fixtures = {DoorKey{{28, 14}, gem_sprite, {"brass"}}};
    Play play{world};
    play.hold(go_right, 40);
    CHECK(play.player().cell().column == 8);
    REQUIRE(hold_until(play, go_left, Cue::key, 60));
    REQUIRE(hold_until(play, go_right, Cue::door, 60));
    play.hold(go_right, 30);
    CHECK(play.player().cell().column > 10);
}

TEST_CASE("A pair of teleports works both ways, and does not send him straight back") {
    World world = flat_world();
    world.rooms[0].fixtures = {Teleport{{4, 13}, box_sprite, {20, 13}},
                               Teleport{{20, 13}, box_sprite, {4, 13}}};
    Play play{world};
    REQUIRE(hold_until(play, go_right, Cue::teleport, 20));
    CHECK(play.player().at == Point{162, 104});
    CHECK_FALSE(hold_until(play, go_right, Cue::teleport, 8));
    REQUIRE(hold_until(play, go_left, Cue::teleport, 20));
    CHECK(play.player().at.x == 34);
}

TEST_CASE("A player who arrives on a teleport beside a wall can turn and walk away") {
    World world = one_room({"........M", floor_row});
    world.rooms[0].fixtures = {Teleport{{4, 13}, box_sprite, {0, 13}},
                               Teleport{{0, 13}, box_sprite, {4, 13}}};
    Play play{world};
    REQUIRE(hold_until(play, go_left, Cue::teleport, 20));
    play.hold(go_left, 5);
    CHECK_FALSE(hold_until(play, go_right, Cue::teleport, 12));
}

TEST_CASE("The classic rules keep the player white, in a room and out of one") {
    World world = flat_world();
    world.rules = GENERATE(Preset::modern, Preset::manic_miner, Preset::jet_set_willy);
    world.player_ink = Colour::cyan;
    const Game game{world};
    const Colour expected = world.rules == Preset::modern ? Colour::cyan : Colour::white;
    CHECK(game.player_ink == expected);
    CHECK(player_ink(game, new_game(game)) == expected);
}

TEST_CASE("A room may give the player another colour") {
    World world = flat_world();
    world.rooms[0].player_ink = Colour::cyan;
    Play play{world};
    play.tap(no_keys);
    CHECK(play.picture.attribute(play.player().at).ink() == Colour::cyan);
}

TEST_CASE("The next life begins at the last checkpoint, even if he jumped over it") {
    World world =
        one_room({".M..................^", floor_row}, GENERATE(Preset::modern, Preset::manic_miner));
    world.rooms[0].fixtures = {Checkpoint{{4, 13}, box_sprite}};
    Play play{world};
    REQUIRE(play.hold(jump_right, 200) == TickEvent::dead);
    CHECK(play.player().at == Point{34, 104});
}

TEST_CASE("A power-up gives what it says") {
    World world = one_room({".M.........^", floor_row});
    world.rooms[0].air = 500;
    const auto taking = [&](Gift gift) {
        world.rooms[0].fixtures = {PowerUp{{5, 14}, gem_sprite, gift}};
        Play play{world};
        play.hold(go_right, 16);
        return play;
    };
    SECTION("a life, once") {
        Play play = taking(Gift::life);
        CHECK(play.state.lives == world.lives + 1);
        REQUIRE(play.hold(go_right, 60) == TickEvent::dead);
        play.hold(go_right, 16);
        CHECK(play.state.lives == world.lives);
    }
    SECTION("air") {
        CHECK(taking(Gift::air).state.room.air > 490);
    }
    SECTION("health") {
        world.health = 3;
        world.rooms[0].guardians = {sentry(20)};
        CHECK(taking(Gift::air).state.health == 2);
        CHECK(taking(Gift::health).state.health == 3);
    }
    SECTION("a jump two rows higher, until he dies") {
        Play play = taking(Gift::high_jump);
        CHECK(top_of_jump(play) == 104 - 36);
        REQUIRE(play.hold(go_right, 60) == TickEvent::dead);
        CHECK(top_of_jump(play) == 104 - 20);
    }
}

TEST_CASE("A high jump lands on any row up to the fourth") {
    const int rows = GENERATE(1, 2, 3, 4);
    World world = flat_world();
    world.rooms[0].fixtures = {PowerUp{{1, 14}, gem_sprite, Gift::high_jump}};
    world.rooms[0].cells[{1, 15 - rows}].tile = symbol('=');
    Play play{world};
    play.tap(no_keys);
    top_of_jump(play);
    CHECK(play.player().at.y == 104 - 8 * rows);
}

TEST_CASE("A lift carries the player across, until a wall holds him back") {
    World world = one_room({"............#", "............#", "", floor_row});
    world.rooms[0].start = Start{{16, 96}};
    world.rooms[0].guardians = {
        Lift{.sprite = gem_sprite, .at = {8, 112}, .left = 8, .right = 160, .top = 112, .bottom = 112}};
    Play play{world};
    play.hold(no_keys, 20);
    CHECK(play.player().at == Point{56, 96});
    CHECK(play.hold(no_keys, 40) == TickEvent::none);
    CHECK(play.player().at == Point{86, 104});
}

TEST_CASE("A lift takes him up and down again, and sets him on the floor") {
    World world = flat_world();
    world.rooms[0].guardians = {Lift{.sprite = gem_sprite,
                                     .at = {8, 120},
                                     .left = 8,
                                     .right = 8,
                                     .top = 40,
                                     .bottom = 136,
                                     .rising = true}};
    Play play{world};
    play.hold(no_keys, 42);
    CHECK(play.player().at.y == 24);
    for (int tick = 0; tick < 55; ++tick) {
        REQUIRE(play.tap(no_keys) == TickEvent::none);
        REQUIRE(play.player().motion == Motion::ground);
    }
    CHECK(play.player().at.y == 104);
}

TEST_CASE("A rising lift never passes through a falling player") {
    const int start = GENERATE(range(88, 104, 2));
    World world = flat_world();
    world.rooms[0].start = Start{{8, 48}};
    world.rooms[0].guardians = {Lift{.sprite = gem_sprite,
                                     .at = {8, start},
                                     .left = 8,
                                     .right = 8,
                                     .top = 40,
                                     .bottom = 112,
                                     .rising = true,
                                     .rest = 99}};
    Play play{world};
    CHECK(play.hold(no_keys, 50) == TickEvent::none);
    CHECK(play.player().at.y == 24);
}

TEST_CASE("A diagonal guardian bounces off each side of its path") {
    World world = flat_world();
    world.rooms[0].guardians = {Diagonal{
        .sprite = box_sprite, .at = {100, 20}, .left = 100, .right = 120, .top = 20, .bottom = 26, .dy = 1}};
    Play play{world};
    play.hold(no_keys, 8);
    CHECK(play.actor().at == Point{116, 24});
    play.hold(no_keys, 6);
    CHECK(play.actor().at == Point{112, 22});
}

TEST_CASE("With clash off each thing keeps its own colour, and play is the same") {
    World world = flat_world();
    world.tiles[0].frames = {Sprite::from_lines(0x0101010101010101)};
    world.rooms[0].guardians = {Patroller{
        .sprite = box_sprite, .at = {100, 104}, .left = 100, .right = 100, .colours = {Colour::red}}};
    const Game game{world};
    Session plain{game, new_game(game)}, clear = plain;
    clear.set_look({.clash = false});
    plain.tick(no_keys);
    clear.tick(no_keys);
    CHECK(plain.state() == clear.state());
    const Point scenery{119, 110}, guardian{110, 110}, player{12, 110};
    CHECK(plain.screen().attribute(scenery).ink() == Colour::red);
    CHECK(clear.screen().attribute(scenery).ink() == Colour::blue);
    CHECK(clear.screen().attribute(guardian).ink() == Colour::red);
    CHECK(clear.screen().attribute(player).ink() == Colour::white);
    CHECK(clear.screen().pixels() == plain.screen().pixels());
}

TEST_CASE("With reduced flashing a death does not run through the colours") {
    const Game game{one_room({".M.^", floor_row})};
    Session session{game, new_game(game)};
    session.set_look({.reduced_flashing = true});
    while (!session.pausing()) session.tick(go_right);
    session.tick(no_keys);
    const Canvas first = session.screen();
    for (session.tick(no_keys); session.pausing(); session.tick(no_keys)) CHECK(session.screen() == first);
}
