#include <inkmine/base/text.hpp>
#include <inkmine/platform/control_names.hpp>

#include <SDL.h>
#include <fmt/core.h>

namespace inkmine {
namespace {

constexpr std::array<std::string_view, 15> button_names{
    "Pad A",  "Pad B",  "Pad X",  "Pad Y",    "Pad Back",   "Pad Guide",  "Pad Start",  "Pad LS",
    "Pad RS", "Pad LB", "Pad RB", "D-pad up", "D-pad down", "D-pad left", "D-pad right"};
/// By axis, and then negative before positive.
constexpr std::array<std::string_view, 12> tilt_names{
    "Stick left",     "Stick right",      "Stick up",   "Stick down", "Right stick left", "Right stick right",
    "Right stick up", "Right stick down", "Pad LT out", "Pad LT",     "Pad RT out",       "Pad RT"};
/// Pads have a few more buttons than have names, such as paddles.
constexpr int most_buttons = 32;

std::string key_name(Key key) {
    const auto code = static_cast<SDL_Scancode>(key);
    const char* name = SDL_GetScancodeName(code);
    // SDL gives a few keys no name, and a few the name of another.
    const bool own = *name != '\0' && SDL_GetScancodeFromName(name) == code;
    return own ? name : fmt::format("Key {}", static_cast<int>(key));
}

std::vector<Control> all_controls() {
    std::vector<Control> all;
    for (int key = 1; key < SDL_NUM_SCANCODES; ++key) all.emplace_back(static_cast<Key>(key));
    for (int button = 0; button < most_buttons; ++button) all.emplace_back(static_cast<PadButton>(button));
    for (std::size_t tilt = 0; tilt < tilt_names.size(); ++tilt) {
        all.emplace_back(
            Tilt{static_cast<PadAxis>(tilt / 2), tilt % 2 == 0 ? Tilt::Way::negative : Tilt::Way::positive});
    }
    return all;
}

}  // namespace

std::string control_name(const Control& control) {
    if (const auto* key = std::get_if<Key>(&control)) return key_name(*key);
    if (const auto* tilt = std::get_if<Tilt>(&control)) {
        const int way = tilt->way == Tilt::Way::positive ? 1 : 0;
        return std::string{tilt_names.at(2 * static_cast<int>(tilt->axis) + way)};
    }
    const auto button = static_cast<std::size_t>(std::get<PadButton>(control));
    return button < button_names.size() ? std::string{button_names[button]} : fmt::format("Pad {}", button);
}

std::optional<Control> control_called(std::string_view name) {
    static const auto named = [] {
        std::vector<std::pair<std::string, Control>> list;
        for (const Control& control : all_controls())
            list.emplace_back(lower_case(control_name(control)), control);
        return list;
    }();
    const std::string wanted = lower_case(name);
    for (const auto& entry : named) {
        if (entry.first == wanted) return entry.second;
    }
    return {};
}

std::string control_label(const Control& control) {
    if (const auto* key = std::get_if<Key>(&control)) {
        const SDL_Keycode typed = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(*key));
        if (typed > ' ' && typed <= '~') return SDL_GetKeyName(typed);
    }
    return control_name(control);
}

}  // namespace inkmine
