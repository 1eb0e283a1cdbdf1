#pragma once
#include <inkmine/platform/capture.hpp>
#include <inkmine/platform/output.hpp>
#include <inkmine/system/hang_up.hpp>

#include <functional>

namespace inkmine {

/// What every game and demo runs on: a window or a terminal, with the capture keys. F12 saves a screenshot,
/// and F11 starts and stops a GIF. Each file is named in the caption and on standard error; so is a failure
/// to write one, which does not stop the program.
class FrontEnd {
public:
    FrontEnd(const std::string& title, const ViewOptions& view);
    FrontEnd(std::unique_ptr<Output> output, Capture capture);
    FrontEnd(const FrontEnd&) = delete;
    FrontEnd& operator=(const FrontEnd&) = delete;
    /// Finishes any GIF.
    ~FrontEnd();

    [[nodiscard]] Display& display() { return output_->display(); }
    [[nodiscard]] Output& output() { return *output_; }
    void present(FlashPhase phase);
    /// A line for the title bar, or the terminal's bottom row, where small print cannot be read.
    void set_caption(std::string caption);

    /// Sleeps until there is input or `timeout` has passed, and then hands over every event that is waiting.
    /// SIGINT, SIGTERM and SIGHUP each arrive as a Quit, so that the program can save before it ends.
    void await_events(Seconds timeout, const std::function<void(const Event&)>& handle);
    [[nodiscard]] std::optional<Point> pointer() const { return output_->pointer(); }

private:
    /// Returns whether the event was a capture key.
    bool handle_capture(const Event& event);
    void announce(const std::function<std::filesystem::path()>& save);
    void finish_gif();
    void update_caption();

    std::unique_ptr<Output> output_;
    os::HangUpGuard hang_up_;  ///< For a window. A terminal handles the signal itself.
    Capture capture_;
    Stopwatch time_;
    FlashPhase phase_{};
    std::string caption_, notice_, shown_caption_;
    Seconds notice_until_{};
};

}  // namespace inkmine
