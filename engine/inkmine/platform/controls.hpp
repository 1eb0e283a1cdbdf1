#pragma once
#include <inkmine/platform/events.hpp>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <variant>
#include <vector>

namespace inkmine {

/// A set of buttons.
class Buttons {
public:
    constexpr Buttons() = default;
    constexpr Buttons(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) add(button);
    }

    constexpr void add(Button button) { bits_ |= bit(button); }
    constexpr void add(Buttons others) { bits_ |= others.bits_; }
    constexpr void remove(Button button) { bits_ &= ~bit(button); }
    [[nodiscard]] constexpr bool has(Button button) const { return (bits_ & bit(button)) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }

    friend constexpr bool operator==(Buttons, Buttons) = default;

private:
    static constexpr unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }

    unsigned bits_ = 0;
};

/// A stick pushed one way, or a trigger pulled.
struct Tilt {
    enum class Way : std::int8_t { negative = -1, positive = 1 };  ///< Left and up are negative.

    PadAxis axis{};
    Way way = Way::positive;

    friend constexpr bool operator==(Tilt, Tilt) = default;
};

/// Something that a player can hold down.
using Control = std::variant<Key, PadButton, Tilt>;

struct Binding {
    Control control;
    Button button{};

    friend bool operator==(const Binding&, const Binding&) = default;
};

/// A button may have many controls, and a control many buttons: Up jumps in a game and goes up in a menu.
using Bindings = std::vector<Binding>;

/// | Button      | Keys, by position      | Pad               |
/// |-------------|------------------------|-------------------|
/// | left, right | arrows, A/D, O/P       | d-pad, left stick |
/// | up, down    | arrows, W/S            | d-pad, left stick |
/// | jump        | Space, Up, W, Z        | A, B              |
/// | pause       | Pause, H               | Start             |
/// | back        | Escape                 | Back              |
/// | confirm     | Enter                  | A                 |
[[nodiscard]] Bindings default_bindings();

/// Turns events, which come at any time, into the buttons for each tick. All pads and the keyboard work at
/// once. A key pressed with Control, Alt or Command is a shortcut and presses no button. A touch screen
/// presses any button that has a binding, whatever that is.
class Controls {
public:
    /// The most taps of one button that wait for a tick. More would keep a player moving after they stopped.
    static constexpr int most_waiting_taps = 3;
    /// How far a stick must go to press, and how far back to release. The gap keeps a trembling stick from
    /// tapping.
    static constexpr float press_tilt = 0.5F, release_tilt = 0.35F;

    explicit Controls(Bindings bindings = default_bindings());

    /// Takes note of an event, and returns the buttons that it newly pressed: pause and menus act on those at
    /// once. Key repeat presses nothing, and nor does a second control for a button that is already held.
    Buttons feed(const Event& event);

    /// The buttons for one tick: those held, and those tapped since the last. Every tap counts once, so two
    /// taps of a button within a tick count on successive ticks.
    [[nodiscard]] Buttons take();

    /// The buttons that are down at this moment.
    [[nodiscard]] Buttons held() const;

    /// Drops the taps that no tick has taken. Call it when play resumes, so that those made in a menu or a
    /// pause do not move the player.
    void forget_taps() { waiting_taps_ = {}; }

    [[nodiscard]] const Bindings& bindings() const { return bindings_; }
    void set_bindings(Bindings bindings);

private:
    struct Hold {
        Control control;
        std::optional<PadId> pad;  ///< Nothing for the keyboard.

        friend bool operator==(const Hold&, const Hold&) = default;
    };

    void update_holds(const Event& event);
    void set_held(const Hold& hold, bool down);

    Bindings bindings_;
    std::vector<Hold> holds_;
    Buttons touched_;
    std::array<int, button_count> waiting_taps_{};
};

}  // namespace inkmine
