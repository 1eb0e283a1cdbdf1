#include <inkmine/base/files.hpp>
#include <inkmine/platform/events.hpp>
#include <inkmine/platform/window/plain_joystick.hpp>
#include <inkmine/platform/window/window_system.hpp>

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace inkmine {
namespace {

// SDL's numbers are cast to our enums, so the first and last value of each range must match.
template <class Ours>
constexpr bool same(Ours ours, int theirs) {
    return static_cast<int>(ours) == theirs;
}
static_assert(same(Key::a, SDL_SCANCODE_A) && same(Key::backslash, SDL_SCANCODE_BACKSLASH));
static_assert(same(Key::up, SDL_SCANCODE_UP) && same(Key::keypad_point, SDL_SCANCODE_KP_PERIOD));
static_assert(same(Key::right_command, SDL_SCANCODE_RGUI));
static_assert(same(PadButton::right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT));
static_assert(same(PadAxis::right_trigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT));
static_assert(same(PointerButton::right, SDL_BUTTON_RIGHT));

Keystroke keystroke(const SDL_KeyboardEvent& raw) {
    const SDL_Keycode code = raw.keysym.sym;
    const bool printable = code >= SDLK_SPACE && code != SDLK_DELETE && (code & SDLK_SCANCODE_MASK) == 0;
    const auto held = [&](int mask) { return (raw.keysym.mod & mask) != 0; };
    return {.key = static_cast<Key>(raw.keysym.scancode),
            .letter = printable ? static_cast<char32_t>(code) : 0,
            .modifiers = {held(KMOD_SHIFT), held(KMOD_CTRL), held(KMOD_ALT), held(KMOD_GUI)},
            .repeat = raw.repeat != 0};
}

std::optional<Event> translate(const SDL_WindowEvent& raw) {
    switch (raw.event) {
        case SDL_WINDOWEVENT_FOCUS_LOST: return FocusLost{};
        case SDL_WINDOWEVENT_LEAVE: return PointerLeft{};
        case SDL_WINDOWEVENT_FOCUS_GAINED:
        case SDL_WINDOWEVENT_EXPOSED:
        case SDL_WINDOWEVENT_SIZE_CHANGED: return RedrawNeeded{};
        default: return std::nullopt;
    }
}

std::optional<Event> translate(const SDL_Event& raw) {
    switch (raw.type) {
        case SDL_QUIT: return Quit{};
        case SDL_WINDOWEVENT: return translate(raw.window);
        case SDL_KEYDOWN: return KeyDown{keystroke(raw.key)};
        case SDL_KEYUP: return KeyUp{keystroke(raw.key)};
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            return PadButtonChanged{PadId{raw.cbutton.which}, PadButton{raw.cbutton.button},
                                    raw.type == SDL_CONTROLLERBUTTONDOWN};
        case SDL_CONTROLLERAXISMOTION:
            return PadAxisMoved{PadId{raw.caxis.which}, PadAxis{raw.caxis.axis},
                                std::max(static_cast<float>(raw.caxis.value) / SDL_JOYSTICK_AXIS_MAX, -1.0F)};
        case SDL_CONTROLLERDEVICEREMOVED: return PadRemoved{PadId{raw.cdevice.which}};
        case SDL_MOUSEMOTION: return PointerMoved{{raw.motion.x, raw.motion.y}};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            return PointerButtonChanged{{raw.button.x, raw.button.y},
                                        PointerButton{raw.button.button},
                                        raw.type == SDL_MOUSEBUTTONDOWN};
        case SDL_MOUSEWHEEL: return WheelTurned{raw.wheel.preciseX, raw.wheel.preciseY};
        case SDL_TEXTINPUT: return TextTyped{raw.text.text};
        case SDL_DROPFILE: return FileDropped{to_path(raw.drop.file)};
        default: return std::nullopt;
    }
}

/// Takes an event if there is one. SDL_PollEvent can answer "none" while one waits behind its end-of-frame
/// marker, and we would then sleep on it.
bool take_waiting(SDL_Event& raw) {
    const auto take = [&] {
        return SDL_PeepEvents(&raw, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;
    };
    if (take()) return true;
    SDL_PumpEvents();
    return take();
}

/// Takes an event, sleeping until there is one or the time is up.
bool take_within(Seconds timeout, SDL_Event& raw) {
    using std::chrono::milliseconds;
    constexpr Seconds longest = std::chrono::hours{24};
    // While a joystick is attached, SDL_WaitEventTimeout wakes every millisecond to read it. Twice in a
    // 60 Hz frame is enough.
    constexpr milliseconds pad_interval{8};

    const Stopwatch stopwatch;
    while (!take_waiting(raw)) {
        const Seconds left = std::min(timeout, longest) - stopwatch.elapsed();
        if (left <= Seconds::zero()) return false;
        // Rounded up, or the caller would spin through the last fraction of a millisecond.
        const auto nap = std::chrono::ceil<milliseconds>(left);
        if (SDL_NumJoysticks() == 0) return SDL_WaitEventTimeout(&raw, static_cast<int>(nap.count())) != 0;
        SDL_Delay(static_cast<Uint32>(std::min(nap, pad_interval).count()));
    }
    return true;
}

}  // namespace

/// An open game controller, which SDL sends events for. One that cannot be opened sends none.
class EventQueue::Pad {
public:
    explicit Pad(int device) : controller_{SDL_GameControllerOpen(device), SDL_GameControllerClose} {}

    [[nodiscard]] bool attached() const { return SDL_GameControllerGetAttached(controller_.get()); }

private:
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller_;
};

EventQueue::EventQueue() : layout_text_{std::make_unique<LayoutText>()} {
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);  // LayoutText reads these.
}

EventQueue::~EventQueue() = default;

std::optional<Event> EventQueue::poll() {
    if (held_back_) return std::exchange(held_back_, {});
    SDL_Event raw;
    while (take_waiting(raw)) {
        if (auto event = receive(raw)) return event;
    }
    return std::nullopt;
}

std::optional<Event> EventQueue::wait(Seconds timeout) {
    if (held_back_) return poll();
    const Stopwatch stopwatch;
    SDL_Event raw;
    while (take_within(timeout - stopwatch.elapsed(), raw)) {
        if (auto event = receive(raw)) return event;
        // Drawing can itself cause a system event, so waking for those might never end.
        if (raw.type != SDL_SYSWMEVENT) return poll();
    }
    return std::nullopt;
}

void EventQueue::wake() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

std::optional<Event> EventQueue::receive(const SDL_Event& raw) {
    if (raw.type == SDL_SYSWMEVENT) return receive_system_event(raw);
    const bool dropped = raw.type == SDL_DROPFILE || raw.type == SDL_DROPTEXT;
    const std::unique_ptr<char, decltype(&SDL_free)> dropped_text{dropped ? raw.drop.file : nullptr,
                                                                  SDL_free};

    // SDL also announces the pads that were plugged in before it started.
    if (raw.type == SDL_JOYDEVICEADDED) {
        map_plain_joystick(raw.jdevice.which);
        pads_.push_back(std::make_unique<Pad>(raw.jdevice.which));
    }
    if (raw.type == SDL_CONTROLLERDEVICEREMOVED) {
        std::erase_if(pads_, [](const auto& pad) { return !pad->attached(); });
    }
    return translate(raw);
}

std::optional<Event> EventQueue::receive_system_event(const SDL_Event& raw) {
    if (SDL_IsTextInputActive() == SDL_TRUE) return std::nullopt;  // SDL sends the text itself.
    std::optional<std::string> text = layout_text_->typed_by(*raw.syswm.msg);
    if (!text) return std::nullopt;
    // The system's event comes just before SDL's for the same key, but text must come after its key.
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) != 1 ||
        next.type != SDL_KEYDOWN)
        return TextTyped{std::move(*text)};
    take_waiting(next);
    held_back_ = TextTyped{std::move(*text)};
    return translate(next);
}

}  // namespace inkmine
