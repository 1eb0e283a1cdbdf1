#include "editor/document/files/preferences.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/lines.hpp>
#include <inkmine/base/settings_edit.hpp>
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

/// There is no file until something is changed.
std::string read_preferences(const std::filesystem::path& settings) {
    std::error_code ignored;
    const std::filesystem::path file = settings / file_name;
    return std::filesystem::is_regular_file(file, ignored) ? read_file(file, std::size_t{1} << 16) : "";
}

Preferences parse_preferences(std::string_view text) {
    Preferences preferences;
    for (text = without_mark(text); !text.empty();) {
        const auto [key, value] = key_and_value(take_line(text));
        take(preferences, key, lower_case(value));
    }
    return preferences;
}

std::string preferences_text(const Preferences& preferences) {
    std::string text;
    for (const auto& [name, member] : switches)
        text += fmt::format("{} = {}\n", name, preferences.*member ? "on" : "off");
    if (preferences.interface_percent != 0)
        text += fmt::format("{} = {}\n", scale_key, preferences.interface_percent);
    return text;
}

}  // namespace

Preferences Preferences::load(const std::filesystem::path& settings) {
    if (settings.empty()) return {};
    try {
        return parse_preferences(read_preferences(settings));
    } catch (const Error&) {
        return {};
    }
}

void Preferences::save(const std::filesystem::path& settings) const {
    if (settings.empty()) return;
    try {
        const std::string file = read_preferences(settings);
        write_file(settings / file_name,
                   edit_settings(file, preferences_text(parse_preferences(file)), preferences_text(*this)));
    } catch (const Error&) {
        // They still hold until the editor closes.
    }
}

}  // namespace inkmine::editor
