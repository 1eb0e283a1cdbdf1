// How the editor's speed and undo records grow with the world, and what it costs when idle. Linux only.
//
// The real editor runs in a hidden 1280×720 window and is worked with SDL events. Its route check is on, and
// takes one core for much of the larger world's run.
//
// Opening is the median of five runs from reading the file, through making the window, to the first rendered
// frame. A frame is one pointer move or Ctrl+Z, every layout pass and thumbnail that it causes, and one
// render waited to its end, without a swap. An undo record is the growth of the heap over many edits of one
// cell. Idle is the process's CPU time in the real main loop, once the route check is over.
#include <inkmine/base/error.hpp>
#include <inkmine/gl/context.hpp>
#include <inkmine/world/world_file.hpp>

#include "editor/document/rooms/reshaping.hpp"
#include "editor/driver.hpp"
#include "measure.hpp"
#include "worlds.hpp"

#include <SDL_events.h>
#include <malloc.h>

#include <ctime>
#include <thread>

namespace {

using namespace inkmine;
using bench::Report;
using test::Driver;

constexpr std::array room_counts{20, 1000};
constexpr int rounds = 5, frames_per_round = 30;

editor::ShellOptions options(const test::ScratchFolder& folder) {
    return {.window_size = Size{1280, 720}, .scale = 1, .hidden = true, .settings = folder.path()};
}

/// Reading a pixel waits for the driver to finish.
void render(editor::Shell& shell) {
    shell.render();
    (void)gl::read_window({1, 1});
}

double seconds_to_open(const World& world) {
    const test::ScratchFolder folder;
    const auto path = folder / "generated.world.json";
    save_world(world, path);
    Report::figure(fmt::format("File of {} rooms", world.rooms.size()),
                   static_cast<double>(std::filesystem::file_size(path)) / 1e6, "MB");
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        const Stopwatch time;
        editor::Shell shell{load_world(path), path, options(folder)};
        shell.update({});
        render(shell);
        times.push_back(time.elapsed().count());
    }
    return bench::median(times);
}

using Times = std::map<std::string, std::vector<double>>;

void time_frames(Driver& driver, std::vector<double>& times, auto&& input) {
    for (int frame = 0; frame < frames_per_round; ++frame) {
        const Stopwatch time;
        input(frame);
        render(driver.shell());
        times.push_back(time.elapsed().count() * 1000);
    }
}

void time_painting(Driver& driver, Times& times) {
    const Room before = driver.room();
    const auto choose_brush_for = [&](Cell cell) {
        driver.editor().set_brush(std::ranges::find_if(before.tiles, [&](const Tile& tile) {
                                      return tile.symbol != driver.room().cells[cell].tile;
                                  })->symbol);
    };
    for (int column = 1; column <= frames_per_round; ++column) {
        choose_brush_for({column, 3});
        driver.click(driver.at({column, 3}));
    }
    if (driver.room() == before) fail("the pencil painted nothing");
    time_frames(driver, times["Undoing"], [&](int) { driver.control(Key::z); });
    if (driver.room() != before) fail("undoing did not restore the room");

    driver.move(driver.at({0, 5}));
    driver.press();
    time_frames(driver, times["Painting"], [&](int frame) { driver.move(driver.at({frame + 1, 5})); });
    driver.release();
}

void time_panning(Driver& driver, std::vector<double>& times, int pixels_per_frame) {
    const Point from = driver.middle("map");
    driver.move(from);
    driver.press(PointerButton::middle);
    time_frames(driver, times, [&](int frame) {
        const int distance = pixels_per_frame * std::min(frame + 1, frames_per_round - frame - 1);
        driver.move(from + Point{distance, distance / 2});
    });
    driver.release(PointerButton::middle);
}

void time_round(const World& world, Times& times) {
    Driver driver{world};
    driver.editor().set_find_routes(true);
    render(driver.shell());
    time_painting(driver, times);
    driver.tap(Key::f3);
    if (!driver.shows("map/room/0") || !driver.shows(fmt::format("map/room/{}", world.rooms.size() - 1)))
        fail("the whole map is not in view");
    time_panning(driver, times["Panning the whole map"], 2);
    driver.wheel(20);
    time_panning(driver, times["Panning the map, zoomed in"], 24);
}

