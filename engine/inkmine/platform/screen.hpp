#pragma once
#include <inkmine/gl/display_renderer.hpp>
#include <inkmine/platform/events.hpp>
#include <inkmine/platform/window.hpp>

namespace inkmine {

struct ScreenOptions {
    std::string title = "Inkmine";
    /// By default, the largest whole multiple of the picture and border that suits the desktop.
    std::optional<Size> window_size;
    BorderWidth border = BorderWidth::standard;
    Scaling scaling = Scaling::whole;
    bool crt = false;
    bool full_screen = false;
    bool vsync = true;
    bool hidden = false;  ///< A hidden screen needs no display.
    /// Only the program sets the window's size, and the window's coordinates are the pixels that it draws.
    bool exact_size = false;
};

/// A window that shows a 256×192 canvas inside a border, and the input that comes to it. Keep one at a time.
/// The program owns the loop:
///
///     Screen screen{{.title = "Hello"}};
///     screen.border().fill(Colour::blue);
///     screen.canvas().print("Hello", {108, 92}, {.ink = Colour::yellow});
///     for (;;) {
///         screen.present();
///         const auto event = screen.wait(Seconds{1});
///         if (event && std::holds_alternative<Quit>(*event)) break;
///     }
class Screen {
public:
    /// Throws an Error that says so if there is no display or no OpenGL 3.3.
    explicit Screen(const ScreenOptions& options = {});

    /// What `present` shows. It may be changed at any time, and keeps its contents between frames.
    [[nodiscard]] Display& display() { return display_; }
    [[nodiscard]] Canvas& canvas() { return display_.canvas(); }
    [[nodiscard]] Border& border() { return display_.border(); }
    [[nodiscard]] Palette& palette() { return display_.palette(); }
    [[nodiscard]] Window& window() { return window_; }

    [[nodiscard]] Scaling scaling() const { return scaling_; }
    void set_scaling(Scaling scaling) { scaling_ = scaling; }
    [[nodiscard]] bool crt() const { return crt_; }
    void set_crt(bool crt) { crt_ = crt; }

    /// Shows the display. Allocates nothing while sizes and settings stay the same.
    void present(FlashPhase phase = FlashPhase::normal);
    /// Makes its OpenGL objects again, after a context has been lost and restored.
    void restart_graphics();
    /// The whole window, as `present` would show it now.
    [[nodiscard]] Image screenshot(FlashPhase phase = FlashPhase::normal);
    /// The display at its own size, shader passes included.
    [[nodiscard]] Image picture(FlashPhase phase = FlashPhase::normal,
                                Framing framing = Framing::with_border);

    /// The canvas pixel at a pointer event's position. Over the border it lies outside the canvas.
    [[nodiscard]] Point pixel_at(Point position) const;
    /// The canvas pixel under the pointer, or nothing if the pointer is not over the canvas.
    [[nodiscard]] std::optional<Point> pointer() const;

    /// As EventQueue's, except that Alt+Enter toggles full screen and arrives as RedrawNeeded.
    [[nodiscard]] std::optional<Event> poll() { return filter(events_.poll()); }
    [[nodiscard]] std::optional<Event> wait(Seconds timeout) { return filter(events_.wait(timeout)); }

private:
    [[nodiscard]] Letterbox letterbox() const;
    void draw(FlashPhase phase);
    std::optional<Event> filter(std::optional<Event> event);

    Display display_;
    Scaling scaling_;
    bool crt_;
    bool enter_taken_ = false;  ///< The Enter now held went down with Alt.

    Window window_;
    EventQueue events_;
    gl::DisplayRenderer renderer_;
    gl::Presenter presenter_;
};

}  // namespace inkmine
