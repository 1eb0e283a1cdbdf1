#include <inkmine/platform/output.hpp>
#include <inkmine/platform/screen.hpp>

#include <fmt/core.h>

#include <utility>

namespace inkmine {
namespace {

class WindowOutput final : public Output {
public:
    explicit WindowOutput(const ScreenOptions& options) : title_{options.title}, screen_{options} {}

    Display& display() override { return screen_.display(); }
    void present(FlashPhase phase) override { screen_.present(phase); }
    Image picture(FlashPhase phase) override { return screen_.picture(phase); }
    void set_caption(const std::string& caption) override {
        screen_.window().set_title(caption.empty() ? title_ : fmt::format("{} - {}", title_, caption));
    }
    void report(const std::string& line) override { fmt::print(stderr, "{}\n", line); }
    std::optional<ViewOptions> view() override {
        return ViewOptions{screen_.scaling() == Scaling::fit, screen_.crt(), screen_.window().full_screen()};
    }
    void set_view(const ViewOptions& view) override {
        screen_.set_scaling(view.fit ? Scaling::fit : Scaling::whole);
        screen_.set_crt(view.crt);
        if (view.full_screen != screen_.window().full_screen()) screen_.window().toggle_full_screen();
    }
    void set_keep_awake(bool awake) override { screen_.window().set_keep_awake(awake); }
    std::optional<Event> poll() override { return woken_by_ ? std::exchange(woken_by_, {}) : screen_.poll(); }
    void sleep(Seconds timeout) override {
        if (!woken_by_) woken_by_ = screen_.wait(timeout);
    }
    [[nodiscard]] std::optional<Point> pointer() const override { return screen_.pointer(); }

private:
    std::string title_;
    Screen screen_;
    std::optional<Event> woken_by_;  ///< The event that ended a sleep, kept for the next poll.
};

}  // namespace

std::unique_ptr<Output> open_window(const std::string& title, const ViewOptions& view) {
    return std::make_unique<WindowOutput>(ScreenOptions{.title = title,
                                                        .scaling = view.fit ? Scaling::fit : Scaling::whole,
                                                        .crt = view.crt,
                                                        .full_screen = view.full_screen});
}

}  // namespace inkmine
