#pragma once
#include <inkmine/platform/controls.hpp>

#include <span>
#include <string>
#include <string_view>

namespace inkmine::player {

/// The buttons whose controls a player can choose. Menus keep their own, so nobody can be locked out of them.
inline constexpr std::array play_buttons{Button::left, Button::right, Button::jump, Button::pause};
/// "left", "right", "jump" or "pause".
[[nodiscard]] std::string_view button_name(Button button);

enum class Device : bool { keyboard, pad };
[[nodiscard]] Device device_of(const Control& control);
/// Whether a control has a job already, such as Escape, and so cannot be given to a button.
[[nodiscard]] bool is_reserved(const Control& control);

/// The part of `default_bindings` that is for `play_buttons`.
[[nodiscard]] Bindings default_play_bindings();
/// Gives each button in `chosen` those controls in place of the ones it had on the same device.
void rebind(Bindings& bindings, const Bindings& chosen);

/// A player's options, which hold for every world.
struct Settings {
    static constexpr int loudest = 10;

    int music = 8, effects = 8;  ///< From 0 to `loudest`.
    int speed = 100;             ///< Per cent of the usual.
    bool clash = true, reduced_flashing = false;
    bool fit = false, crt = false, full_screen = false;
    Bindings bindings = default_play_bindings();

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// One of the settings, other than the bindings, as both the file and the options page see it.
struct Option {
    std::string_view key, label, help;
    int (*get)(const Settings&);
    void (*set)(Settings&, int);
    int low = 0, high = 1, step = 1;
    std::string_view unit;
    std::array<std::string_view, 2> words{"off", "on"};  ///< For the values of a switch.
    bool needs_window = false;

    [[nodiscard]] bool is_switch() const { return high == 1; }
    [[nodiscard]] std::string text(const Settings& settings) const;
};
[[nodiscard]] std::span<const Option> all_options();

/// Reads lines such as `music = 7` and `jump = Space`. Any text will do: a line that makes no sense is
/// skipped, and whatever is not given has its default.
[[nodiscard]] Settings parse_settings(std::string_view text);
[[nodiscard]] std::string settings_text(const Settings& settings);

}  // namespace inkmine::player
