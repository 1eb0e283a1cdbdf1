#include <inkmine/base/error.hpp>
#include <inkmine/platform/offscreen.hpp>
#include <inkmine/platform/output.hpp>
#include <inkmine/platform/terminal/key_holder.hpp>
#include <inkmine/platform/terminal/key_parser.hpp>
#include <inkmine/platform/terminal/mosaic.hpp>
#include <inkmine/system/console.hpp>
#include <inkmine/system/tty.hpp>

#include <cstdio>
#include <cstdlib>

namespace inkmine {
namespace terminal {
namespace {

Depth depth_offered() {
    const char* variable = std::getenv("COLORTERM");
    const std::string_view offered = variable == nullptr ? "" : variable;
    return offered == "truecolor" || offered == "24bit" ? Depth::true_colour : Depth::cube;
}

/// Text that is printed on standard error when this is destroyed.
struct DelayedReport {
    std::string text;

    ~DelayedReport() { std::fputs(text.c_str(), stderr); }
};

class TerminalOutput final : public Output {
public:
    Display& display() override { return display_; }
    Image picture(FlashPhase phase) override { return offscreen_.picture(display_, phase); }
    void report(const std::string& line) override { reports_.text += line + '\n'; }
    void set_held_keys(const Bindings& bindings) override { holder_.set_bindings(bindings); }

    void present(FlashPhase phase) override {
        image_ = picture(phase);
        paint();
    }

    void set_caption(const std::string& caption) override {
        caption_ = caption;
        paint();
    }

    void sleep(Seconds timeout) override {
        if (events_.empty()) receive(timeout);
    }

    std::optional<Event> poll() override {
        if (events_.empty()) receive({});
        if (events_.empty()) return {};
        Event event = std::move(events_.front());
        events_.erase(events_.begin());
        return event;
    }

    [[nodiscard]] std::optional<Point> pointer() const override {
        if (!pointer_ || !layout().area.contains(*pointer_)) return {};
        return layout().pixel_under(*pointer_);
    }

private:
    /// The bytes of one key come closer together than this.
    static constexpr Seconds sequence_gap{0.05};

    [[nodiscard]] Layout layout() const { return Layout::of(display_.canvas().size(), size_); }

    [[nodiscard]] Size size_in_characters() const {
        const os::Tty::Size size = tty_.size();
        return {size.columns, size.rows};
    }

    void paint() {
        if (image_.pixels.empty()) return;
        TextScreen wanted = mosaic(image_, layout(), depth_);
        write_caption(wanted, caption_);
        tty_.write(difference(shown_, wanted, depth_));
        shown_ = std::move(wanted);
    }

    void receive(Seconds timeout) {
        const Seconds due =
            std::min(holder_.next_release(), parser_.waiting() ? give_up_at_ : Seconds::max());
        const os::Tty::Input input = tty_.wait(std::min(timeout, due - time_.elapsed()));
        const Seconds now = time_.elapsed();

        if (!input.bytes.empty()) give_up_at_ = now + sequence_gap;
        for (const Event& event : now < give_up_at_ ? parser_.feed(input.bytes) : parser_.give_up())
            take(event, now);
        holder_.release_due(now, events_);

        if (input.resized || input.resumed) {
            size_ = size_in_characters();
            shown_ = {};
            events_.emplace_back(RedrawNeeded{});
        }
        if (input.resumed) events_.emplace_back(FocusLost{});
        if (input.quit) events_.emplace_back(Quit{});
    }

    void take(const Event& event, Seconds now) {
        if (const auto* move = std::get_if<PointerMoved>(&event)) pointer_ = move->position;
        if (const auto* click = std::get_if<PointerButtonChanged>(&event)) pointer_ = click->position;

        const auto* down = std::get_if<KeyDown>(&event);
        // With the kitty protocol, Ctrl+C and Ctrl+Z arrive as keys and not as signals.
        if (down != nullptr && down->modifiers.control && (down->letter == U'c' || down->key == Key::c)) {
            events_.emplace_back(Quit{});
        } else if (down != nullptr && down->modifiers.control && down->letter == U'z') {
            tty_.suspend();
        } else if (down != nullptr && !parser_.reports_releases()) {
            holder_.press(*down, now, events_);
        } else {
            events_.push_back(event);
        }
    }

    DelayedReport reports_;  ///< Declared before `tty_`, so that it prints after the screen is restored.
    os::Tty tty_;
    Display display_;
    Offscreen offscreen_;

    Depth depth_ = depth_offered();
    Size size_ = size_in_characters();
    Image image_;
    std::string caption_;
    TextScreen shown_;

    Stopwatch time_;
    KeyParser parser_;
    KeyHolder holder_;
    Seconds give_up_at_{};
    std::vector<Event> events_;
    std::optional<Point> pointer_;  ///< In characters.
};

}  // namespace
}  // namespace terminal

std::unique_ptr<Output> open_terminal() {
    if (!os::is_terminal(os::StandardStream::output))
        fail("--terminal needs a terminal, but standard output is not one");
    if (!os::is_terminal(os::StandardStream::input))
        fail("--terminal needs a terminal, but standard input is not one");
    return std::make_unique<terminal::TerminalOutput>();
}

}  // namespace inkmine
