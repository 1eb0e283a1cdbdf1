// The time from starting the real program to its first frame, beyond that for an empty window. Linux only.
//
// The program runs with first_frame.cpp preloaded. A figure is the median of five runs, less the median of
// five runs of build/empty-window. The rows with no shader cache are single runs in which Mesa must compile
// every shader, as it does once after installing. The whole world file is read before the first frame, so the
// time grows with its size.
#include <inkmine/world/world_file.hpp>

#include "files/recent_files.hpp"
#include "process.hpp"
#include "support/folders.hpp"
#include "worlds.hpp"

namespace {

using namespace inkmine;
using namespace inkmine::bench;
using Arguments = std::vector<std::string>;

constexpr int rounds = 5;
constexpr double target = 100;

double to_first_frame(const test::ScratchFolder& folder, const Arguments& arguments) {
    return cost_of({arguments, folder.path(), FIRST_FRAME_LIBRARY}).milliseconds;
}

/// The two take turns, so that other load on the machine falls on both.
double beyond_empty_window(const test::ScratchFolder& folder, Arguments arguments) {
    arguments.insert(arguments.begin(), INKMINE_PROGRAM);
    std::vector<double> ours, empty;
    for (int round = 0; round < rounds; ++round) {
        ours.push_back(to_first_frame(folder, arguments));
        empty.push_back(to_first_frame(folder, {EMPTY_WINDOW_PROGRAM}));
    }
    return median(ours) - median(empty);
}

void time_first_ever_runs() {
    for (const auto& [what, arguments] : {std::pair{"An empty window", Arguments{EMPTY_WINDOW_PROGRAM}},
                                          {"The menu", {INKMINE_PROGRAM}},
                                          {"The editor", {INKMINE_PROGRAM, "edit"}}}) {
        const test::ScratchFolder folder;
        Report::figure(fmt::format("{}, whole time with no shader cache", what),
                       to_first_frame(folder, arguments), "ms");
    }
}

void time_growth(Report& report, const test::ScratchFolder& folder) {
    Table table{"Beyond an empty window, ms", {{"3"}, {"100"}, {"1,000", true}}, 20};
    std::size_t column = 0;
    for (const int rooms : {3, 100, 1000}) {
        const std::string name = fmt::format("{}.world.json", rooms);
        save_world(grid_world(rooms), folder / name);
        for (const char* command : {"play", "edit"}) {
            const double time = beyond_empty_window(folder, {command, name});
            // The largest is a file of 20 MB, and has the target for opening one.
            if (rooms < 1000)
                report.at_most(fmt::format("{}, {} rooms", command, rooms), time, target, "ms more");
            table.add(command, column, time, 1000);
        }
        ++column;
    }
    table.print(report);
}

void measure(Report& report) {
    time_first_ever_runs();
    const test::ScratchFolder folder;
    std::vector<double> empty(rounds);
    std::ranges::generate(empty, [&] { return to_first_frame(folder, {EMPTY_WINDOW_PROGRAM}); });
    Report::figure("An empty window", median(empty), "ms");

    const auto judge = [&](std::string_view what, const Arguments& arguments) {
        report.at_most(what, beyond_empty_window(folder, arguments), target, "ms more");
    };
    judge("The menu", {});
    judge("edit", {"edit"});
    for (const char* sample : {"down-tools", "crumbleigh-hall", "last-post"}) {
        for (const char* command : {"play", "edit"})
            judge(fmt::format("{} {}", command, sample), {command, sample});
    }
    save_world(grid_world(1000), folder / "recent.world.json");
    RecentFiles{folder / "inkmine"}.add(folder / "recent.world.json");
    judge("The menu, with 1,000 rooms among the recent files", {});
    time_growth(report, folder);
}

}  // namespace

int main() {
    return run(measure);
}
