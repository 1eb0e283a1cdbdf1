#include <inkmine/base/printable.hpp>
#include <inkmine/platform/window_title.hpp>

#include <SDL.h>
#include <SDL_syswm.h>

#include <memory>

namespace inkmine {
namespace {

/// On X11, SDL 2 converts a title by the C locale, which garbles some letters and at others drops the title.
/// Changing the locale would affect the whole program, so this stores the UTF-8 as it is.
void store_x11_title([[maybe_unused]] SDL_Window* window, [[maybe_unused]] const std::string& title) {
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMinfo info{};
    SDL_GetVersion(&info.version);
    if (SDL_GetWindowWMInfo(window, &info) == SDL_FALSE || info.subsystem != SDL_SYSWM_X11) return;
    // SDL has loaded it already. Linking it would make every game need X11.
    const std::unique_ptr<void, decltype(&SDL_UnloadObject)> xlib{SDL_LoadObject("libX11.so.6"),
                                                                  SDL_UnloadObject};
    if (!xlib) return;
    const auto atom = reinterpret_cast<decltype(&XInternAtom)>(SDL_LoadFunction(xlib.get(), "XInternAtom"));
    const auto change =
        reinterpret_cast<decltype(&XChangeProperty)>(SDL_LoadFunction(xlib.get(), "XChangeProperty"));
    const auto flush = reinterpret_cast<decltype(&XFlush)>(SDL_LoadFunction(xlib.get(), "XFlush"));
    ::Display* const display = info.info.x11.display;
    for (const char* property : {"WM_NAME", "_NET_WM_NAME"}) {
        change(display, info.info.x11.window, atom(display, property, False),
               atom(display, "UTF8_STRING", False), 8, PropModeReplace,
               reinterpret_cast<const unsigned char*>(title.data()), static_cast<int>(title.size()));
    }
    flush(display);
#endif
}

}  // namespace

void set_window_title(SDL_Window* window, std::string_view text) {
    constexpr std::size_t longest = 1024;  // X11 ends a program that sends it too much at once.
    const std::string title = printable(text.substr(0, longest));
    SDL_SetWindowTitle(window, title.c_str());
    if (!is_ascii(title)) store_x11_title(window, title);
}

}  // namespace inkmine
