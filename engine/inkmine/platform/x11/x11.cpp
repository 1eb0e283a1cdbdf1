// Xlib is loaded while running, as SDL loads it. Linking it would make every game need X11.

#include <inkmine/base/error.hpp>
#include <inkmine/base/printable.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/platform/window/window_system.hpp>

#include <SDL.h>
#include <SDL_syswm.h>
#include <X11/Xutil.h>

#include <algorithm>
#include <cmath>
#include <string_view>

namespace inkmine {

// SDL_GetDisplayDPI is no help: it gives the monitor's physical density, whatever the user has chosen.
std::optional<float> desktop_scale() {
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
    return {};
}

std::optional<float> monitor_scale(SDL_Window* /*window*/) {
    return {};
}

bool window_has_program_icon(SDL_Window* /*window*/) {
    return false;
}

void store_x11_title(SDL_Window* window, const std::string& title) {
    SDL_SysWMinfo info{};
    SDL_GetVersion(&info.version);
    if (SDL_GetWindowWMInfo(window, &info) == SDL_FALSE || info.subsystem != SDL_SYSWM_X11) return;
    const SharedLibrary xlib{"libX11.so.6"};
    const auto atom = xlib.function<decltype(XInternAtom)>("XInternAtom");
    const auto change = xlib.function<decltype(XChangeProperty)>("XChangeProperty");
    ::Display* const display = info.info.x11.display;
    for (const char* property : {"WM_NAME", "_NET_WM_NAME"}) {
        change(display, info.info.x11.window, atom(display, property, False),
               atom(display, "UTF8_STRING", False), 8, PropModeReplace,
               reinterpret_cast<const unsigned char*>(title.data()), static_cast<int>(title.size()));
    }
    xlib.function<decltype(XFlush)>("XFlush")(display);
}

std::optional<std::string> LayoutText::typed_by(const SDL_SysWMmsg& event) {
    if (event.subsystem != SDL_SYSWM_X11 || event.msg.x11.event.type != KeyPress) return {};
    XKeyEvent press = event.msg.x11.event.xkey;
    if ((press.state & ControlMask) != 0) return {};
    try {
        const Libraries& loaded = libraries_ ? *libraries_ : libraries_.emplace(Libraries{});
        KeySym symbol = NoSymbol;
        loaded.xlib.function<decltype(XLookupString)>("XLookupString")(&press, nullptr, 0, &symbol, nullptr);
        const char32_t character = loaded.xkbcommon.function<std::uint32_t(std::uint32_t)>(
            "xkb_keysym_to_utf32")(static_cast<std::uint32_t>(symbol));
        if (!is_control(character)) return to_utf8({&character, 1});
    } catch (const Error&) {
        // A system without these libraries still has its keys and its text fields.
    }
    return {};
}

}  // namespace inkmine
