// Times `step` over the measured traces, and the import of their images.
//
// Each tick draws its picture, but no checksum is taken. The figure is the median of half a second's passes
// over all the traces, on one core.

#include <inkmine/base/files.hpp>
#include <inkmine/game/recording.hpp>
#include <inkmine/import/import.hpp>
#include <inkmine/platform/clock.hpp>
#include <inkmine/world/world_file.hpp>

#include "bench/measure.hpp"

#include <deque>

namespace inkmine::bench {
namespace {

struct Run {
    const Game* game;
    GameState start;
    std::vector<Input> keys;
};

void measure(Report& report) {
    std::deque<Game> games;
    std::vector<Run> runs;
    for (const char* name :
         {"manic-miner/inkmine-caverns.sna", "jet-set-willy/rooms.sna", "jet-set-willy/ending.sna"}) {
        const std::filesystem::path image = classics_folder() / name;
        World world;
        const double import_time = median_seconds(
            [&] { world = parse_world(world_text(import_game(read_file(image, 1 << 20), name).world)); });
        report.at_most(fmt::format("import {}, write and reread", path_text(image.filename())),
                       import_time * 1000, 100, "ms");

        const Game& game = games.emplace_back(world);
        for (const auto& entry : std::filesystem::directory_iterator{image.parent_path()}) {
            if (!read_file(entry.path(), 1 << 20).starts_with("# image: " + path_text(image.filename())))
                continue;
            Recording recording = load_recording(entry.path());
            runs.push_back({&game, start_of(recording, world, game), std::move(recording.keys)});
        }
    }

    std::size_t ticks = 0;
    for (const Run& run : runs) ticks += run.keys.size();
    Canvas picture;
    GameState state;
    const double time = median_seconds([&] {
        for (const Run& run : runs) {
            state = run.start;
            for (const Input input : run.keys) step(*run.game, state, input, picture);
        }
    });
    report.at_least(fmt::format("step, over {} traces of {} ticks", runs.size(), ticks),
                    static_cast<double>(ticks) / time / 1e6, 4, "million ticks/s");
}

}  // namespace
}  // namespace inkmine::bench

int main() {
    return inkmine::bench::run(inkmine::bench::measure);
}
