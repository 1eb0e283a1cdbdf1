#include "player/ui/page_stack.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/settings_edit.hpp>

#include "player/storage/settings_check.hpp"
#include "player/ui/paint.hpp"

namespace inkmine::player {
namespace {

constexpr std::string_view settings_name = "settings.txt";
constexpr Seconds first_repeat{0.35}, later_repeats{0.08}, time_to_read{5};
constexpr std::array directions{Button::up, Button::down, Button::left, Button::right};

std::string read_settings(const Storage& storage) {
    return storage.read(settings_name, std::size_t{1} << 20).value_or("");
}

Bindings menu_bindings() {
    Bindings bindings = default_bindings();
    bindings.insert(
        bindings.end(),
        {{Key::space, Button::confirm}, {Key::backspace, Button::back}, {PadButton::b, Button::back}});
    std::erase_if(bindings, [](const Binding& each) {
        return each.button == Button::jump || each.button == Button::pause;
    });
    return bindings;
}

double volume(int setting) {
    return static_cast<double>(setting) / Settings::loudest;
}

}  // namespace

Settings load_settings(const Storage& storage, const ViewOptions& flags) {
    Settings settings;
    try {
        settings = parse_settings(read_settings(storage));
    } catch (const Error&) {
        // The defaults will serve.
    }
    settings.fit = settings.fit || flags.fit;
    settings.crt = settings.crt || flags.crt;
    settings.full_screen = settings.full_screen || flags.full_screen;
    return settings;
}

PageStack::PageStack(Display& display, Speaker& speaker, std::shared_ptr<Storage> storage,
                     const ViewOptions& flags)
    : display_{display},
      speaker_{speaker},
      storage_{std::move(storage)},
      in_terminal_{flags.terminal},
      settings_{load_settings(*storage_, flags)},
      menu_controls_{menu_bindings()} {
    apply_settings();
    attempt(settings_name, [&] { check_settings(read_settings(*storage_)); });
}

void PageStack::feed(const Event& event, std::optional<Point> pointer) {
    show_top();
    if (!finished()) deliver(event, pointer);
    show_top();
}

void PageStack::deliver(const Event& event, std::optional<Point> pointer) {
    // Both sets of controls see every event, so that each knows what is held when it comes into use.
    const Buttons for_menus = menu_controls_.feed(event), for_play = play_controls_.feed(event);
    Page& page = *pages_.back();
    if (page.intercept(event)) return;

    const auto* click = std::get_if<PointerButtonChanged>(&event);
    const auto* wheel = std::get_if<WheelTurned>(&event);
    if (std::holds_alternative<Quit>(event)) {
        quit();
    } else if (page.plays()) {
        if (for_play.has(Button::pause) || for_play.has(Button::back)) page.press(Button::pause);
    } else if (pointer && std::holds_alternative<PointerMoved>(event)) {
        page.point(*pointer, false);
    } else if (click != nullptr && click->down) {
        if (click->button == PointerButton::right) page.press(Button::back);
        if (click->button == PointerButton::left && pointer) page.point(*pointer, true);
    } else if (wheel != nullptr) {
        turn_wheel(wheel->up);
    } else if (for_menus.empty() && for_play.has(Button::pause)) {
        page.press(Button::pause);
    } else {
        press(for_menus);
    }
}

void PageStack::press(Buttons pressed) {
    for (const Button button : {Button::confirm, Button::back}) {
        if (pressed.has(button)) return pages_.back()->press(button);
    }
    for (const Button button : directions) {
        if (!pressed.has(button)) continue;
        repeat_ = Repeat{button, now_ + first_repeat};
        return pages_.back()->press(button);
    }
}

void PageStack::turn_wheel(float notches_up) {
    // Ten tenths can add up to a shade under one.
    constexpr float notch = 0.999F, most_notches = 100;
    if (notches_up * wheel_ < 0) wheel_ = 0;  // Turning back starts afresh.
    wheel_ = std::clamp(wheel_ + notches_up, -most_notches, most_notches);
    for (; wheel_ >= notch && !finished(); --wheel_) pages_.back()->press(Button::up);
    for (; wheel_ <= -notch && !finished(); ++wheel_) pages_.back()->press(Button::down);
}

void PageStack::advance(Seconds now) {
    now_ = now;
    show_top();
    if (repeat_ && !menu_controls_.held().has(repeat_->button)) repeat_.reset();
    if (repeat_ && now >= repeat_->due) {
        repeat_->due = now + later_repeats;
        pages_.back()->press(repeat_->button);
        show_top();
    }
    if (!finished()) pages_.back()->advance();
    show_top();
}

void PageStack::show_top() {
    while (!finished() && shown_ != pages_.back().get()) {
        shown_ = pages_.back().get();
        if (shown_ == asked_to_stay_) asked_to_stay_ = nullptr;
        repeat_.reset();
        wheel_ = 0;
        shown_->show();
    }
    if (finished()) repeat_.reset();
    closed_.clear();
}

void PageStack::draw() {
    show_top();
    if (finished()) return;
    std::size_t bottom = pages_.size() - 1;
    while (bottom > 0 && pages_[bottom]->floats()) --bottom;
    // Of the pages that float, only the top one shows: panels on panels are hard to read.
    pages_[bottom]->draw(display_);
    if (bottom + 1 < pages_.size()) pages_.back()->draw(display_);
    if (now_ < notice_until_) draw_notice(display_.canvas(), notice_);
}

Seconds PageStack::idle_time() const {
    Seconds idle = finished() ? Seconds{} : pages_.back()->idle_time();
    if (flashing()) idle = std::min(idle, until_flash_change(now_));
    if (repeat_) idle = std::min(idle, repeat_->due - now_);
    if (now_ < notice_until_) idle = std::min(idle, notice_until_ - now_);
    return std::max(idle, Seconds{});
}

bool PageStack::flashing() const {
    // A page that floats stills the picture beneath it.
    return !settings_.reduced_flashing && (finished() || !pages_.back()->floats());
}

FlashPhase PageStack::flash() const {
    return flashing() ? flash_phase(now_) : FlashPhase::normal;
}

std::string PageStack::caption() const {
    if (now_ < notice_until_) return notice_;
    return finished() ? "" : pages_.back()->caption();
}

void PageStack::close(const Page& page) {
    while (std::ranges::count(pages_, &page, &std::unique_ptr<Page>::get) > 0) {
        if (pages_.back().get() == asked_to_stay_) asked_to_stay_ = nullptr;
        if (pages_.back().get() == shown_) shown_ = nullptr;
        closed_.push_back(std::move(pages_.back()));
        pages_.pop_back();
    }
}

void PageStack::quit() {
    // A page that asks to stay may open another, which would invalidate an iterator.
    for (std::size_t index = pages_.size(); index-- > 0;) {
        Page* page = pages_[index].get();
        if (page->may_quit() || page == asked_to_stay_) continue;
        asked_to_stay_ = page;
        return;
    }
    if (!finished()) close(*pages_.front());
}

void PageStack::sound(const Effect& effect) const {
    speaker_.play(effect);
}

void PageStack::notify(std::string message) {
    notice_ = std::move(message);
    notice_until_ = now_ + time_to_read;
}

void PageStack::attempt(std::string_view failure, const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        notify(fmt::format("{}: {}", failure, error.what()));
    }
}

void PageStack::change_settings(const std::function<void(Settings&)>& change) {
    change(settings_);
    apply_settings();
    // Read afresh, so that neither the command line's flags nor another window's changes are disturbed.
    attempt("Options not saved", [&] {
        const std::string file = read_settings(*storage_);
        Settings kept = parse_settings(file);
        const std::string before = settings_text(kept);
        change(kept);
        storage_->write(settings_name, edit_settings(file, before, settings_text(kept)));
    });
}

void PageStack::apply_settings() {
    speaker_.set_tune_volume(volume(settings_.music));
    speaker_.set_effect_volume(volume(settings_.effects));
    Bindings bindings = settings_.bindings;
    bindings.insert(bindings.end(), {{Key::escape, Button::back}, {PadButton::back, Button::back}});
    // In a terminal, Down ends a walk so that the next jump goes straight up.
    if (std::ranges::count(bindings, Control{Key::down}, &Binding::control) == 0)
        bindings.push_back({Key::down, Button::down});
    play_controls_.set_bindings(std::move(bindings));
}

}  // namespace inkmine::player
