// A web game is the runtime's page (see web/make_page.py) with its slots filled, and then a comment of marks.

#include <inkmine/base/error.hpp>
#include <inkmine/base/file_name.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/formats/png.hpp>

#include "exporter/game_files.hpp"
#include "exporter/icon.hpp"
#include "exporter/marks.hpp"
#include "exporter/packing.hpp"
#include "exporter/read_me.hpp"

namespace inkmine::exporter {
namespace {

constexpr std::string_view marks_start = "<!-- inkmine-page 1 ", marks_end = "-->\n";

/// Text that stays text in an element or a quoted attribute.
std::string html_text(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        const bool special = std::string_view{"&<>\"'"}.find(letter) != std::string_view::npos;
        escaped += special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    return escaped;
}

/// Fills each slot of this name, and returns whether there was one. `text` must hold no slot.
bool fill_slots(std::string& page, std::string_view name, std::string_view text) {
    const std::string slot = fmt::format("<!--{}-->", name);
    bool found = false;
    for (std::size_t at = page.find(slot); at != std::string::npos; at = page.find(slot, at + text.size())) {
        page.replace(at, slot.size(), text);
        found = true;
    }
    return found;
}

}  // namespace

std::vector<ExportFile> page_files(const GameParts& parts) {
    constexpr int icon_side = 64;
    std::string page = read_file(parts.runtime, max_runtime_bytes);
    const bool whole =
        page.ends_with("</html>\n") && fill_slots(page, "name", html_text(title_line(parts.world))) &&
        fill_slots(page, "icon",
                   "data:image/png;base64," + base64(encode_png(icon_of(parts.world, icon_side)))) &&
        fill_slots(page, "data", base64(deflated(parts.world_text)));
    if (!whole) fail("{}: this is not a whole web runtime", path_text(parts.runtime));

    const std::string zip_name = file_stem_for(parts.world.name) + "-web.zip";
    page += fmt::format("{}{}{}{}{}{}{}", marks_start, file_mark(page_name, page), file_mark(page_name),
                        file_mark(zip_name), source_mark(parts.source), world_marks(parts.world), marks_end);
    return {{zip_name, zipped({{page_name, page}})}, {page_name, page}};
}

std::optional<std::string> marks_of_page(const std::filesystem::path& file) {
    if (file.extension() != ".html" || !std::filesystem::is_regular_file(file)) return {};
    const std::string page = read_file(file, max_runtime_bytes);
    const std::size_t start = page.rfind(marks_start);
    if (start == std::string::npos || page.find(marks_end, start) != page.size() - marks_end.size())
        return {};
    std::string marks = page.substr(start);
    if (!has_mark(marks, file_mark(page_name, std::string_view{page}.substr(0, start)))) return {};
    return marks;
}

}  // namespace inkmine::exporter
