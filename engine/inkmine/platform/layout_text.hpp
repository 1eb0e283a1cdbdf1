#pragma once
#include <inkmine/platform/shared_library.hpp>

#include <optional>
#include <string>

struct SDL_SysWMmsg;

namespace inkmine {

/// Finds what a key types by the keyboard layout alone. SDL 2 reports text only while the input method is
/// on, but the editor's "+" must work without it, wherever the layout has put that sign. This reads X11's own
/// key events. On other systems it finds nothing.
class LayoutText {
public:
    /// Asks SDL to pass on the system's events.
    LayoutText();

    /// The character, as UTF-8, or nothing if the event is not the press of a key that types one.
    [[nodiscard]] std::optional<std::string> typed_by(const SDL_SysWMmsg& event);

private:
    struct Libraries {
        SharedLibrary xlib{"libX11.so.6"}, xkbcommon{"libxkbcommon.so.0"};
    };

    std::optional<Libraries> libraries_;  ///< Loaded at the first key.
};

}  // namespace inkmine
