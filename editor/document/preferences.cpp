#include "editor/document/preferences.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/lines.hpp>
#include <inkmine/base/text.hpp>

namespace inkmine::editor {
namespace {

constexpr std::string_view file_name = "editor.txt", scale_key = "interface-percent";

constexpr std::array<std::pair<std::string_view, bool Preferences::*>, 10> switches{{
    {"find-routes", &Preferences::find_routes},
    {"muted", &Preferences::muted},
    {"problems", &Preferences::problems},
    {"room-grid", &Preferences::room_grid},
    {"cell-types", &Preferences::cell_types},
    {"jump-arcs", &Preferences::jump_arcs},
    {"reach", &Preferences::reach},
    {"camera", &Preferences::camera},
    {"art-grid", &Preferences::art_grid},
    {"onion-skin", &Preferences::onion_skin},
}};

void take(Preferences& preferences, std::string_view key, std::string_view value) {
    for (const auto& [name, member] : switches) {
        if (key == name && (value == "on" || value == "off")) preferences.*member = value == "on";
    }
    for (const int percent : interface_percents) {
        if (key == scale_key && value == std::to_string(percent)) preferences.interface_percent = percent;
    }
}

}  // namespace

Preferences Preferences::load(const std::filesystem::path& settings) {
    Preferences preferences;
    if (settings.empty()) return preferences;
    try {
        const std::string text = lower_case(read_file(settings / file_name, std::size_t{1} << 16));
        for (std::string_view rest = without_mark(text); !rest.empty();) {
            const auto [key, value] = key_and_value(take_line(rest));
            take(preferences, key, value);
        }
    } catch (const Error&) {
        // There is no file until something is changed.
    }
    return preferences;
}

void Preferences::save(const std::filesystem::path& settings) const {
    if (settings.empty()) return;
    std::string text;
    for (const auto& [name, member] : switches)
        text += fmt::format("{} = {}\n", name, this->*member ? "on" : "off");
    if (interface_percent != 0) text += fmt::format("{} = {}\n", scale_key, interface_percent);
    try {
        write_file(settings / file_name, text);
    } catch (const Error&) {
        // They still hold until the editor closes.
    }
}

}  // namespace inkmine::editor
