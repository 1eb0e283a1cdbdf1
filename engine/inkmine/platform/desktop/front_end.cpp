#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/printable.hpp>
#include <inkmine/platform/front_end.hpp>

namespace inkmine {

FrontEnd::FrontEnd(const std::string& title, const ViewOptions& view)
    : FrontEnd{view.terminal ? open_terminal() : open_window(title, view), Capture{title}} {}

FrontEnd::FrontEnd(std::unique_ptr<Output> output, Capture capture)
    : output_{std::move(output)}, capture_{std::move(capture)} {}

FrontEnd::~FrontEnd() {
    if (capture_.recording()) finish_gif();
}

void FrontEnd::present(FlashPhase phase) {
    phase_ = phase;
    if (capture_.recording()) {
        const Seconds now = time_.elapsed();
        capture_.record(output_->picture(phase), now);
    }
    output_->present(phase);
}

void FrontEnd::set_caption(const std::string& caption) {
    caption_ = caption;
    update_caption();
}

std::optional<Event> FrontEnd::poll() {
    while (std::optional<Event> event = output_->poll()) {
        if (!handle_capture(*event)) return event;
    }
    update_caption();
    if (hang_up_.take_signal()) return Quit{};
    return {};
}

void FrontEnd::sleep(Seconds timeout) {
    // Neither SIGHUP nor the end of a notice wakes a window, so `poll` must look for them now and then.
    constexpr Seconds longest{1};
    output_->sleep(std::min(timeout, longest));
}

void FrontEnd::await_events(Seconds timeout, const std::function<void(const Event&)>& handle) {
    output_->sleep(timeout);
    take_events(handle);
}

bool FrontEnd::handle_capture(const Event& event) {
    const auto* down = std::get_if<KeyDown>(&event);
    if (down == nullptr || (down->key != Key::f11 && down->key != Key::f12)) return false;
    if (down->repeat) return true;
    if (down->key == Key::f12) {
        announce([this] { return capture_.save_screenshot(output_->picture(phase_)); });
    } else if (capture_.recording()) {
        finish_gif();
    } else {
        try {
            capture_.record(output_->picture(phase_), time_.elapsed());
            notice_until_ = {};
        } catch (const Error& error) {
            // A recording that cannot start is reported like one that cannot be saved.
            announce([&]() -> std::filesystem::path { throw error; });
        }
    }
    return true;
}

void FrontEnd::finish_gif() {
    announce([this] { return capture_.finish_gif(time_.elapsed()); });
}

void FrontEnd::announce(const std::function<std::filesystem::path()>& save) {
    constexpr Seconds time_to_read{3};
    try {
        notice_ = "Saved " + path_text(save());
    } catch (const std::exception& error) {
        notice_ = error.what();
    }
    notice_until_ = time_.elapsed() + time_to_read;
    output_->report(printable(notice_));
}

void FrontEnd::update_caption() {
    std::string_view wanted = caption_;
    if (time_.elapsed() < notice_until_) {
        wanted = notice_;
    } else if (caption_.empty() && capture_.recording()) {
        wanted = "Recording: F11 stops";
    }
    if (wanted != shown_caption_) output_->set_caption(shown_caption_ = wanted);
}

}  // namespace inkmine
