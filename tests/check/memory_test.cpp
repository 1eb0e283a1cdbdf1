#include <inkmine/check/memory.hpp>

#include "check/puzzles.hpp"
#include "check/reports.hpp"
#include "support/catch.hpp"

using namespace inkmine;
using namespace inkmine::check;
using namespace inkmine::test;

TEST_CASE("A budget counts containers and reservations together, and refuses what does not fit") {
    MemoryBudget memory{1000};
    {
        Reservation reserved{memory};
        reserved.add(400);
        std::pmr::vector<char> bytes(400, &memory);
        CHECK(memory.left() <= 200);
        CHECK_THROWS_AS(reserved.add(201), MemoryCapReached);
        CHECK_THROWS_AS(bytes.reserve(401), MemoryCapReached);
    }
    CHECK(memory.left() == 1000);
}

TEST_CASE("Under any memory cap the answer is unknown, or else the same route") {
    const World world = crumbling_cavern(1);
    Checker checker{world};
    // One checker for them all, so what it could not do under a small cap must not hold it back later. The
    // second time round it has its survey, so it is the search that runs out.
    for (const char* stopped_while : {"finding where the player can go", "the best try got stuck"}) {
        std::string summaries;
        Report report;
        for (std::size_t cap = 1000; report.verdict == Verdict::unknown; cap += cap / 8) {
            REQUIRE(cap < 200'000'000);
            report = checker.check({}, {.threads = 3, .most_bytes = cap}, 400);
            CHECK(report.final);
            if (report.verdict == Verdict::unknown) CHECK_THAT(report.summary, says("memory cap"));
            summaries += report.summary;
        }
        CHECK((report.route == check_of(world).route));
        CHECK_THAT(summaries, says(stopped_while));
    }
}

TEST_CASE("What triggers make the checker hold counts against the memory cap") {
    World world = case_world("memory-one-room");
    const Limits limits{.most_bytes = 2'000'000};
    // The world's own triggers change cells in many ways. These others can fire in many places.
    if (GENERATE(false, true)) world.rooms[0].triggers.assign(max_triggers, {.then = {SetFlag{}}});
    const Report report = Checker{world}.check({}, limits);
    CHECK(report.verdict == Verdict::unknown);
    CHECK_THAT(report.summary, says("memory cap"));
    world.rooms[0].triggers.clear();
    CHECK(Checker{world}.check({}, limits).verdict == Verdict::impossible);
}

TEST_CASE("The system running out of memory gives unknown, and the checker can be asked again") {
    const World world = mansion(2);
    const std::string during = GENERATE("surveying", "routing");
    Checker checker{world};
    const auto run_out = [&](const std::string& progress) {
        if (progress.starts_with(during)) throw std::bad_alloc{};
    };
    const Report report = checker.check({}, {.progress = run_out});
    CHECK(report.verdict == Verdict::unknown);
    CHECK_THAT(report.summary, says("the system's memory ran out"));
    Limits more;
    more.most_bytes *= 2;
    CHECK(checker.check({}, more).verdict == Verdict::finishable);
}

TEST_CASE("Rooms share one copy of each tile, which outlives the game that was copied") {
    World world = one_room({"M.", floor_row});
    add_room(world, {"==", floor_row});
    add_room(world, {floor_row}).tiles = {{.symbol = symbol('#'), .traits = {Trait::deadly}}};
    const Game game = [&] {
        const Game first{world};
        return Game{first};
    }();
    const auto wall = [&](int stage) {
        return &game.stages[stage].tiles[game.stages[stage].tile_index(symbol('#'))];
    };
    CHECK(wall(0) == wall(1));
    CHECK(wall(0)->traits.has(Trait::wall));
    CHECK(wall(2)->traits.has(Trait::deadly));
}
