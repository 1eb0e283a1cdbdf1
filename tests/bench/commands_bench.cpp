// The time and memory that each command of the real program takes, and how they grow. Linux only.
//
// A time runs from the program's start to its end, and memory is its peak resident size. On the worlds of
// worlds.hpp, `replay` plays ten seconds of keys. `check` stops at its time limit, so its row shows whether
// it keeps to that; check_bench.cpp times its verdicts.
#include <inkmine/game/recording.hpp>
#include <inkmine/world/world_file.hpp>

#include "process.hpp"
#include "samples/demos.hpp"
#include "support/folders.hpp"
#include "worlds.hpp"

namespace {

using namespace inkmine;
using namespace inkmine::bench;
using Arguments = std::vector<std::string>;

/// A table of times and one of memory, for commands that run in one folder.
class Costs {
public:
    Costs(const test::ScratchFolder& folder, const std::vector<Column>& columns)
        : folder_{folder}, time_{"Time, ms", columns, 5}, memory_{"Peak memory, MB", columns, 1} {}

    /// Takes the best of three runs, or of fewer once half a second has gone.
    void add(std::string_view row, std::size_t column, Arguments arguments, Cost limit) {
        const bool gives_verdict = arguments[0] == "check";
        arguments.insert(arguments.begin(), INKMINE_PROGRAM);
        const Launch launch{arguments, folder_.path(), "",
                            gives_verdict ? std::vector{0, 1, 3} : std::vector{0}};
        const Stopwatch time;
        Cost best = cost_of(launch);
        for (int runs = 1; runs < 3 && time.elapsed() < Seconds{0.5}; ++runs)
            best.milliseconds = std::min(best.milliseconds, cost_of(launch).milliseconds);
        time_.add(row, column, best.milliseconds, limit.milliseconds);
        memory_.add(row, column, best.megabytes, limit.megabytes);
    }

    void print(Report& report) const {
        time_.print(report);
        memory_.print(report);
    }

private:
    const test::ScratchFolder& folder_;
    Table time_, memory_;
};

/// The player shuffles and jumps near the start, so that the game never ends.
void write_recording(const std::filesystem::path& path, int seconds) {
    constexpr std::array<std::string_view, 4> keys{"R", "L", "-", "J"};
    std::string text = "keys\n";
    for (int tick = 0; tick < seconds * ticks_per_second; ++tick)
        text += fmt::format("{}\n", keys[tick / 2 % 4]);
    write_file(path, text);
}

void time_worlds(Report& report, const test::ScratchFolder& folder) {
    const std::vector<Subject> all = subjects();
    const std::string world = "timed.world.json";
    write_recording(folder / "keys.tsv", 10);
    Costs costs{folder, columns_of(all)};
    for (std::size_t i = 0; i < all.size(); ++i) {
        save_world(all[i].make(), folder / world);
        costs.add("render", i, {"render", world, "-o", "out.png"}, {1000, 200});
        costs.add("render --map", i, {"render", world, "--map", "-o", "out.png"}, {2000, 400});
        costs.add("replay", i, {"replay", world, "keys.tsv"}, {1000, 200});
        costs.add("replay --gif", i, {"replay", world, "keys.tsv", "--gif", "out.gif"}, {2000, 200});
        costs.add("export", i, {"export", world, "-o", fmt::format("game-{}", i)}, {2000, 400});
        costs.add("check --seconds 1", i, {"check", world, "--seconds", "1"}, {2000, 1000});
    }
    costs.print(report);
}

void time_recordings(Report& report, const test::ScratchFolder& folder) {
    Costs costs{folder, {{"36 s"}, {"6 min", true}, {"1 hour", true}}};
    std::size_t column = 0;
    for (const int seconds : {36, 360, 3600}) {
        write_recording(folder / "keys.tsv", seconds);
        costs.add("replay", column, {"replay", "lantern-lane", "keys.tsv"}, {100, 50});
        costs.add("replay --trace", column, {"replay", "lantern-lane", "keys.tsv", "--trace"}, {500, 50});
        if (seconds < 3600)
            costs.add("replay --gif", column, {"replay", "lantern-lane", "keys.tsv", "--gif", "out.gif"},
                      {10'000, 50});
        ++column;
    }
    costs.print(report);
}

void time_others(Report& report, const test::ScratchFolder& folder) {
    Costs costs{folder, {{"worst"}}};
    constexpr Cost quick{100, 50};
    costs.add("new", 0, {"new", "new.world.json", "--force"}, quick);
    costs.add("schema", 0, {"schema"}, quick);
    for (const char* game : {"manic-miner/inkmine-caverns.sna", "jet-set-willy/rooms.sna"})
        costs.add("import", 0,
                  {"import", path_text(classics_folder() / game), "-o", "new.world.json", "--force"}, quick);
    for (const Demo& demo : all_demos())
        costs.add("demo --frame 100 -o", 0,
                  {"demo", std::string{demo.name}, "--frame", "100", "-o", "out.png"}, {500, 200});
    costs.print(report);
}

void measure(Report& report) {
    const test::ScratchFolder folder;
    time_worlds(report, folder);
    time_recordings(report, folder);
    time_others(report, folder);
}

}  // namespace

int main() {
    return run(measure);
}
