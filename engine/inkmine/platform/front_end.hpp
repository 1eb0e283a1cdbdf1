#pragma once
#include <inkmine/platform/capture.hpp>
#include <inkmine/platform/output.hpp>
#include <inkmine/system/hang_up.hpp>

#include <functional>

namespace inkmine {

/// The Output that games and demos use on a desktop: a window or a terminal, with the capture keys. F12 saves
/// a screenshot, and F11 starts and stops a GIF. Each file is named in the caption and on standard error; so
/// is a failure to write one, which does not stop the program.
///
/// SIGINT, SIGTERM and SIGHUP each arrive as a Quit, so that the program can save before it ends.
class FrontEnd final : public Output {
public:
    FrontEnd(const std::string& title, const ViewOptions& view);
    FrontEnd(std::unique_ptr<Output> output, Capture capture);
    /// Finishes any GIF.
    ~FrontEnd() override;

    /// For a program with its own loop: sleeps until there is input or `timeout` has passed, and then passes
    /// each waiting event to `handle`.
    void await_events(Seconds timeout, const std::function<void(const Event&)>& handle);
    /// The window or terminal itself.
    [[nodiscard]] Output& output() { return *output_; }

    void present(FlashPhase phase) override;
    void set_caption(const std::string& caption) override;
    [[nodiscard]] std::optional<Event> poll() override;
    void sleep(Seconds timeout) override;

    [[nodiscard]] Display& display() override { return output_->display(); }
    [[nodiscard]] Image picture(FlashPhase phase) override { return output_->picture(phase); }
    void report(const std::string& line) override { output_->report(line); }
    [[nodiscard]] std::optional<ViewOptions> view() override { return output_->view(); }
    void set_view(const ViewOptions& view) override { output_->set_view(view); }
    void set_held_keys(const Bindings& bindings) override { output_->set_held_keys(bindings); }
    void set_keep_awake(bool awake) override { output_->set_keep_awake(awake); }
    [[nodiscard]] std::optional<Point> pointer() const override { return output_->pointer(); }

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
