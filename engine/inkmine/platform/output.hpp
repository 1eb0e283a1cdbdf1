#pragma once
#include <inkmine/display/display.hpp>
#include <inkmine/platform/controls.hpp>
#include <inkmine/platform/options.hpp>

#include <functional>
#include <memory>

namespace inkmine {

/// What a game's pages need to know about their Output, to offer only what works there.
struct Surroundings {
    bool touch = false;  ///< The player is using buttons on a touch screen, and not keys.
    bool can_fill_screen = true;

    friend bool operator==(Surroundings, Surroundings) = default;
};

/// Somewhere that shows a display and takes input: a window, a terminal or a web page.
class Output {
public:
    Output() = default;
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    virtual ~Output() = default;

    [[nodiscard]] virtual Display& display() = 0;
    virtual void present(FlashPhase phase) = 0;
    /// The display with its border, a pixel for a pixel, shader passes included.
    [[nodiscard]] virtual Image picture(FlashPhase phase) = 0;
    /// Shows a line of text outside the picture, until another replaces it. An empty one shows nothing.
    virtual void set_caption(const std::string& caption) = 0;
    /// Prints a line on standard error, as soon as that will not spoil the picture.
    virtual void report(const std::string& line) = 0;

    /// How a window shows the picture. Alt+Enter changes this too. Other outputs have no such choices.
    [[nodiscard]] virtual std::optional<ViewOptions> view() { return {}; }
    virtual void set_view(const ViewOptions& /*view*/) {}
    /// Which keys walk and jump. A terminal that reports no releases holds these down for a moment, and only
    /// taps the others. At first they are those of `default_bindings`.
    virtual void set_held_keys(const Bindings& /*bindings*/) {}
    /// Holds off the desktop's screen saver, as during play. A terminal leaves it alone.
    virtual void set_keep_awake(bool /*awake*/) {}
    /// Whether there may be anything to hear. A web page stops its audio in between, which saves a battery.
    virtual void set_sounding(bool /*sounding*/) {}
    [[nodiscard]] virtual Surroundings surroundings() const { return {}; }

    /// The next event, or nothing if none is waiting. It never sleeps.
    [[nodiscard]] virtual std::optional<Event> poll() = 0;
    /// Passes each waiting event to `handle`.
    void take_events(const std::function<void(const Event&)>& handle);
    /// Sleeps until there is an event for `poll` or `timeout` has passed. It may return sooner.
    virtual void sleep(Seconds timeout) = 0;
    /// The canvas pixel under the pointer, or nothing if the pointer is not over the canvas.
    [[nodiscard]] virtual std::optional<Point> pointer() const = 0;
};

/// Throws an Error if there is no display or no OpenGL 3.3.
[[nodiscard]] std::unique_ptr<Output> open_window(const std::string& title, const ViewOptions& view);
/// Throws an Error if standard input or output is not a terminal. Only shader passes need OpenGL.
[[nodiscard]] std::unique_ptr<Output> open_terminal();

}  // namespace inkmine
