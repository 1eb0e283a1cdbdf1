// Small worlds that once showed a fault of the modern rules, with the keys that showed it.

#include <inkmine/game/recording.hpp>
#include <inkmine/game/respawn.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/world_file.hpp>

#include "samples/samples.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/play.hpp"

using namespace inkmine;
using namespace inkmine::test;

namespace {

World case_world(const std::string& name) {
    return load_world(source_path("tests/data/cases/rules/" + name + ".world.json"));
}

/// A case's recording, played to its end or until the game is over.
struct Replay : Play {
    int deaths = 0;
    bool won = false;
    Cues heard;
    std::vector<Point> lives_began;

    explicit Replay(const std::string& name) : Replay{case_world(name), name} {}
    Replay(const World& world, const std::string& name) : Play{world} {
        const Recording recording = load_recording(source_path("tests/data/cases/rules/" + name + ".tsv"));
        state = start_of(recording, world, game);
        for (const Input input : recording.keys) {
            if (state.phase != Phase::playing) break;
            const TickEvent event = tap(input);
            won = won || is_win(event);
            heard.bits |= state.cues.bits;
            if (event == TickEvent::dead) ++deaths, lives_began.push_back(player().at);
        }
    }

    [[nodiscard]] bool on_lift() const {
        return player().motion == Motion::ground &&
               LiveTerrain{game.stage(state), state.room}.lift_under(player().at) != nullptr;
    }
};

/// Dies where he stands.
void die(Play& play) {
    play.state.player.set_motion(Motion::fall, Player::fatal_fall);
    play.state.unmoved = play.state.waiting = false;
    REQUIRE(play.hold(no_keys, 40) == TickEvent::dead);
}

}  // namespace

TEST_CASE("A jump that just reaches a block lands on it") {
    const Replay replay{"through-floor"};
    CHECK(replay.deaths == 0);
    CHECK(replay.player().at.y == 88);
}

TEST_CASE("A locked door at the edge of the next room stops him, and its key lets him in") {
    World world = case_world("door-at-edge");
    const Replay locked{world, "door-at-edge"};
    CHECK(locked.state.room.stage == 0);
    CHECK(locked.player().at == Point{246, 104});

    std::get<DoorKey>(world.rooms[0].fixtures[0]).cell = {30, 14};
    CHECK(Replay{world, "door-at-edge"}.won);
}

TEST_CASE("A wall beyond any edge stops him") {
    const Preset rules = GENERATE(Preset::modern, Preset::jet_set_willy);
    const bool passes = rules != Preset::modern;
    World world = test_world(rules);
    add_room(world, {"....M", "====....===="});
    Room& solid = add_room(world, {});
    solid.cells = {32, 16, {symbol('#')}};
    SECTION("sideways") {
        world.rooms[0].start = Start{{8, 104}};
        join(world, 0, Edge::left, 1);
        CHECK((Play{world}.hold(go_left, 30) == TickEvent::edge) == passes);
    }
    SECTION("below, where he stands on it") {
        join(world, 0, Edge::down, 1);
        Play play{world};
        CHECK(play.hold(no_keys, 30) == (passes ? TickEvent::edge : TickEvent::none));
        CHECK((play.player().motion == Motion::ground) == !passes);
    }
    SECTION("above, even if it is only that room's floor") {
        Area{{0, 0}, 32, 15}.for_each([&](Cell cell) { solid.cells[cell].tile = symbol('.'); });
        world.rooms[0].cells[{4, 3}].tile = symbol('=');
        world.rooms[0].start = Start{{32, 8}};
        join(world, 0, Edge::up, 1);
        CHECK((Play{world}.hold(jump_up, 30) == TickEvent::edge) == passes);
    }
}

TEST_CASE("A teleport does not lead into a wall, or a door without its key") {
    World world = one_room({".M", floor_row});
    world.rooms[0].fixtures = {Teleport{{4, 13}, box_sprite, {20, 13}},
                               Door{{21, 13}, box_sprite, {"brass"}}};
    CHECK(Play{world}.hold(go_right, 30) == TickEvent::none);
    world.rooms[0].fixtures.emplace_back(DoorKey{{2, 14}, gem_sprite, {"brass"}});
    CHECK(Play{world}.hold(go_right, 30) == TickEvent::edge);
}

TEST_CASE("A trigger's wall waits until he has stepped out of its way") {
    World world = one_room({".M", floor_row});
    world.rooms[0].triggers = {{.then = {SetTile{{{1, 13}, 1, 2}, symbol('#')}}}};
    Play play{world};
    const auto is_wall = [&] {
        return LiveTerrain{play.game.stages[0], play.state.room}.traits({1, 13}).has(Trait::wall);
    };
    play.hold(no_keys, 5);
    CHECK_FALSE(is_wall());
    play.hold(go_right, 5);
    CHECK(is_wall());
}

TEST_CASE("A jump lands on a rising lift, and safely on a sinking one") {
    const Replay rising{"lift-jump"};
    CHECK(rising.deaths == 0);
    CHECK(rising.on_lift());
    const Replay sinking{*find_sample("last-post"), "lift-jump-last-post"};
    CHECK(sinking.deaths == 0);
    CHECK(sinking.on_lift());
}

TEST_CASE("A fall that was too long anyway is fatal on a lift") {
    World world = one_room({floor_row});
    world.rooms[0].start = Start{{8, 8}};
    const int bottom = GENERATE(80, 112);
    world.rooms[0].guardians = {Lift{
        .sprite = gem_sprite, .at = {8, 80}, .left = 8, .right = 8, .top = 80, .bottom = bottom, .rest = 99}};
    CHECK(Play{world}.hold(no_keys, 40) == TickEvent::dead);
}

