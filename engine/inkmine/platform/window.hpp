#pragma once
#include <inkmine/base/geometry.hpp>
#include <inkmine/platform/sdl.hpp>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

struct SDL_Window;
struct SDL_Cursor;

namespace inkmine {

/// How a new window is fitted to the desktop.
enum class Growth {
    none,
    whole_multiple,   ///< The largest multiple of its size that fits comfortably.
    most_of_desktop,  ///< And at least its size at the desktop's scale, as far as that fits.
};

struct WindowOptions {
    std::string title = "Inkmine";
    Size size{640, 480};  ///< In window coordinates.
    Growth growth = Growth::none;
    bool hidden = false;  ///< A hidden window needs no display.
    bool vsync = true;
    bool resizable = true;
    bool hidpi = true;  ///< Uses every pixel of a screen whose window coordinates are coarser.
};

/// A position in a window's coordinates, in its pixels.
[[nodiscard]] inline Point to_pixels(Point position, Size coordinates, Size pixels) {
    return {position.x * pixels.width / std::max(1, coordinates.width),
            position.y * pixels.height / std::max(1, coordinates.height)};
}

enum class Cursor { arrow, text, hand, move, resize_across, resize_down };

/// A window with an OpenGL 3.3 core context, which is made current. Keep one at a time, on the main thread.
class Window {
public:
    /// Throws an Error that says so if there is no display or no OpenGL 3.3.
    explicit Window(const WindowOptions& options = {});

    /// In window coordinates, which the pointer uses.
    [[nodiscard]] Size size() const;
    /// In screen pixels, which OpenGL uses.
    [[nodiscard]] Size drawable_size() const;
    /// Where the pointer is, in window coordinates, or nothing if it is elsewhere.
    [[nodiscard]] std::optional<Point> pointer() const;

    void set_title(const std::string& title);

    /// Full screen covers the desktop and leaves its resolution alone.
    [[nodiscard]] bool full_screen() const;
    void set_full_screen(bool full);
    void toggle_full_screen() { set_full_screen(!full_screen()); }

    /// Shows what has been drawn. With vsync it may wait for the monitor.
    void swap();

    /// How many screen pixels a user interface should take for one of its own: 1, or more on a dense screen.
    /// On X11 it follows `Xft.dpi`, and on Windows the scale of the monitor that it is on.
    [[nodiscard]] float ui_scale() const;
    void set_size(Size size);
    void set_minimum_size(Size size);
    void set_cursor(Cursor cursor);

    /// Lets dead keys and the desktop's input method compose text. It starts off. Turn it on only while a
    /// text field has the focus, since an input method keeps Space and the letter keys for itself.
    void set_text_input(bool on);
    /// Holds off the screen saver and the screen lock, which do not notice a pad. It starts off. Turn it on
    /// only during play.
    void set_keep_awake(bool awake);

private:
    SdlSubsystem video_{SdlSubsystem::Kind::video};
    std::optional<float> desktop_scale_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
    Cursor cursor_shape_ = Cursor::arrow;
    std::shared_ptr<SDL_Cursor> cursor_;
};

/// The desktop's clipboard, as UTF-8. These need a window.
[[nodiscard]] std::string clipboard_text();
void set_clipboard_text(const std::string& text);

/// The user's folder for the program's settings, which is made if need be. Empty if there can be none.
[[nodiscard]] std::filesystem::path settings_folder();

}  // namespace inkmine
