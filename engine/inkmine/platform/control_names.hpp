#pragma once
#include <inkmine/platform/controls.hpp>

#include <string>
#include <string_view>

namespace inkmine {

/// A name for a settings file, such as "Left Shift", "Pad A" or "Stick left". Each control has its own. A key
/// is named after what a US keyboard has in its position, so the name is the same on every layout.
[[nodiscard]] std::string control_name(const Control& control);

/// The control of that name, in any letter case.
[[nodiscard]] std::optional<Control> control_called(std::string_view name);

/// A name for the screen. Unlike `control_name`, it names a letter's key after what the user's own keyboard
/// has in that position.
[[nodiscard]] std::string control_label(const Control& control);

}  // namespace inkmine
