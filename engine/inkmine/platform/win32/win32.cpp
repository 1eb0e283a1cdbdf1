#include <inkmine/base/printable.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/platform/window/window_system.hpp>
#include <inkmine/system/windows/win32.hpp>

#include <SDL.h>
#include <SDL_syswm.h>

#include <algorithm>

namespace inkmine {
namespace {

/// What SDL calls a display's density is, on Windows, the user's setting for it.
std::optional<float> scale_of_display(int display) {
    float density = 0;
    if (SDL_GetDisplayDPI(display, nullptr, &density, nullptr) != 0) return {};
    return std::clamp(density / USER_DEFAULT_SCREEN_DPI, 1.0F, 4.0F);
}

}  // namespace

std::optional<float> desktop_scale() {
    return scale_of_display(0);
}

std::optional<float> monitor_scale(SDL_Window* window) {
    return scale_of_display(SDL_GetWindowDisplayIndex(window));
}

bool window_has_program_icon(SDL_Window* /*window*/) {
    // SDL gives its windows the program's first icon. Ours is number 1.
    return FindResource(nullptr, MAKEINTRESOURCE(1), RT_GROUP_ICON) != nullptr;
}

void store_x11_title(SDL_Window* /*window*/, const std::string& /*title*/) {}

std::optional<std::string> LayoutText::typed_by(const SDL_SysWMmsg& event) {
    const auto letter = static_cast<char32_t>(event.msg.win.wParam);
    const bool half = letter >= HIGH_SURROGATE_START && letter <= LOW_SURROGATE_END;
    if (event.msg.win.msg != WM_CHAR || half || is_control(letter)) return {};
    return to_utf8({&letter, 1});
}

}  // namespace inkmine
