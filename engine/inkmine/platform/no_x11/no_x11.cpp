// Without X11 there is nothing to add to what SDL does.

#include <inkmine/platform/window/x11.hpp>

namespace inkmine {

std::optional<float> x11_desktop_scale() {
    return {};
}

void store_x11_title(SDL_Window* /*window*/, const std::string& /*title*/) {}

std::optional<std::string> LayoutText::typed_by(const SDL_SysWMmsg& /*event*/) {
    return {};
}

}  // namespace inkmine
