#pragma once
#include <inkmine/base/geometry.hpp>
#include <inkmine/platform/clock.hpp>
#include <inkmine/platform/sdl.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

union SDL_Event;

namespace inkmine {

class LayoutText;

// clang-format off
/// A key's position, named after what a US keyboard has there: Key::w is marked Z on a French one. The values
/// are USB usage numbers, and keys with no name here arrive with theirs too.
enum class Key : std::uint16_t {
    unknown = 0,
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,
    enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
    semicolon = 51, apostrophe, grave, comma, full_stop, slash, caps_lock,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    print_screen, scroll_lock, pause, insert, home, page_up, forward_delete, end, page_down,
    right, left, down, up,
    num_lock, keypad_divide, keypad_multiply, keypad_minus, keypad_plus, keypad_enter,
    keypad1, keypad2, keypad3, keypad4, keypad5, keypad6, keypad7, keypad8, keypad9, keypad0, keypad_point,
    keypad_equals = 103,
    left_control = 224, left_shift, left_alt, left_command,
    right_control, right_shift, right_alt, right_command,
};

/// A pad's buttons, named as on an Xbox pad.
enum class PadButton : std::uint8_t {
    a, b, x, y, back, guide, start, left_stick, right_stick, left_shoulder, right_shoulder,
    up, down, left, right,
};
// clang-format on

enum class PadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };

/// Tells pads apart. A pad gets a new one each time it is plugged in.
enum class PadId : std::int32_t {};

/// What a player can ask for, whatever they hold in their hands.
enum class Button : std::uint8_t { left, right, jump, up, down, pause, back, confirm };
inline constexpr int button_count = static_cast<int>(Button::confirm) + 1;

enum class PointerButton : std::uint8_t { left = 1, middle, right };

struct Modifiers {
    bool shift = false, control = false, alt = false;
    bool command = false;  ///< Also the Windows key.

    friend constexpr bool operator==(Modifiers, Modifiers) = default;
};

/// What every key event says. Bind movement to `key`, and shortcuts to `letter`.
struct Keystroke {
    Key key = Key::unknown;
    char32_t letter = 0;  ///< What the key types, unshifted, on the current layout; 0 if nothing printable.
    Modifiers modifiers;
    bool repeat = false;  ///< Sent again because the key is being held.
};
struct KeyDown : Keystroke {};
struct KeyUp : Keystroke {};

struct PadButtonChanged {
    PadId pad{};
    PadButton button{};
    bool down = false;
};
struct PadAxisMoved {
    PadId pad{};
    PadAxis axis{};
    float position = 0;  ///< From -1 (left, up) to 1 (right, down). Triggers rest at 0.
};
struct PadRemoved {
    PadId pad{};
};

/// A finger has come to or left a button that a web page shows on a touch screen.
struct TouchButtonChanged {
    Button button{};
    bool down = false;
};

/// Pointer positions are in window coordinates, which on a HiDPI screen are coarser than its pixels.
struct PointerMoved {
    Point position;
};
struct PointerButtonChanged {
    Point position;
    PointerButton button = PointerButton::left;
    bool down = false;
};

struct PointerLeft {};
struct WheelTurned {
    float right = 0, up = 0;  ///< In notches. A touchpad sends fractions of one.
};
/// Characters for a text field. While `Window::set_text_input` is on, dead keys and any input method have had
/// their say. While it is off, X11 and Windows still send what each key types by the layout alone.
struct TextTyped {
    std::string utf8;
};

/// The user closed the window or interrupted the program.
struct Quit {};
struct FocusLost {};
/// The window was uncovered or resized.
struct RedrawNeeded {};
struct FileDropped {
    std::filesystem::path path;
};

using Event = std::variant<Quit, KeyDown, KeyUp, PadButtonChanged, PadAxisMoved, PadRemoved, FocusLost,
                           RedrawNeeded, PointerMoved, PointerButtonChanged, PointerLeft, WheelTurned,
                           TextTyped, FileDropped, TouchButtonChanged>;

/// The program's input. It opens pads as they are plugged in and closes them as they go. A joystick that SDL
/// does not know counts as a pad too. Keep one at a time, on the main thread. It needs no window.
class EventQueue {
public:
    EventQueue();
    ~EventQueue();
    EventQueue(const EventQueue&) = delete;
    EventQueue& operator=(const EventQueue&) = delete;

    /// The next event, or nothing if none is waiting.
    [[nodiscard]] std::optional<Event> poll();

    /// Like poll(), but first sleeps until there is input or `timeout` has passed; Seconds::max() is fine.
    /// Input that has no Event also ends the sleep, and gives nothing.
    [[nodiscard]] std::optional<Event> wait(Seconds timeout);

    /// Ends a `wait`, from any thread.
    static void wake();

private:
    class Pad;

    std::optional<Event> receive(const SDL_Event& raw);
    std::optional<Event> receive_system_event(const SDL_Event& raw);

    SdlSubsystem subsystem_{SdlSubsystem::Kind::pads};

    std::vector<std::unique_ptr<Pad>> pads_;
    std::unique_ptr<LayoutText> layout_text_;
    std::optional<Event> held_back_;  ///< Text that is to follow its key.
};

}  // namespace inkmine
