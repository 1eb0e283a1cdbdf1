#include "app/route_file.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/lines.hpp>
#include <inkmine/base/printable.hpp>
#include <inkmine/formats/output_file.hpp>
#include <inkmine/world/world_file.hpp>

#include "player/storage/words.hpp"

namespace inkmine::app {
namespace {

namespace fs = std::filesystem;

/// A route's first line is `route_mark` and then `world_mark`. `body` is the rest of the file.
std::string route_mark(std::string_view body) {
    return fmt::format("# found by inkmine check: route {}", player::digest(body));
}
std::string world_mark(const World& world) {
    return fmt::format(", world {}", player::digest(world_text(world)));
}

bool is_unedited_route(std::string_view text) {
    const std::string_view first_line = take_line(text);
    return first_line.starts_with(route_mark(text));
}

/// Empty if there is no such file, or it is too large to be a route.
std::string text_at(const fs::path& path) {
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored) || fs::file_size(path, ignored) > max_recording_bytes) return {};
    return read_file(path, max_recording_bytes);
}

}  // namespace

void write_route(const fs::path& path, const World& world, const Recording& route, bool force) {
    const std::string body = recording_text(route), old = force ? "" : text_at(path);
    check_output(path, OutputKind::recording, force || old == body || is_unedited_route(old));
    write_file(path, route_mark(body) + world_mark(world) + '\n' + body);
}

void remove_stale_route(const fs::path& path, const World& world, bool impossible) {
    const std::string old = text_at(path), name = printable(path_text(path));
    if (old.empty()) return;
    if (!is_unedited_route(old))
        return fmt::print(stderr, "Left {} alone: it is not a route from this check\n", name);
    if (std::string_view rest = old; !impossible && take_line(rest).ends_with(world_mark(world))) return;
    std::error_code error;
    fs::remove(path, error);
    if (error) fail("{}: cannot remove this old route: {}", path_text(path), error.message());
    fmt::print(stderr, "Removed the old route {}\n", name);
}

}  // namespace inkmine::app