/// Paints and pans near the start of a room that is as large as can be, and full of scenery.
void time_largest_room(World world, Times& times) {
    const Grid screen = world.rooms[0].cells;
    editor::Edit edit{world};
    editor::resize_room(edit, RoomId{},
                        {{0, Grid::max_columns - Grid::columns, 0, Grid::max_rows - Grid::rows}});
    Grid& cells = world.rooms[0].cells;
    cells.area().for_each([&](Cell cell) {
        cells[cell] = screen[{cell.column % Grid::columns, cell.row % Grid::rows}];
    });
    Driver driver{world};
    driver.editor().set_find_routes(true);
    render(driver.shell());
    time_painting(driver, times);
    const Point from = driver.middle("view");
    driver.move(from);
    driver.press(PointerButton::middle);
    time_frames(driver, times["Panning"], [&](int frame) {
        driver.move(from - Point{12 * frame, 6 * frame});
    });
}

double bytes_per_undo_record(const World& world) {
    constexpr int edits = 4096;
    const auto heap = [] {
        const auto used = mallinfo2();
        return static_cast<double>(used.uordblks + used.hblkhd);
    };
    editor::Document document{world};
    const double before = heap();
    for (int i = 0; i < edits; ++i) {
        document.edit("paint", [&](editor::Edit& edit) {
            TileSymbol& tile = edit.room(RoomId{}).cells[{i % Grid::columns, 3}].tile;
            tile = symbol(tile == symbol('#') ? '.' : '#');
        });
    }
    return (heap() - before) / edits;
}

/// The percentage of one core that the real main loop uses, once its previews have stopped moving.
double idle_percent(const World& world) {
    // The route checker may work on a newly opened world for a while.
    constexpr Seconds settling = editor::BackgroundCheck::longest + Seconds{3}, watched{5};
    const test::ScratchFolder folder;
    const auto path = folder / "generated.world.json";
    save_world(world, path);
    editor::Shell shell{world, path, options(folder)};
    std::clock_t used = 0;
    std::thread watcher{[&] {
        std::this_thread::sleep_for(settling);
        const std::clock_t before = std::clock();
        std::this_thread::sleep_for(watched);
        used = std::clock() - before;
        SDL_Event quit{.type = SDL_QUIT};
        SDL_PushEvent(&quit);
    }};
    run_loop(shell);
    watcher.join();
    return 100.0 * static_cast<double>(used) / CLOCKS_PER_SEC / watched.count();
}

void measure(Report& report) {
    const World small = bench::grid_world(room_counts[0]), large = bench::grid_world(room_counts[1]);
    const auto compare = [&](std::string_view what, double in_small, double in_large, std::string_view unit,
                             double ratio) {
        Report::figure(fmt::format("{}, {} rooms", what, room_counts[0]), in_small, unit);
        Report::figure(fmt::format("{}, {} rooms", what, room_counts[1]), in_large, unit);
        report.at_most(fmt::format("{}, ratio", what), in_large / in_small, ratio, "×");
    };
    Report::figure(fmt::format("Opening {} rooms", room_counts[0]), seconds_to_open(small), "s");
    report.at_most(fmt::format("Opening {} rooms", room_counts[1]), seconds_to_open(large), 1, "s");

    // The worlds take turns, so that other load on the machine falls on both.
    Times small_times, large_times, room_times;
    for (int round = 0; round < rounds; ++round) {
        time_round(small, small_times);
        time_round(large, large_times);
        time_largest_room(small, room_times);
    }
    for (const auto& [what, times] : small_times)
        compare(what, bench::median(times), bench::median(large_times[what]), "ms", 2);

    for (const auto& [what, times] : room_times)
        report.at_most(what + " in a 256×64 room", bench::median(times), 33, "ms");

    compare("Undo record of one cell", bytes_per_undo_record(small), bytes_per_undo_record(large), "bytes",
            1.1);
    report.at_most(fmt::format("Idle with {} rooms", room_counts[1]), idle_percent(large), 1, "% of a core");
}

}  // namespace

int main() {
    return bench::run(measure);
}
