#pragma once
#include <string_view>

namespace inkmine {

/// The error when there is no desktop. SDL 2 then starts a driver that shows nothing, while sdl2-compat fails
/// to start, so two places report it.
inline constexpr std::string_view no_display_message =
    "there is no display to open a window on; run this from a desktop, or check DISPLAY";

}  // namespace inkmine
