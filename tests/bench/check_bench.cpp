// Times the route checker on the measured caverns and on generated rooms.
//
// Each figure is one run, with the warnings and the replay of the route included. A mansion's rooms lie in a
// row, each with five tiers of ledges, four guardians and four items (tests/check/puzzles.cpp).

#include <inkmine/check/check.hpp>
#include <inkmine/import/import.hpp>

#include "bench/measure.hpp"
#include "check/puzzles.hpp"
#include "samples/samples.hpp"

#include <sys/resource.h>

#include <cmath>

namespace inkmine::bench {
namespace {

using check::Verdict;
using test::crumbling_cavern;
using test::mansion;

struct Timed {
    check::Report report;
    double milliseconds = 0;
};

/// From the loaded world to the verdict, with nothing known beforehand.
Timed time_check(const World& world, std::optional<RoomId> room = {}) {
    const Stopwatch time;
    check::Report report = check::Checker{world}.check(room, check::Limits::of(Seconds{30}));
    return {std::move(report), time.elapsed().count() * 1000};
}

void time_caverns(Report& report, std::string_view what, const std::vector<Timed>& runs,
                  std::optional<double> median_target) {
    std::vector<double> times;
    int routed = 0;
    for (const Timed& run : runs) {
        times.push_back(run.milliseconds);
        if (run.report.verdict != Verdict::finishable) fmt::print("{}\n", run.report.summary);
        routed += run.report.verdict == Verdict::finishable ? 1 : 0;
    }
    report.at_least(fmt::format("{}: routed", what), routed, static_cast<double>(runs.size()), "caverns");
    report.at_most(fmt::format("{}: slowest", what), *std::ranges::max_element(times), 1000, "ms");
    if (median_target)
        return report.at_most(fmt::format("{}: median", what), median(times), *median_target, "ms");
    Report::figure(fmt::format("{}: median", what), median(times), "ms");
}

void time_game(Report& report, std::string_view what, const World& world, Verdict expected, double target) {
    const Timed run = time_check(world);
    report.at_most(fmt::format("{}: {}", what, name_of(run.report.verdict)),
                   run.report.verdict == expected ? run.milliseconds : HUGE_VAL, target, "ms");
}

void measure(Report& report) {
    World caverns =
        import_game(read_file(classics_folder() / "manic-miner/inkmine-caverns.sna", max_import_bytes),
                    "caverns.sna")
            .world;
    std::vector<Timed> runs;
    for (const Room& room : caverns.rooms) runs.push_back(time_check(caverns, room.id));
    report.at_most(fmt::format("cavern 16: {}", name_of(runs[16].report.verdict)),
                   runs[16].report.verdict == Verdict::finishable ? HUGE_VAL : runs[16].milliseconds, 30'000,
                   "ms");
    runs.erase(runs.begin() + 16);
    time_caverns(report, "measured caverns", runs, 100);

    runs.clear();
    for (int seed = 0; seed < 20; ++seed) runs.push_back(time_check(crumbling_cavern(seed), RoomId{0}));
    time_caverns(report, "crumbling caverns", runs, {});

    caverns.rooms.erase(caverns.rooms.begin() + 16);
    time_game(report, "game of 19 caverns", caverns, Verdict::finishable, 20'000);
    time_game(report, "mansion of 20 rooms", mansion(20), Verdict::finishable, 20'000);
    World sixty = mansion(60);
    time_game(report, "mansion of 60 rooms", sixty, Verdict::finishable, 30'000);
    Area{{0, 0}, 3, 3}.for_each([&](Cell cell) { sixty.rooms[41].cells[cell].tile = symbol('#'); });
    sixty.rooms[41].items.push_back({{0, 0}, {"gem"}});
    time_game(report, "the same with an unreachable item", sixty, Verdict::impossible, 2000);

    for (const char* name : {"down-tools", "crumbleigh-hall", "last-post"})
        time_game(report, name, find_sample(name).value_or(World{}), Verdict::finishable, 20'000);

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    report.at_most("peak memory", static_cast<double>(usage.ru_maxrss) / 1024, 1000, "MB");
}

}  // namespace
}  // namespace inkmine::bench

int main() {
    return inkmine::bench::run(inkmine::bench::measure);
}
