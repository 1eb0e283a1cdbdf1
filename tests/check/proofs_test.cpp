// The two proofs that go beyond the survey: that some item leaves no way on, and that every game is fatal.

#include <inkmine/base/files.hpp>
#include <inkmine/check/proof/proofs.hpp>

#include "check/reports.hpp"
#include "check/won_games.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

using namespace inkmine;
using namespace inkmine::check;
using namespace inkmine::test;

namespace {

/// A world's survey, for asking the proofs directly. A check asks them only when it finds no route.
struct Surveyed {
    const World& world;
    Game game{world};
    MemoryBudget memory;
    Survey survey{world, game, {}, {}, memory};
    Prospects prospects{survey, {}};

    explicit Surveyed(const World& surveyed) : world{surveyed} {}

    [[nodiscard]] Report explain_last_room(Question question) const {
        Report report;
        const int last = static_cast<int>(game.stages.size()) - 1;
        REQUIRE(on_the_only_way(game, find_self_contained(game), last));
        report.final = explain_room(world, survey, prospects, last, question, {}, report);
        return report;
    }
    [[nodiscard]] bool has_traps() const {
        return !Goal{survey, 0}.traps(prospects, new_game(game), {}).empty();
    }
};

}  // namespace

TEST_CASE("A game that is won by going through a portal still blinking is finishable") {
    const World world = case_world("false-impossible");
    const Recording recording =
        parse_recording(read_file(source_path("tests/data/cases/check/false-impossible.tsv"), 1000));
    REQUIRE(wins({world, recording.keys}));
    CHECK(is_win(follow(world, check_of(world))));
    const Report room = check_of(world, 1);
    CHECK(room.verdict == Verdict::unknown);
    CHECK_THAT(room.summary, says("still blinking"));
}

TEST_CASE("A room that kills however he comes in is still impossible when he has health") {
    World world = case_world("false-impossible");
    world.rooms[1].air = 4;
    const Report report = check_of(world);
    CHECK(report.verdict == Verdict::impossible);
    CHECK_THAT(report.summary, says("dies within 5 ticks"));
}

TEST_CASE("An item that a trigger can turn white is no trap, though he can also reach it") {
    World world = one_room({".......M", "......==", "", "", "", "..........*", "", "", "", floor_row},
                           Preset::manic_miner);
    world.tiles.push_back({.symbol = symbol('w'), .ink = Colour::white, .traits = {Trait::empty}});
    world.rooms[0].portal = Portal{.cell = {6, 5}, .sprite = {"box"}};
    CHECK(Surveyed{world}.has_traps());
    world.rooms[0].triggers = {
        {.when = {PlayerTouches{{{6, 3}}}}, .then = {SetTile{{{10, 11}}, symbol('w')}}}};
    CHECK_FALSE(Surveyed{world}.has_traps());
    CHECK(is_win(follow(world, check_of(world))));
}

TEST_CASE("No game that was won with its last health and air is proved fatal") {
    int needed_the_room_before = 0, proved = 0;
    for (int seed = 0; seed < 9; ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint64_t>(seed + 2000)};
        WonGame game = won_gauntlet(random, seed % 3 == 0 ? 2 : 1);
        REQUIRE(wins(game));
        const Report report = Surveyed{game.world}.explain_last_room(Question::room);
        CHECK(report.verdict != Verdict::impossible);
        needed_the_room_before += report.final ? 1 : 0;
        if (game.world.health > 1) continue;
        game.world.rooms[1].portal->cell.column += 2;
        proved +=
            Surveyed{game.world}.explain_last_room(Question::game).verdict == Verdict::impossible ? 1 : 0;
    }
    // The games were tight enough to tell.
    CHECK(needed_the_room_before > 0);
    CHECK(proved > 0);
}

TEST_CASE("No item of a cavern that was won is called a trap") {
    int won = 0, items = 0, trapped = 0;
    for (int seed = 0; seed < 18; ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint64_t>(seed + 3000)};
        WonGame game = won_cavern(random);
        if (!wins(game)) continue;
        Room& room = game.world.rooms[0];
        ++won;
        items += static_cast<int>(room.items.size());
        const Surveyed surveyed{game.world};
        CHECK(surveyed.survey.winnable);
        CHECK_FALSE(surveyed.has_traps());
        // With the portal back at the start, a drop that he took often has no way back.
        if (trapped > 0) continue;
        room.portal->cell = Cell::under(room.start->at);
        trapped += Surveyed{game.world}.has_traps() ? 1 : 0;
    }
    CHECK(won > 10);
    CHECK(items > 30);
    CHECK(trapped > 0);
}
