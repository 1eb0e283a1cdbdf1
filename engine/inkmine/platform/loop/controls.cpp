#include <inkmine/platform/controls.hpp>

#include <algorithm>

namespace inkmine {

Bindings default_bindings() {
    Bindings bindings;
    const auto bind = [&](Button button, std::initializer_list<Control> controls) {
        for (const Control& control : controls) bindings.push_back({control, button});
    };
    using Way = Tilt::Way;
    bind(Button::left, {Key::left, Key::a, Key::o, PadButton::left, Tilt{PadAxis::left_x, Way::negative}});
    bind(Button::right, {Key::right, Key::d, Key::p, PadButton::right, Tilt{PadAxis::left_x, Way::positive}});
    bind(Button::up, {Key::up, Key::w, PadButton::up, Tilt{PadAxis::left_y, Way::negative}});
    bind(Button::down, {Key::down, Key::s, PadButton::down, Tilt{PadAxis::left_y, Way::positive}});
    bind(Button::jump, {Key::space, Key::up, Key::w, Key::z, PadButton::a, PadButton::b});
    bind(Button::pause, {Key::pause, Key::h, PadButton::start});
    bind(Button::back, {Key::escape, PadButton::back});
    bind(Button::confirm, {Key::enter, Key::keypad_enter, PadButton::a});
    return bindings;
}

Controls::Controls(Bindings bindings) : bindings_{std::move(bindings)} {
    holds_.reserve(32);  // More than two hands can hold, so play allocates nothing.
}

Buttons Controls::feed(const Event& event) {
    const Buttons before = held();
    update_holds(event);
    const Buttons after = held();

    Buttons pressed;
    for (int index = 0; index < button_count; ++index) {
        const auto button = static_cast<Button>(index);
        if (before.has(button) || !after.has(button)) continue;
        pressed.add(button);
        waiting_taps_[index] = std::min(waiting_taps_[index] + 1, most_waiting_taps);
    }
    return pressed;
}

Buttons Controls::take() {
    Buttons buttons = held();
    for (int index = 0; index < button_count; ++index) {
        if (waiting_taps_[index] == 0) continue;
        --waiting_taps_[index];
        buttons.add(static_cast<Button>(index));
    }
    return buttons;
}

Buttons Controls::held() const {
    Buttons buttons;
    for (const Binding& binding : bindings_) {
        if (touched_.has(binding.button) || std::ranges::count(holds_, binding.control, &Hold::control) > 0)
            buttons.add(binding.button);
    }
    return buttons;
}

void Controls::set_bindings(Bindings bindings) {
    bindings_ = std::move(bindings);
    forget_taps();
}

void Controls::update_holds(const Event& event) {
    if (const auto* press = std::get_if<KeyDown>(&event)) {
        const bool shortcut = press->modifiers.control || press->modifiers.alt || press->modifiers.command;
        if (!press->repeat && !shortcut) set_held({press->key}, true);
    } else if (const auto* release = std::get_if<KeyUp>(&event)) {
        set_held({release->key}, false);
    } else if (const auto* change = std::get_if<PadButtonChanged>(&event)) {
        set_held({change->button, change->pad}, change->down);
    } else if (const auto* move = std::get_if<PadAxisMoved>(&event)) {
        for (const Tilt::Way way : {Tilt::Way::negative, Tilt::Way::positive}) {
            const float tilt = way == Tilt::Way::positive ? move->position : -move->position;
            const Hold hold{Tilt{move->axis, way}, move->pad};
            if (tilt >= press_tilt) set_held(hold, true);
            if (tilt < release_tilt) set_held(hold, false);
        }
    } else if (const auto* removal = std::get_if<PadRemoved>(&event)) {
        std::erase_if(holds_, [&](const Hold& hold) { return hold.pad == removal->pad; });
    } else if (const auto* touch = std::get_if<TouchButtonChanged>(&event)) {
        touch->down ? touched_.add(touch->button) : touched_.remove(touch->button);
    } else if (std::holds_alternative<FocusLost>(event)) {
        holds_.clear();
        touched_ = {};
        forget_taps();
    }
}

void Controls::set_held(const Hold& hold, bool down) {
    std::erase(holds_, hold);
    if (down) holds_.push_back(hold);
}

}  // namespace inkmine
