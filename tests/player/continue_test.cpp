// Continue and the pause menu under the modern rules.

#include <inkmine/game/respawn.hpp>
#include <inkmine/world/world_file.hpp>

#include "player/pages/play_page.hpp"
#include "player/rig.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/random_rooms.hpp"

namespace inkmine::test {
namespace {

using player::SavedGame;

World case_world(const std::string& name) {
    return load_world(source_path("tests/data/cases/rules/" + name + ".world.json"));
}

GameState continued(const Play& play) {
    return SavedGame::parse(SavedGame::of(play.game, play.state).text()).resume(play.game);
}

}  // namespace

TEST_CASE("Continue goes on with the ending run") {
    Play play{case_world("continue-drops-run")};
    const int ticks = GENERATE(20, 100);
    play.hold(go_right, ticks);
    REQUIRE(play.state.running);
    play.state = continued(play);
    CHECK(play.hold(no_keys, 300) == TickEvent::win);
}

TEST_CASE("Continue drops an ending run that waits for items added since") {
    World world = one_room({".M.*", "################################"});
    world.rooms[0].triggers = {{.when = {ItemsGone{true}}, .then = {StartRun{}}},
                               {.when = {PlayerAt{{{28, 13}}}}, .then = {Win{}}}};
    Play play{world};
    play.hold(go_right, 20);
    const SavedGame saved = SavedGame::of(play.game, play.state);
    CHECK(saved.resume(play.game).running);
    world.rooms[0].items.push_back({{9, 12}, {"gem"}});
    CHECK_FALSE(saved.resume(Game{world}).running);
}

TEST_CASE("In any room, Continue gives what a death would, and keeps the way back to the entrance") {
    int with_triggers = 0, with_prizes = 0;
    for (int seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint64_t>(seed)};
        Play play{awkward_rooms(random)};
        for (int round = 0; round < 6; ++round) {
            for (const Input input : random_keys(random, 150)) play.tap(input);
            if (play.state.phase != Phase::playing) break;
            GameState resumed = continued(play), died = play.state;
            respawn(play.game, died);
            with_triggers += died.fired.count > 0 ? 1 : 0;
            with_prizes +=
                SavedGame::of(play.game, died).text().find("  guardian") != std::string::npos ? 1 : 0;
            for (int pass = 0; pass < 2; ++pass) {
                CAPTURE(round, pass);
                REQUIRE(resumed.player.at == died.player.at);
                REQUIRE(resumed.player.can_jump_high == died.player.can_jump_high);
                REQUIRE(resumed.running == died.running);
                REQUIRE(resumed.room == died.room);
                REQUIRE(resumed.flags == died.flags);
                REQUIRE(resumed.collected == died.collected);
                return_to_entrance(play.game, resumed);
                return_to_entrance(play.game, died);
            }
        }
    }
    CHECK(with_triggers > 30);
    CHECK(with_prizes > 30);
}

TEST_CASE("A wall that crumbled before the checkpoint stays down, so he can still get back through it") {
    World world = one_room({".M", "####WW##########################", "", "", "", floor_row});
    world.tiles.push_back({.symbol = symbol('W'), .traits = {Trait::wall, Trait::crumbling}});
    world.rooms[0].fixtures = {Checkpoint{{8, 13}, box_sprite}};
    Play play{world};
    play.hold(go_right, 12);
    play.hold(no_keys, 30);
    play.hold(go_right, 20);
    REQUIRE(play.state.checkpoint);
    const auto is_wall = [&](const GameState& state) {
        return LiveTerrain{play.game.stages[0], state.room}.has(Trait::wall, {4, 11});
    };
    GameState resumed = continued(play);
    CHECK_FALSE(is_wall(resumed));
    return_to_entrance(play.game, resumed);
    CHECK(is_wall(resumed));
}

TEST_CASE("The pause menu puts him back at the room's entrance") {
    const ScratchFolder folder;
    Rig rig{folder.path()};
    const auto game = std::make_shared<const Game>(case_world("checkpoint-behind-switch"));
    const GameState& state = rig.stack.open<player::PlayPage>(game, new_game(*game)).session().state();
    rig.hold(Key::right, 7);
    REQUIRE(state.checkpoint);
    rig.tap(Key::escape);
    rig.choose("Back to entrance");
    CHECK(rig.stack.playing());
    CHECK(state.player.at == Point{16, 104});
    CHECK(state.lives == game->lives);
}

}  // namespace inkmine::test
