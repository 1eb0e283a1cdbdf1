#pragma once
#include <optional>

namespace inkmine {

/// How much an X11 desktop asks programs to enlarge their interfaces: its `Xft.dpi` setting over 96, from 1
/// to 4. Nothing if that is not set, or on another system. SDL's video must have started.
[[nodiscard]] std::optional<float> x11_desktop_scale();

}  // namespace inkmine
