#include "exporter/marks.hpp"

#include <inkmine/base/files.hpp>

#include "player/storage/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace inkmine::exporter {
namespace {

// No file's name has a slash, so these cannot be taken for a file's mark.
std::string title_mark(const World& world) {
    return file_mark("/title", player::quoted_word(world.name) + player::quoted_word(world.author));
}
std::string room_mark(const Room& room) {
    return file_mark("/room", room.name);
}

}  // namespace

std::string file_mark(std::string_view name, std::string_view contents) {
    return player::digest(fmt::format("{}/{}", name, contents)) + ' ';
}

std::string source_mark(const std::filesystem::path& source) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(source, ignored)) return "";
    return file_mark("", path_text(std::filesystem::canonical(source, ignored)));
}

std::string world_marks(const World& world) {
    constexpr std::size_t most_rooms = 256;
    std::string marks = title_mark(world);
    for (std::size_t index = 0; index < std::min(world.rooms.size(), most_rooms); ++index)
        marks += room_mark(world.rooms[index]);
    return marks;
}

bool has_mark(std::string_view marks, std::string_view mark) {
    return !mark.empty() && marks.find(mark) != std::string_view::npos;
}

bool marks_version_of(std::string_view marks, const World& world, const std::filesystem::path& source) {
    const std::array agreements{
        has_mark(marks, title_mark(world)), has_mark(marks, source_mark(source)),
        std::ranges::any_of(world.rooms, [&](const Room& room) { return has_mark(marks, room_mark(room)); })};
    return std::ranges::count(agreements, true) >= 2;
}

}  // namespace inkmine::exporter
