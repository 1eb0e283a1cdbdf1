// Without X11 there is nothing to add to what SDL does.

#include <inkmine/platform/window/window_system.hpp>

namespace inkmine {

std::optional<float> desktop_scale() {
    return {};
}

std::optional<float> monitor_scale(SDL_Window* /*window*/) {
    return {};
}

bool window_has_program_icon(SDL_Window* /*window*/) {
    return false;
}

void store_x11_title(SDL_Window* /*window*/, const std::string& /*title*/) {}

std::optional<std::string> LayoutText::typed_by(const SDL_SysWMmsg& /*event*/) {
    return {};
}

}  // namespace inkmine
