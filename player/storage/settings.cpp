#include "player/storage/settings.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/lines.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/platform/control_names.hpp>

#include "player/storage/settings_check.hpp"
#include "player/storage/words.hpp"

namespace inkmine::player {
namespace {

template <auto Member>
constexpr Option option(std::string_view key, std::string_view label, std::string_view help) {
    return {key, label, help, [](const Settings& settings) { return static_cast<int>(settings.*Member); },
            [](Settings& settings, int value) {
                settings.*Member = static_cast<std::remove_reference_t<decltype(settings.*Member)>>(value);
            }};
}

constexpr Option ranged(Option option, int low, int high, int step = 1, std::string_view unit = {}) {
    option.low = low;
    option.high = high;
    option.step = step;
    option.unit = unit;
    return option;
}

constexpr Option of_window(Option option, std::string_view no = "off", std::string_view yes = "on") {
    option.words = {no, yes};
    option.needs_window = true;
    return option;
}

constexpr std::array options{
    ranged(option<&Settings::music>("music", "Music", "How loud the tunes are."), 0, Settings::loudest),
    ranged(option<&Settings::effects>("effects", "Effects", "How loud jumps, items and mishaps are."), 0,
           Settings::loudest),
    ranged(option<&Settings::speed>("speed", "Game speed", "Slower is kinder. The rules stay the same."), 50,
           200, 25, "%"),
    option<&Settings::clash>("clash", "Colour clash", "Off lets everything keep its own colour."),
    option<&Settings::reduced_flashing>("reduced-flashing", "Reduced flashing",
                                        "Stills flashing cells, stripes and flares."),
    of_window(option<&Settings::fit>("scaling", "Scaling", "By a whole number, or to fill the window."),
              "whole", "fill"),
    of_window(option<&Settings::crt>("crt", "Television look", "Scanlines and glow, as on a CRT.")),
    of_window(option<&Settings::full_screen>("full-screen", "Full screen",
                                             "With a keyboard, Alt+Enter does this anywhere.")),
};

std::optional<int> value_of(const Option& option, std::string_view text) {
    if (option.is_switch()) {
        const auto* word = std::ranges::find(option.words, lower_case(text));
        if (word == option.words.end()) return {};
        return static_cast<int>(word - option.words.begin());
    }
    if (text.ends_with(option.unit)) text.remove_suffix(option.unit.size());
    const std::optional<int> number = whole_number(trim(text));
    return number >= option.low && number <= option.high ? number : std::nullopt;
}

/// Puts an option in `settings`, or a control in `chosen`. Returns false if the line makes no sense.
bool read_line(std::string_view line, Settings& settings, Bindings& chosen) {
    if (line.empty() || line.starts_with('#')) return true;
    const auto [key, value] = key_and_value(line);
    if (const auto* option = std::ranges::find(options, key, &Option::key); option != options.end()) {
        const std::optional<int> number = value_of(*option, value);
        if (number) option->set(settings, *number);
        return number.has_value();
    }
    const auto* button = std::ranges::find(play_buttons, key, button_name);
    const std::optional<Control> control =
        button == play_buttons.end() ? std::nullopt : control_called(value);
    if (!control || is_reserved(*control)) return false;
    if (std::ranges::count(chosen, Binding{*control, *button}) == 0) chosen.push_back({*control, *button});
    return true;
}

}  // namespace

std::string_view button_name(Button button) {
    constexpr std::array<std::string_view, button_count> names{"left", "right", "jump", "up",
                                                               "down", "pause", "back", "confirm"};
    return names[static_cast<int>(button)];
}

Device device_of(const Control& control) {
    return std::holds_alternative<Key>(control) ? Device::keyboard : Device::pad;
}

bool is_reserved(const Control& control) {
    constexpr std::array<Control, 5> reserved{Key::unknown, Key::escape, Key::f11, Key::f12, PadButton::back};
    // Control, Alt and Command make shortcuts, and press no button.
    constexpr std::array<Control, 6> modifiers{Key::left_control,  Key::left_alt,  Key::left_command,
                                               Key::right_control, Key::right_alt, Key::right_command};
    return std::ranges::count(reserved, control) + std::ranges::count(modifiers, control) > 0;
}

Bindings default_play_bindings() {
    Bindings bindings = default_bindings();
    std::erase_if(bindings,
                  [](const Binding& each) { return std::ranges::count(play_buttons, each.button) == 0; });
    return bindings;
}

void rebind(Bindings& bindings, const Bindings& chosen) {
    std::erase_if(bindings, [&](const Binding& old) {
        return std::ranges::any_of(chosen, [&](const Binding& fresh) {
            return fresh.button == old.button && device_of(fresh.control) == device_of(old.control);
        });
    });
    bindings.insert(bindings.end(), chosen.begin(), chosen.end());
    std::stable_sort(bindings.begin(), bindings.end(), [](const Binding& a, const Binding& b) {
        return std::pair{a.button, device_of(a.control)} < std::pair{b.button, device_of(b.control)};
    });
}

std::string Option::text(const Settings& settings) const {
    const int value = get(settings);
    return is_switch() ? std::string{words[value]} : fmt::format("{}{}", value, unit);
}

std::span<const Option> all_options() {
    return options;
}

Settings parse_settings(std::string_view text) {
    Settings settings;
    Bindings chosen;
    for (const std::string_view line : lines_of(text)) read_line(line, settings, chosen);
    rebind(settings.bindings, chosen);
    return settings;
}

void check_settings(std::string_view text) {
    Settings settings;
    Bindings chosen;
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
        ++number;
        if (read_line(line, settings, chosen)) continue;
        require_utf8(text);
        fail("line {} is skipped: {}", number, quote(line));
    }
}

std::string settings_text(const Settings& settings) {
    std::string text;
    for (const Option& option : options) text += fmt::format("{} = {}\n", option.key, option.text(settings));
    text += '\n';
    for (const Binding& binding : settings.bindings)
        text += fmt::format("{} = {}\n", button_name(binding.button), control_name(binding.control));
    return text;
}

}  // namespace inkmine::player
