#include <inkmine/check/check.hpp>
#include <inkmine/check/proof/proofs.hpp>
#include <inkmine/check/proof/unmodelled.hpp>

#include "support/catch.hpp"
#include "support/random_rooms.hpp"
#include "world/random_world.hpp"

using namespace inkmine;
using namespace inkmine::check;
using namespace inkmine::test;

TEST_CASE("Nothing that a player reaches at random was called unreachable") {
    int collected = 0, ruled_out = 0, held = 0, ways_out = 0, riding = 0, leaping = 0;
    Cues heard;
    for (int seed = 0; seed < 104; ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint64_t>(seed)};
        World world = seed >= 84 ? awkward_rooms(random)
                                 : random_rooms(random, static_cast<Preset>(seed % 3), Mechanics{seed >= 60});
        if (seed % 4 == 0)
            world.rooms.back().portal =
                Portal{.cell = {random.between(0, 30), 13}, .sprite = {"box"}, .opens = Opening::always};
        Play play{world};
        MemoryBudget memory;
        const Survey survey{world, play.game, {}, {}, memory};
        Report report;
        list_unreachable(survey, 0, static_cast<int>(world.rooms.size()), report);
        const bool impossible = disproof(survey, {}, report).has_value();
        ruled_out += static_cast<int>(report.unreachable_items.size());

        for (int round = 0; round < 5; ++round) {
            play.state = new_game(play.game);
            for (const Input input : random_keys(random, 1500)) {
                const int played = play.state.room.stage;
                const TickEvent event = play.tap(input);
                const bool portal = event == TickEvent::portal || event == TickEvent::last_portal;
                if (portal && !survey.targets_in(played).back().possible)
                    FAIL("an impossible portal was taken");
                if (is_win(event) && impossible) FAIL("an impossible game was won");
                ways_out += portal || is_win(event) ? 1 : 0;
                if (is_win(event) || play.state.phase != Phase::playing) break;
                // A run that begins again after a death is surveyed only where that could change the verdict.
                if (!play.state.running && survey.node_of(play.state) == no_node)
                    FAIL("the player is where the survey never was");
                held += play.player().holding() ? 1 : 0;
                leaping += play.player().high ? 1 : 0;
                riding += LiveTerrain{play.game.stage(play.state), play.state.room}.lift_under(
                              play.player().at) != nullptr
                              ? 1
                              : 0;
                heard.bits |= play.state.cues.bits;
                for (const Spot& spot : report.unreachable_items) {
                    const Stage& stage = play.game.stages[play.game.stage_of(spot.room)];
                    for (int i = 0; i < std::ssize(stage.items); ++i) {
                        if (stage.items[i].item.cell == spot.cell &&
                            play.state.collected.test(stage.first_item + i))
                            FAIL("an unreachable item was collected");
                    }
                }
            }
            collected += play.game.item_count - play.state.items_left;
        }
    }
    // The rooms and the play were varied enough to tell.
    CHECK(collected > 100);
    CHECK(ruled_out > 50);
    CHECK(held > 1000);
    CHECK(ways_out > 5);
    CHECK(riding > 1000);
    CHECK(leaping > 1000);
    for (const Cue cue : {Cue::stomp, Cue::teleport, Cue::door, Cue::checkpoint, Cue::hurt}) {
        CAPTURE(cue);
        CHECK(heard.has(cue));
    }
}

TEST_CASE("Any world can be checked, whole or by room") {
    int routes = 0;
    for (int seed = 0; seed < 24; ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint64_t>(seed + 1000)};
        const World world =
            seed % 2 == 0 ? random_world(seed)
                          : random_rooms(random, static_cast<Preset>(seed % 3), Mechanics{seed % 4 == 1});
        if (world.rooms.empty()) continue;
        Checker checker{world};
        CHECK_FALSE(checker.check({}, {}, 2).summary.empty());
        // Each route is replayed before it is reported, and a bad one throws.
        for (const Room& room : world.rooms) routes += checker.check(room.id, {}, 2).route ? 1 : 0;
    }
    CHECK(routes > 0);
}

TEST_CASE("A mechanic that the checker cannot model makes it say unknown, and never impossible") {
    World world = one_room({"....*", "", "", "", "", "", ".M", floor_row});
    Room& room = world.rooms[0];
    room.guardians = {Ornament{.sprite = box_sprite}};
    room.triggers = {{.then = {SetFlag{}}}};
    Report report = Checker{world}.check({}, {}, 0);
    Game game{world};
    withdraw_unsafe_proofs(world, game, report);
    REQUIRE(report.verdict == Verdict::impossible);

    Stage& stage = game.stages[0];
    const std::array others{&stage.triggers[0].effects.other, &stage.triggers[0].needs.other,
                            &stage.guardians[0].abilities.other};
    *others[GENERATE(0, 1, 2)] = true;
    withdraw_unsafe_proofs(world, game, report);
    CHECK(report.verdict == Verdict::unknown);
    CHECK(report.unreachable_items.empty());
    CHECK_THAT(report.summary, says("cannot follow all that a"));
}
