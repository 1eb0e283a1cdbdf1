#include "player/pages/controls_page.hpp"

#include <inkmine/game/sounds.hpp>
#include <inkmine/platform/control_names.hpp>

#include <fmt/core.h>

#include <cmath>

namespace inkmine::player {
namespace {

/// The control that an event presses, if any.
std::optional<Control> pressed_by(const Event& event) {
    if (const auto* down = std::get_if<KeyDown>(&event); down != nullptr && !down->repeat) return down->key;
    if (const auto* change = std::get_if<PadButtonChanged>(&event); change != nullptr && change->down)
        return change->button;
    // Well past the usual tilt, so that a stick pushed a little askew gives the way that was meant.
    if (const auto* move = std::get_if<PadAxisMoved>(&event);
        move != nullptr && std::abs(move->position) > 0.8F)
        return Tilt{move->axis, move->position < 0 ? Tilt::Way::negative : Tilt::Way::positive};
    return {};
}

bool is_tap(const Event& event) {
    const auto* click = std::get_if<PointerButtonChanged>(&event);
    const auto* touch = std::get_if<TouchButtonChanged>(&event);
    return (click != nullptr && click->down) || (touch != nullptr && touch->down);
}

std::string labels(const Bindings& bindings, Button button, Device device) {
    std::string text;
    for (const Binding& binding : bindings) {
        if (binding.button == button && device_of(binding.control) == device)
            text += (text.empty() ? "" : ", ") + control_label(binding.control);
    }
    return text;
}

}  // namespace

ControlsPage::ControlsPage(PageStack& stack) : MenuPage{stack} {
    const auto restore = [&stack] {
        stack.change_settings([](Settings& settings) { settings.bindings = default_play_bindings(); });
    };
    set_layout({{56, 128, 144, 48}, 12, Align::centre});
    set_entries({{"Redefine keys", [this] { ask(Device::keyboard); }},
                 {"Redefine pad", [this] { ask(Device::pad); }},
                 {"Use the usual ones", restore},
                 {"Back", [this] { go_back(); }}});
}

void ControlsPage::ask(Device device) {
    asking_ = device;
    chosen_.clear();
    complaint_.clear();
}

bool ControlsPage::intercept(const Event& event) {
    if (!asking_ || std::holds_alternative<Quit>(event)) return false;
    if (const std::optional<Control> control = pressed_by(event)) answer(*control);
    // Somebody with only a touch screen has no Escape.
    if (is_tap(event)) answer(Key::escape);
    return true;
}

void ControlsPage::answer(const Control& control) {
    const bool other_device = device_of(control) != asking_;
    if (control == Control{Key::escape} || control == Control{PadButton::back} ||
        (other_device && control == Control{PadButton::b})) {
        stack().sound(effect_of(Blip::back));
        return asking_.reset();
    }
    const bool taken = std::ranges::count(chosen_, control, &Binding::control) > 0;
    // A stick goes on reporting while it is held.
    if (other_device || (taken && std::holds_alternative<Tilt>(control))) return;
    if (taken || is_reserved(control)) {
        complaint_ = fmt::format("{} has a job already.", control_label(control));
        return stack().sound(effect_of(Blip::refuse));
    }
    stack().sound(effect_of(Blip::choose));
    complaint_.clear();
    chosen_.push_back({control, play_buttons[chosen_.size()]});
    if (chosen_.size() < play_buttons.size()) return;
    stack().change_settings([this](Settings& settings) { rebind(settings.bindings, chosen_); });
    asking_.reset();
}

std::string ControlsPage::prompt() const {
    return fmt::format("{} for {}",
                       asking_ == Device::keyboard ? "Press a key" : "Press a button or push a stick",
                       button_name(play_buttons[chosen_.size()]));
}

std::string ControlsPage::caption() const {
    return asking_ ? prompt() : MenuPage::caption();
}

void ControlsPage::draw_table(Canvas& canvas) const {
    constexpr int top = 32, row_height = 22;
    for (const Device device : {Device::keyboard, Device::pad}) {
        const bool keys = device == Device::keyboard;
        const Rect column{keys ? 52 : 164, top, keys ? 106 : 88, row_height - 4};
        write(canvas, keys ? "Keys" : "Pad", {column.x, top - 13, column.width}, Colour::green);
        for (std::size_t row = 0; row < play_buttons.size(); ++row) {
            const Rect box{column.x, top + row_height * static_cast<int>(row), column.width, column.height};
            if (asking_ == device && row == chosen_.size())
                fill_box(canvas, {box.x - 2, box.y - 1, box.width, 10}, Colour::yellow, true);
            write_block(
                canvas,
                labels(asking_ == device ? chosen_ : stack().settings().bindings, play_buttons[row], device),
                box, Colour::cyan);
        }
    }
    int y = top;
    for (const Button button : play_buttons) {
        std::string name{button_name(button)};
        name[0] = static_cast<char>(name[0] - 'a' + 'A');
        fill_box(canvas, {4, y - 3, 248, 1}, Colour::blue);
        write(canvas, name, {6, y, 44}, Colour::white);
        y += row_height;
    }
}

void ControlsPage::draw(Display& display) {
    clear_page(display);
    Canvas& canvas = display.canvas();
    draw_heading(canvas, {0, 0, screen_size.width}, heading());
    draw_table(canvas);
    if (asking_) {
        write(canvas, prompt(), {0, 140, screen_size.width}, Colour::yellow, Align::centre);
        write(canvas, complaint_, {0, 156, screen_size.width}, Colour::magenta, Align::centre);
        write_hint(canvas, "Esc, a tap or the pad's Back leaves them as they were");
    } else {
        draw_entries(canvas);
        write_hint(canvas, "Esc and Back always pause. Menus keep their own keys.");
    }
}

}  // namespace inkmine::player
