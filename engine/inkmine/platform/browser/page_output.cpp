#include <inkmine/base/error.hpp>
#include <inkmine/platform/browser.hpp>
#include <inkmine/platform/browser/bridge.hpp>
#include <inkmine/platform/screen.hpp>

#include <SDL.h>

#include <deque>

namespace inkmine::browser {
namespace {

Size space() {
    return {page_width(), page_height()};
}

/// A phone has few pixels to spare, so the border is narrow if that lets the picture be larger.
BorderWidth border_for(Size area, Scaling scaling) {
    const auto picture_width = [&](BorderWidth width) {
        const Size frame = Border{Colour::black, width}.frame_size(screen_size);
        return Letterbox::of(frame, area, scaling).viewport.width * screen_size.width / frame.width;
    };
    return picture_width(BorderWidth::narrow) > picture_width(BorderWidth::standard) ? BorderWidth::narrow
                                                                                     : BorderWidth::standard;
}

/// SDL gives the keys, the pointer and the pads. The page gives the size, the touch buttons and full screen,
/// since SDL's own would blur the picture at a fractional scale, and leave the buttons behind.
class PageOutput final : public Output {
public:
    PageOutput(const ScreenOptions& options, UpAndDown up_and_down)
        : screen_{options}, up_and_down_{up_and_down} {
        page_set_buttons(true, false);
    }

    Display& display() override { return screen_.display(); }
    Image picture(FlashPhase phase) override { return screen_.picture(phase); }
    void set_caption(const std::string& caption) override { page_set_caption(caption.c_str()); }
    void report(const std::string& line) override { fmt::print(stderr, "{}\n", line); }
    void set_sounding(bool sounding) override { page_set_sounding(sounding); }
    void sleep(Seconds /*timeout*/) override {}
    [[nodiscard]] std::optional<Point> pointer() const override { return screen_.pointer(); }
    [[nodiscard]] Surroundings surroundings() const override {
        return {page_has_touch_buttons(), page_can_fill_screen()};
    }

    void present(FlashPhase phase) override {
        fit_canvas();
        try {
            if (!page_has_context()) return;
            if (std::exchange(restored_, false)) screen_.restart_graphics();
            screen_.present(phase);
        } catch (const Error&) {
            // The browser may take the context away at any call. It says when it is back.
            if (page_has_context()) throw;
        }
    }

    std::optional<ViewOptions> view() override {
        return ViewOptions{screen_.scaling() == Scaling::fit, screen_.crt(), page_fills_screen()};
    }

    void set_view(const ViewOptions& view) override {
        screen_.set_scaling(view.fit ? Scaling::fit : Scaling::whole);
        screen_.set_crt(view.crt);
        if (view.full_screen != page_fills_screen()) page_fill_screen(view.full_screen);
    }

    void set_keep_awake(bool awake) override {
        page_keep_awake(awake);
        // A game keeps the screen awake just while it is being played.
        const bool in_menu = up_and_down_ == UpAndDown::in_menus && !awake;
        page_set_buttons(up_and_down_ == UpAndDown::always || in_menu, in_menu);
    }

    std::optional<Event> poll() override {
        if (std::optional<Event> event = screen_.poll()) return event;
        while (waiting_.empty()) {
            const PageNews news{page_take_news()};
            if (news == PageNews::none) return {};
            receive(news);
        }
        Event next = std::move(waiting_.front());
        waiting_.pop_front();
        return next;
    }

private:
    void receive(PageNews news) {
        if (news == PageNews::touch) return set_touched(page_touched());
        if (news == PageNews::left) {
            waiting_.emplace_back(FocusLost{});
            return;
        }
        restored_ = restored_ || news == PageNews::context_restored;
        waiting_.emplace_back(RedrawNeeded{});
    }

    void set_touched(int bits) {
        const int changed = bits ^ std::exchange(touched_, bits);
        for (int index = 0; index < button_count; ++index) {
            if ((changed >> index & 1) != 0)
                waiting_.emplace_back(
                    TouchButtonChanged{static_cast<Button>(index), (bits >> index & 1) != 0});
        }
    }

    /// The canvas holds only the picture and its border, since a browser may copy all of it for each frame.
    void fit_canvas() {
        Border& border = screen_.border();
        // A program that has chosen a border of its own keeps it.
        if (border.width() == border_) border.set_width(border_ = border_for(space(), screen_.scaling()));
        const Size frame = border.frame_size(screen_.canvas().size());
        const Size size = Letterbox::of(frame, space(), screen_.scaling()).viewport.size();
        if (screen_.window().size() != size) screen_.window().set_size(size);
        page_place_canvas();
    }

    Screen screen_;
    UpAndDown up_and_down_;
    BorderWidth border_ = BorderWidth::standard;  ///< The last that suited the canvas.
    std::deque<Event> waiting_;
    int touched_ = 0;
    bool restored_ = false;  ///< The context is a new one, in which nothing has been made yet.
};

}  // namespace

std::unique_ptr<Output> open_page(const std::string& title, const ViewOptions& view, UpAndDown up_and_down) {
    SDL_SetHint("INKMINE_OPENGL_ES", "1");
    return std::make_unique<PageOutput>(ScreenOptions{.title = title,
                                                      .window_size = screen_size,
                                                      .scaling = view.fit ? Scaling::fit : Scaling::whole,
                                                      .crt = view.crt,
                                                      .exact_size = true},
                                        up_and_down);
}

}  // namespace inkmine::browser
