#pragma once
// What SDL 2 lacks on X11. These are defined in x11/, or in no_x11/ where SDL has no X11 driver.

#include <inkmine/platform/sdl/shared_library.hpp>

#include <optional>
#include <string>

struct SDL_SysWMmsg;
struct SDL_Window;

namespace inkmine {

/// How much an X11 desktop asks programs to enlarge their interfaces: its `Xft.dpi` setting over 96, from 1
/// to 4. Nothing if that is not set, or on another system. SDL's video must have started.
[[nodiscard]] std::optional<float> x11_desktop_scale();

/// Stores a window's title as UTF-8. On X11, SDL 2 converts a title by the C locale, which garbles or drops
/// one that is not ASCII, and changing the locale would affect the whole program.
void store_x11_title(SDL_Window* window, const std::string& title);

/// Finds what a key types by the keyboard layout alone. SDL 2 reports text only while the input method is
/// on, but the editor's "+" must work without it, wherever the layout has put that sign. This reads X11's own
/// key events. On other systems it finds nothing.
class LayoutText {
public:
    /// The character, as UTF-8, or nothing if the event is not the press of a key that types one.
    [[nodiscard]] std::optional<std::string> typed_by(const SDL_SysWMmsg& event);

private:
    struct Libraries {
        SharedLibrary xlib{"libX11.so.6"}, xkbcommon{"libxkbcommon.so.0"};
    };

    std::optional<Libraries> libraries_;  ///< Loaded at the first key.
};

}  // namespace inkmine
