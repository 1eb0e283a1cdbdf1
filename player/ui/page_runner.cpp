#include "player/ui/page_runner.hpp"

#include <utility>

namespace inkmine::player {

ViewOptions view_of(const Settings& settings) {
    return {.fit = settings.fit, .crt = settings.crt, .full_screen = settings.full_screen};
}

PageRunner::PageRunner(std::string title, std::unique_ptr<Output> output, std::shared_ptr<Storage> storage,
                       const ViewOptions& flags)
    : title_{std::move(title)},
      output_{std::move(output)},
      stack_{output_->display(), speaker_, std::move(storage), flags},
      wanted_view_{view_of(stack_.settings())},
      actual_view_{output_->view()} {}

std::optional<Seconds> PageRunner::frame(Seconds now) {
    stack_.set_surroundings(output_->surroundings());
    output_->take_events([this, now](const Event& event) { handle(event, now); });
    stack_.advance(now);
    if (stack_.finished()) return {};

    match_view();
    const Bindings none;
    output_->set_held_keys(stack_.playing() ? stack_.play_controls().bindings() : none);
    output_->set_keep_awake(stack_.playing());
    const std::string caption = stack_.caption();
    output_->set_caption(caption == title_ ? "" : caption);
    show();
    // Opening the audio device is slow, and a browser shows nothing until this returns. So it waits a frame.
    const bool first = !std::exchange(started_, true);
    if (!first) speaker_.update();
    output_->set_sounding(stack_.playing() || !speaker_.silent());
    return now + (first ? std::min(stack_.idle_time(), Page::frame_time) : stack_.idle_time());
}

void PageRunner::handle(const Event& event, Seconds now) {
    must_present_ = must_present_ || std::holds_alternative<RedrawNeeded>(event);
    // After a long sleep the stack's time is old, and a page that this event opens would count from then.
    if (!stack_.playing()) stack_.advance(now);
    stack_.feed(event, output_->pointer());
}

void PageRunner::match_view() {
    const std::optional<ViewOptions> actual = output_->view();
    if (!actual || !actual_view_) return;
    if (const ViewOptions wanted = view_of(stack_.settings()); wanted != wanted_view_) {
        output_->set_view(wanted);
        must_present_ = true;
    } else if (actual->full_screen != actual_view_->full_screen) {
        stack_.change_settings([&](Settings& settings) { settings.full_screen = actual->full_screen; });
    }
    wanted_view_ = view_of(stack_.settings());
    actual_view_ = output_->view();
}

void PageRunner::show() {
    stack_.draw();
    const Display& display = output_->display();
    // A demo may change more than the canvas and the border, but it also moves the display's time on.
    const bool same = display.canvas() == canvas_ && display.border() == border_ &&
                      stack_.flash() == flash_ && display.time() == display_time_;
    if (same && !must_present_) return;
    canvas_ = display.canvas();
    border_ = display.border();
    display_time_ = display.time();
    flash_ = stack_.flash();
    output_->present(flash_);
    must_present_ = false;
}

}  // namespace inkmine::player
