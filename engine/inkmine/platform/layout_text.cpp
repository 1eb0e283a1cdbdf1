#include <inkmine/base/error.hpp>
#include <inkmine/base/printable.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/platform/layout_text.hpp>

#include <SDL.h>
#include <SDL_syswm.h>

#ifdef SDL_VIDEO_DRIVER_X11
#include <X11/Xutil.h>
#endif

namespace inkmine {

LayoutText::LayoutText() {
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

std::optional<std::string> LayoutText::typed_by([[maybe_unused]] const SDL_SysWMmsg& event) {
#ifdef SDL_VIDEO_DRIVER_X11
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
#endif
    return {};
}

}  // namespace inkmine