TEST_CASE("A square landing on a fast riser is a stomp") {
    const Replay replay{"stomp-rising"};
    CHECK(replay.deaths == 0);
    CHECK(replay.heard.has(Cue::stomp));
}

TEST_CASE("After a checkpoint over a pit, a life begins on the firm ground beside it") {
    CHECK(Replay{"checkpoint-over-pit"}.lives_began == std::vector{Point{78, 104}});
}

TEST_CASE("A wall that a switch opened before the checkpoint is still open after a death") {
    const Replay replay{"checkpoint-behind-switch"};
    CHECK(replay.lives_began == std::vector{Point{154, 104}});
    CHECK(replay.player().cell().column == 1);
}

TEST_CASE("A checkpoint does not fire from the storey above") {
    World world = case_world("checkpoint-through-floor");
    const Traits floor = GENERATE(Traits{Trait::wall}, Traits{});
    std::ranges::find(world.tiles, symbol('#'), &Tile::symbol)->traits = floor;
    const Replay replay{world, "checkpoint-through-floor"};
    CHECK(replay.lives_began == std::vector{Point{16, 80}});
    CHECK_FALSE(replay.heard.has(Cue::checkpoint));
}

TEST_CASE("A checkpoint can be taken again") {
    CHECK(Replay{"two-checkpoints"}.lives_began == std::vector{middle_of_pad({9, 13})});
}

TEST_CASE("A checkpoint keeps the high jump that he brought to it") {
    World world = one_room({".M", floor_row});
    world.rooms[0].fixtures = {PowerUp{{4, 14}, gem_sprite, Gift::high_jump},
                               Checkpoint{{8, 13}, box_sprite}};
    Play play{world};
    play.hold(go_right, 40);
    die(play);
    CHECK(play.player().can_jump_high);
}

TEST_CASE("A lever that works only once has still worked after a death, or can be pulled again") {
    World world = one_room({"...............#", ".M.............#", floor_row});
    world.rooms[0].triggers = {{.when = {PlayerTouches{{{6, 14}}}, FlagIs{{"lever"}, false}},
                                .then = {SetFlag{{"lever"}}, ClearCells{{{15, 13}, 1, 2}}}}};
    Play play{world};
    const int ticks = GENERATE(range(1, 40));
    const Input input = GENERATE(go_right, jump_right);
    play.hold(input, ticks);
    die(play);
    play.hold(go_right, 80);
    CHECK(play.player().cell().column > 15);
}

TEST_CASE("A wall that the last item closes never shuts him out after a death") {
    World world = one_room({".M......*", floor_row});
    Room& room = world.rooms[0];
    room.portal = Portal{.cell = {20, 13}, .sprite = box_sprite};
    room.triggers = {{.when = {ItemsGone{}}, .then = {SetTile{{{4, 0}, 1, 15}, symbol('#')}}}};
    Play play{world};
    const int ticks = GENERATE(range(1, 40));
    const Input input = GENERATE(go_right, jump_right);
    play.hold(input, ticks);
    die(play);
    if (play.state.items_left > 0) play.hold(go_left, 40);
    CHECK(is_win(play.hold(go_right, 120)));
    CHECK(play.state.score == item_points);
}

TEST_CASE("Going back to the entrance undoes a trap, and costs no life") {
    World world = one_room({".M", floor_row});
    world.rooms[0].fixtures = {DoorKey{{8, 14}, gem_sprite, {"idol"}}, Checkpoint{{12, 13}, box_sprite}};
    world.rooms[0].triggers = {{.when = {FlagIs{{"idol"}}}, .then = {SetTile{{{4, 0}, 1, 15}, symbol('#')}}}};
    Play play{world};
    play.hold(go_right, 60);
    return_to_entrance(play.game, play.state);
    CHECK(play.player().at == Point{8, 104});
    CHECK(play.state.lives == world.lives);
    play.hold(go_right, 60);
    CHECK(play.player().at.x == 128);
}

TEST_CASE("A key that a trigger took back can be picked up again") {
    CHECK(Replay{"dead-key"}.won);
}

TEST_CASE("A large key is picked up by any part of it") {
    World world = one_room({".M", floor_row});
    world.rooms[0].fixtures = {DoorKey{{6, 12}, box_sprite, {"brass"}}};
    Play play{world};
    play.hold(go_right, 20);
    CHECK(play.state.flags.test(0));
}

TEST_CASE("A beast, a trigger's life and a portal's air each pay once a game") {
    CHECK(Replay{"farm-beast"}.state.score == 26 * 100);
    const Replay lives{"farm-life"};
    CHECK(lives.deaths == 2);
    CHECK(lives.state.phase == Phase::lost);

    World world = one_room({".M", floor_row});
    world.rooms[0].air = 100;
    world.rooms[0].portal = Portal{.cell = {4, 13}, .sprite = box_sprite, .to = RoomId{0}};
    Play play{world};
    for (int round = 0; round < 3; ++round) REQUIRE(play.hold(go_right, 20) == TickEvent::portal);
    CHECK(play.state.score == 89);
}

TEST_CASE("Items that a classic preset collects at once are among the problems") {
    World world = case_world("starter-classic");
    const auto named = [&] {
        return std::ranges::count_if(find_problems(world), [](const Problem& problem) {
            return problem.culprit.kind == Thing::Kind::item &&
                   problem.message.find("collects itself") != std::string::npos;
        });
    };
    Play play{world};
    play.tap(no_keys);
    CHECK(named() == play.game.item_count - play.state.items_left);
    CHECK(named() > 0);
    world.rules = Preset::modern;
    CHECK(named() == 0);
}
