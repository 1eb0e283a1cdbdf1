#pragma once
#include <inkmine/display/display.hpp>
#include <inkmine/platform/controls.hpp>

namespace inkmine::player {

class PageStack;

/// One screen of the front end. It reads no clock and no device: its stack gives it time and input, and only
/// while it is on top.
class Page {
public:
    /// The `idle_time` of a page that moves all the time.
    static constexpr Seconds frame_time{1.0 / 50};

    explicit Page(PageStack& stack) : stack_{stack} {}
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    virtual ~Page() = default;

    /// Called when it comes to the top: it is new, or the page above it has closed.
    virtual void show() {}
    /// Sees each event first. Returning true consumes it: `press` and `point` are not called, and a Quit does
    /// not end the program.
    virtual bool intercept(const Event& /*event*/) { return false; }
    /// A button has gone down, or a direction is repeating.
    virtual void press(Button /*button*/) {}
    /// The pointer has moved to a pixel of the canvas, or clicked there.
    virtual void point(Point /*pixel*/, bool /*clicked*/) {}
    /// Catches up with the stack's time.
    virtual void advance() {}
    /// The program is about to end. Returning false asks to stay, as when a game cannot be saved.
    [[nodiscard]] virtual bool may_quit() { return true; }

    virtual void draw(Display& display) = 0;
    /// How long it will stay as it is if no input comes.
    [[nodiscard]] virtual Seconds idle_time() const { return Seconds::max(); }
    /// What it says, in one line, for a title bar or a terminal too small to read the picture in.
    [[nodiscard]] virtual std::string caption() const = 0;
    /// Whether it is drawn over the page beneath.
    [[nodiscard]] virtual bool floats() const { return false; }
    /// Whether it is a game in progress, which uses the player's chosen keys instead of the menus' keys.
    [[nodiscard]] virtual bool plays() const { return false; }

protected:
    [[nodiscard]] PageStack& stack() const { return stack_; }

private:
    PageStack& stack_;
};

}  // namespace inkmine::player
