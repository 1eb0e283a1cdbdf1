#include <inkmine/platform/terminal/key_holder.hpp>

#include <algorithm>

namespace inkmine::terminal {

void KeyHolder::Slot::press(const Keystroke& pressed, Seconds release_time, std::vector<Event>& events) {
    if (pressed.key != stroke.key) release(events);
    stroke = pressed;
    stroke.repeat = down();
    events.emplace_back(KeyDown{stroke});
    until = release_time;
}

void KeyHolder::Slot::release(std::vector<Event>& events) {
    stroke.repeat = false;
    if (down()) events.emplace_back(KeyUp{stroke});
    until = Seconds::max();
}

bool KeyHolder::bound(Key key, Buttons buttons) const {
    return std::ranges::any_of(bindings_, [&](const Binding& binding) {
        return binding.control == Control{key} && buttons.has(binding.button);
    });
}

void KeyHolder::press(const Keystroke& stroke, Seconds now, std::vector<Event>& events) {
    if (bound(stroke.key, {Button::jump})) {
        if (now - direction_sent_ < repeat_delay &&
            bound(direction_.stroke.key, {Button::left, Button::right})) {
            direction_.press(direction_.stroke, now + carry, events);
            direction_sent_ = now;
        }
        jump_.press(stroke, now + hold, events);
    } else if (bound(stroke.key, {Button::left, Button::right, Button::down})) {
        direction_.press(stroke, now + hold, events);
        direction_sent_ = now;
    } else {
        events.emplace_back(KeyDown{stroke});
        events.emplace_back(KeyUp{stroke});
    }
}

void KeyHolder::release_due(Seconds now, std::vector<Event>& events) {
    for (Slot* slot : {&direction_, &jump_}) {
        if (slot->until <= now) slot->release(events);
    }
}

Seconds KeyHolder::next_release() const {
    return std::min(direction_.until, jump_.until);
}

}  // namespace inkmine::terminal
