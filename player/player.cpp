#include "player/player.hpp"

#include <inkmine/base/text.hpp>
#include <inkmine/platform/front_end.hpp>
#include <inkmine/platform/window.hpp>

#include "player/page_stack.hpp"
#include "player/pages/title_page.hpp"

namespace inkmine::player {
namespace {

ViewOptions view_of(const Settings& settings, bool terminal = false) {
    return {settings.fit, settings.crt, settings.full_screen, terminal};
}

/// Keeps a window or terminal in step with a stack.
class Driver {
public:
    Driver(FrontEnd& front_end, PageStack& stack, std::string title)
        : front_end_{front_end},
          stack_{stack},
          title_{std::move(title)},
          asked_{view_of(stack.settings())},
          seen_{front_end.output().view()} {}

    void run() {
        const std::function<void(const Event&)> feed = [this](const Event& event) { handle(event); };
        for (stack_.advance(time_.elapsed()); !stack_.finished(); stack_.advance(time_.elapsed())) {
            match_view();
            front_end_.output().set_held_keys(stack_.playing() ? stack_.play_controls().bindings()
                                                               : no_keys_);
            front_end_.output().set_keep_awake(stack_.playing());
            const std::string caption = stack_.caption();
            front_end_.set_caption(caption == title_ ? "" : caption);
            show();
            const Seconds due = stack_.now() + std::min(stack_.rest(), Seconds{1});
            front_end_.await_events(std::max(Seconds{}, due - time_.elapsed()), feed);
        }
    }

private:
    void handle(const Event& event) {
        stale_ = stale_ || std::holds_alternative<RedrawNeeded>(event);
        // After a long rest the stack's time is old, and a page that this event starts would count from it.
        if (!stack_.playing()) stack_.advance(time_.elapsed());
        stack_.feed(event, front_end_.pointer());
    }

    /// Passes a change of the options to the window, and an Alt+Enter to the options.
    void match_view() {
        Output& output = front_end_.output();
        const std::optional<ViewOptions> actual = output.view();
        if (!actual || !seen_) return;
        if (const ViewOptions wanted = view_of(stack_.settings()); wanted != asked_) {
            output.set_view(wanted);
            stale_ = true;
        } else if (actual->full_screen != seen_->full_screen) {
            stack_.change_settings([&](Settings& settings) { settings.full_screen = actual->full_screen; });
        }
        asked_ = view_of(stack_.settings());
        seen_ = output.view();
    }

    /// A picture that has not changed is not shown again. Only a demo's is too rich to compare.
    void show() {
        stack_.draw();
        const Display& display = front_end_.display();
        const bool same = display.canvas() == canvas_ && display.border() == border_ &&
                          stack_.flash() == flash_ && display.time() == display_time_;
        if (same && !stale_) return;
        canvas_ = display.canvas();
        border_ = display.border();
        display_time_ = display.time();
        front_end_.present(flash_ = stack_.flash());
        stale_ = false;
    }

    FrontEnd& front_end_;
    PageStack& stack_;
    std::string title_;
    Stopwatch time_;
    Bindings no_keys_;
    ViewOptions asked_;
    std::optional<ViewOptions> seen_;

    bool stale_ = true;
    Canvas canvas_;
    Border border_;
    FlashPhase flash_{};
    Seconds display_time_{};
};

}  // namespace

void run_game(const World& world, std::string_view origin, const ViewOptions& flags) {
    run_pages(shown_name(world.name), flags, [&](PageStack& stack) {
        stack.open<TitlePage>(std::make_shared<const Game>(world), SaveStore{stack.folder(), origin});
    });
}

void run_pages(const std::string& title, const ViewOptions& flags,
               const std::function<void(PageStack&)>& begin, const std::function<void()>& end) {
    const std::filesystem::path folder = settings_folder();
    FrontEnd front_end{title, view_of(load_settings(folder, flags), flags.terminal)};
    Speaker speaker;
    PageStack stack{front_end.display(), speaker, folder, flags};
    begin(stack);
    Driver{front_end, stack, title}.run();
    if (end) end();
}

std::string shown_name(std::string_view name) {
    const std::string_view line = trim(name.substr(0, name.find('\n')));
    return std::string{line.empty() ? "Untitled" : line};
}

}  // namespace inkmine::player
