#include <inkmine/check/check.hpp>
#include <inkmine/check/survey/survey.hpp>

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
        Checker checker{world};
        const Report report = checker.check({}, {}, 0);
        const Survey& survey = *checker.whole_survey();
        ruled_out += static_cast<int>(report.unreachable_items.size());

        for (int round = 0; round < 5; ++round) {
            play.state = new_game(play.game);
            for (const Input input : random_keys(random, 1500)) {
                const int played = play.state.room.stage;
                const TickEvent event = play.tap(input);
                const bool portal = event == TickEvent::portal || event == TickEvent::last_portal;
                if (portal && !survey.targets_in(played).back().possible)
                    FAIL("an impossible portal was taken");
                if (is_win(event) && report.verdict == Verdict::impossible)
                    FAIL("an impossible game was won");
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
