// What the modern rules promise in any room. tests/check/respawn_test.cpp has the promise that needs the
// checker.

#include <inkmine/game/movement.hpp>
#include <inkmine/game/respawn.hpp>

#include "support/catch.hpp"
#include "support/random_rooms.hpp"

using namespace inkmine;
using namespace inkmine::test;

namespace {

/// Plays random keys in awkward rooms, and calls `look(play, event)` after each tick.
void play_at_random(int first_seed, int worlds, auto&& look) {
    for (int seed = first_seed; seed < first_seed + worlds; ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint64_t>(seed)};
        Play play{awkward_rooms(random)};
        for (const Input input : random_keys(random, 1200)) {
            const TickEvent event = play.tap(input);
            if (play.state.phase != Phase::playing) break;
            look(play, event);
        }
    }
}

LiveTerrain terrain_of(const Play& play) {
    return {play.game.stage(play.state), play.state.room};
}

}  // namespace

TEST_CASE("The player is never inside a wall or a shut door") {
    int crossings = 0, on_ropes = 0;
    play_at_random(0, 200, [&](const Play& play, TickEvent event) {
        if (in_wall(play.player(), terrain_of(play))) FAIL("in a wall at tick " << play.state.clock);
        crossings += event == TickEvent::edge ? 1 : 0;
        on_ropes += play.player().holding() ? 1 : 0;
    });
    CHECK(crossings > 300);
    CHECK(on_ropes > 300);
}

TEST_CASE("A death is never followed by another while he waits") {
    int deaths = 0;
    play_at_random(1000, 80, [&](Play& play, TickEvent event) {
        if (event != TickEvent::dead || ++deaths % 4 != 0) return;
        GameState state = play.state;
        for (int tick = 0; tick < 150; ++tick) {
            if (step(play.game, state, no_keys, play.picture) == TickEvent::dead) FAIL("he died again");
        }
    });
    CHECK(deaths > 200);
}

TEST_CASE("No game pays more points or lives than its sources hold") {
    int stomps = 0, lives_given = 0;
    for (int seed = 2000; seed < 2080; ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint64_t>(seed)};
        const World world = awkward_rooms(random);
        Play play{world};
        int most_points = 0, most_lives = 0;
        for_each_field<Stomp>(world.rooms, [&](const Stomp& stomp) { most_points += stomp.points; });
        for_each_field<Beast>(world.rooms, [&](const Beast& beast) {
            most_points += 100 * std::max(0, (beast.bottom - beast.at.y + 3) / 4);
        });
        for (const Room& room : world.rooms) most_points += room.portal ? room.air.value_or(0) : 0;
        for_each_field<Gift>(world.rooms, [&](Gift gift) { most_lives += gift == Gift::life ? 1 : 0; });

        int deaths = 0;
        for (const Input input : random_keys(random, 3000)) {
            deaths += play.tap(input) == TickEvent::dead ? 1 : 0;
            stomps += play.state.cues.has(Cue::stomp) ? 1 : 0;
        }
        const GameState& state = play.state;
        CHECK(state.score - item_points * (play.game.item_count - state.items_left) - 10 * state.coins <=
              most_points);
        const int given =
            state.lives + deaths - world.lives - state.score / play.game.rules.extra_life_points;
        CHECK(given <= most_lives);
        lives_given += given;
    }
    CHECK(stomps > 200);
    CHECK(lives_given > 10);
}

TEST_CASE("A key that he touches is never left lying there") {
    int taken = 0;
    play_at_random(3000, 100, [&](const Play& play, TickEvent event) {
        if (event != TickEvent::none || play.state.waiting || play.player().holding() ||
            play.state.cues.has(Cue::stomp))
            return;
        for (const StageFixture& fixture : play.game.stage(play.state).fixtures) {
            const auto* key = std::get_if<DoorKey>(&fixture.fixture);
            if (key == nullptr || !play.player().body().contains(key->cell)) continue;
            if (!play.state.flags.test(key->flag.index)) FAIL("the key is still there");
            taken += play.state.cues.has(Cue::key) ? 1 : 0;
        }
    });
    CHECK(taken > 50);
}

TEST_CASE("A jump straight up from a lift lands on it, at every phase, speed and slant") {
    const int across = GENERATE(0, 26, 80), down = GENERATE(0, 14, 64, 120), rest = GENERATE(0, 5);
    const bool slow = GENERATE(false, true), high = GENERATE(false, true);
    CAPTURE(across, down, rest, slow, high);
    World world = one_room({});
    Room& room = world.rooms[0];
    room.cells = {32, 32};
    room.start = Start{{40, 88}};
    room.guardians = {Lift{.sprite = {"gem"},
                           .at = {40, 104},
                           .left = 40,
                           .right = 40 + across,
                           .top = 104,
                           .bottom = 104 + down,
                           .width = 1,
                           .slow = slow,
                           .rest = rest}};
    Play play{world};
    play.state.player.can_jump_high = high;
    int missed = 0;
    for (int phase = 0; phase < (slow ? 260 : 135); ++phase, play.tap(no_keys)) {
        GameState state = play.state;
        TickEvent event = step(play.game, state, jump_up, play.picture);
        while (event == TickEvent::none && state.player.airborne())
            event = step(play.game, state, no_keys, play.picture);
        if (event != TickEvent::none || state.player.at.x != state.room.actors[0].at.x) ++missed;
    }
    CHECK(missed == 0);
}

TEST_CASE("Coming down on a guardian is a stomp at every closing speed") {
    const int speed = GENERATE(1, 2, 3, 4, 5, 8, 13, 24, 40);
    const Motion motion = GENERATE(Motion::fall, Motion::jump);
    for (int gap = 0; gap < 24; ++gap) {
        World world = one_room({});
        const Point at{40, 56 + gap};
        const std::vector<Guardian> kinds{
            Bouncer{
                .sprite = {"box"}, .at = at, .top = -80, .bottom = 112, .speed = -speed, .stomp = Stomp{}},
            Bobber{.sprite = {"box"}, .at = at, .top = -80, .bottom = 112, .speed = -speed, .stomp = Stomp{}},
            Diagonal{.sprite = {"box"},
                     .at = at,
                     .left = 40,
                     .right = 40,
                     .top = -80,
                     .bottom = 112,
                     .dy = -std::min(speed, 8),
                     .stomp = Stomp{}}};
        for (const Guardian& guardian : kinds) {
            CAPTURE(speed, motion, gap, guardian.index());
            world.rooms[0].start = Start{.at = {42, 40}, .motion = motion, .counter = 2};
            world.rooms[0].guardians = {guardian};
            Play play{world};
            while (play.tap(no_keys) == TickEvent::none && !play.state.cues.has(Cue::stomp)) {
            }
            REQUIRE(play.state.score == Stomp{}.points);
        }
    }
}
