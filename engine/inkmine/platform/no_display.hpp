#pragma once
#include <string_view>

namespace inkmine {

/// With no desktop, SDL 2 starts a driver that shows nothing, while sdl2-compat does not start. Both get
/// this.
inline constexpr std::string_view no_display_message =
    "there is no display to open a window on; run this from a desktop, or check DISPLAY";

}  // namespace inkmine
