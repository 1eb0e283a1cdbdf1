#pragma once
// What SDL 2 lacks on some window systems. These are defined in x11/, in win32/, or else in no_x11/.

#include <inkmine/platform/sdl/shared_library.hpp>

#include <optional>
#include <string>

struct SDL_SysWMmsg;
struct SDL_Window;

namespace inkmine {

/// How much the desktop asks programs to enlarge their interfaces, from 1 to 4. On X11 it is the `Xft.dpi`
/// setting over 96, and on Windows the main monitor's scale. Nothing if there is no such setting. SDL's video
/// must have started.
[[nodiscard]] std::optional<float> desktop_scale();
/// The same for the monitor that a window is on, where each has a setting of its own.
[[nodiscard]] std::optional<float> monitor_scale(SDL_Window* window);

/// Whether a window shows the icon in its program's file, and so needs none to be set.
[[nodiscard]] bool window_has_program_icon(SDL_Window* window);

/// Stores a window's title as UTF-8. On X11, SDL 2 converts a title by the C locale, which garbles or drops
/// one that is not ASCII, and changing the locale would affect the whole program.
void store_x11_title(SDL_Window* window, const std::string& title);

/// Finds what a key types by the keyboard layout alone. SDL 2 reports text only while the input method is
/// on, but the editor's "+" must work without it, wherever the layout has put that sign. This reads X11's or
/// Windows' own key events. On other systems it finds nothing.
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
