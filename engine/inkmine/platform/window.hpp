#pragma once
#include <inkmine/base/geometry.hpp>
#include <inkmine/platform/sdl.hpp>

#include <memory>
#include <optional>
#include <string>

struct SDL_Window;

namespace inkmine {

struct WindowOptions {
    std::string title = "Inkmine";
    Size size{640, 480};  ///< In window coordinates.
    /// Takes the largest whole multiple of `size` that fits comfortably on the desktop.
    bool grow = false;
    bool hidden = false;  ///< A hidden window needs no display.
    bool vsync = true;
    bool resizable = true;
    bool hidpi = true;  ///< Uses every pixel of a screen whose window coordinates are coarser.
};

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

    /// For a user interface's SDL back end.
    [[nodiscard]] SDL_Window* native_window() const { return window_.get(); }
    [[nodiscard]] void* native_context() const { return context_.get(); }

private:
    SdlSubsystem video_{SdlSubsystem::Kind::video};
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
};

}  // namespace inkmine
