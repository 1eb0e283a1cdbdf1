#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/printable.hpp>
#include <inkmine/check/check.hpp>
#include <inkmine/platform/clock.hpp>
#include <inkmine/system/console.hpp>
#include <inkmine/world/file/layout.hpp>

#include "app/commands.hpp"
#include "app/progress_line.hpp"
#include "app/route_file.hpp"
#include "app/worlds.hpp"
#include "files/folder_listing.hpp"

namespace inkmine::app {
namespace {

using check::Report;
using check::Spot;
using file::json_string;
using file::Parts;

void print_text(const World& world, const Report& report, const std::optional<std::string>& route_file) {
    for (const Problem& warning : report.warnings) fmt::print("warning: {}\n", warning.message);
    const auto list = [&](const std::vector<Spot>& spots) {
        for (const Spot& spot : spots) {
            fmt::print("unreachable: {}: the {} at cell [{}, {}]\n", room_label(*world.find_room(spot.room)),
                       name_of(spot.what), spot.cell.column, spot.cell.row);
        }
    };
    list(report.unreachable_items);
    list(report.unreachable_exits);
    fmt::print("{}: {}\n", name_of(report.verdict), report.summary);
    if (route_file) fmt::print("Wrote {}\n", printable(*route_file));
}

void print_json(const Report& report, const std::optional<std::string>& route_file) {
    const auto place = [](std::optional<RoomId> room, std::optional<Cell> cell) {
        Parts parts;
        if (room) parts.add("room", std::to_string(number_of(*room)));
        if (cell) parts.add("cell", fmt::format("[{}, {}]", cell->column, cell->row));
        return parts;
    };
    const auto spots = [&](const std::vector<Spot>& list) {
        Parts parts;
        for (const Spot& spot : list) parts.add(place(spot.room, spot.cell).object());
        return parts.list(true);
    };
    Parts warnings, all;
    for (const Problem& warning : report.warnings) {
        Parts parts = place(warning.room, warning.cell);
        parts.add("message", json_string(warning.message));
        warnings.add(parts.object());
    }
    all.add("verdict", json_string(name_of(report.verdict)));
    all.add("summary", json_string(report.summary));
    if (report.route) all.add("ticks", std::to_string(report.route->keys.size()));
    if (route_file) all.add("route", json_string(*route_file));
    all.add("unreachable_items", spots(report.unreachable_items));
    all.add("unreachable_exits", spots(report.unreachable_exits));
    all.add("warnings", warnings.list(true));
    fmt::print("{}", file::indented(all.object(true)));
}

}  // namespace

int check_world(const CheckOptions& options) {
    const os::InterruptGuard interrupt;
    const Stopwatch time;
    ProgressLine progress{os::is_terminal(os::StandardStream::error)};
    check::Limits limits = check::Limits::of(Seconds{options.seconds});
    limits.interrupt = &interrupt.flag();
    limits.progress = [&](const std::string& text) {
        fmt::print(stderr, "{}", progress.show(time.elapsed(), text));
    };

    const World world = open_playable_world(options.world);
    limits.make_room_for(world.rooms.size());
    const Room* room = options.room ? &world.room_called(*options.room) : nullptr;
    if (options.routes) make_folder(to_path(*options.routes));

    Report report =
        check::Checker{world}.check(room != nullptr ? std::optional{room->id} : std::nullopt, limits);
    fmt::print(stderr, "{}", progress.clear());
    const std::vector<Problem> mistakes =
        room != nullptr ? room_problems(world, *room) : find_problems(world);
    report.warnings.insert(report.warnings.begin(), mistakes.begin(), mistakes.end());

    std::optional<std::string> route_file;
    if (options.routes) {
        const auto path = to_path(*options.routes) /
                          (room != nullptr ? fmt::format("room-{}.tsv", number_of(room->id)) : "game.tsv");
        protect_world(path, options.world);
        if (report.route) {
            write_route(path, world, *report.route, options.force);
            route_file = path_text(path);
        } else {
            remove_stale_route(path, world, report.verdict == check::Verdict::impossible);
        }
    }
    if (options.json) {
        print_json(report, route_file);
    } else {
        print_text(world, report, route_file);
    }
    return report.verdict == check::Verdict::finishable   ? 0
           : report.verdict == check::Verdict::impossible ? 1
                                                          : 3;
}

}  // namespace inkmine::app
