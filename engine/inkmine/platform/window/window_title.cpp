#include <inkmine/base/printable.hpp>
#include <inkmine/platform/window/window_system.hpp>
#include <inkmine/platform/window/window_title.hpp>

#include <SDL.h>

namespace inkmine {

void set_window_title(SDL_Window* window, std::string_view text) {
    constexpr std::size_t longest = 1024;  // X11 ends a program that sends it too much at once.
    const std::string title = printable(text.substr(0, longest));
    SDL_SetWindowTitle(window, title.c_str());
    if (!is_ascii(title)) store_x11_title(window, title);
}

}  // namespace inkmine
