#include <inkmine/platform/desktop_scale.hpp>
#include <inkmine/platform/shared_library.hpp>

#include <SDL.h>
#include <SDL_syswm.h>

#include <algorithm>
#include <cmath>
#include <string_view>

namespace inkmine {

// SDL_GetDisplayDPI is no help: it gives the monitor's physical density, whatever the user has chosen.
std::optional<float> x11_desktop_scale() {
#ifdef SDL_VIDEO_DRIVER_X11
    if (std::string_view{SDL_GetCurrentVideoDriver()} != "x11") return {};
    const SharedLibrary xlib{"libX11.so.6"};
    // The scale decides the window's size, so there is no window yet whose connection could be used.
    const std::unique_ptr<::Display, decltype(&XCloseDisplay)> display{
        xlib.function<decltype(XOpenDisplay)>("XOpenDisplay")(nullptr),
        xlib.function<decltype(XCloseDisplay)>("XCloseDisplay")};
    if (!display) return {};
    const char* const dpi = xlib.function<decltype(XGetDefault)>("XGetDefault")(display.get(), "Xft", "dpi");
    const double scale = dpi != nullptr ? SDL_atof(dpi) / 96 : 0;
    if (scale > 0) return static_cast<float>(std::clamp(std::round(scale * 8) / 8, 1.0, 4.0));
#endif
    return {};
}

}  // namespace inkmine
