#pragma once
#include <inkmine/platform/controls.hpp>

namespace inkmine::terminal {

/// Supplies the releases that most terminals never send. Such a terminal sends a key once, again and again
/// after a delay if it is held, and no more once another is pressed. So a key that moves the player is held
/// for a moment after each time it comes, and a jump carries on the direction that it interrupted.
class KeyHolder {
public:
    /// Longer than the gap between repeats, and short enough that a tap is a small step.
    static constexpr Seconds hold{0.15};
    /// A direction last sent this long before a jump may still be down, waiting for its first repeat.
    static constexpr Seconds repeat_delay{0.55};
    /// How long a direction stays down after a jump.
    static constexpr Seconds carry{0.5};

    /// Says which keys move the player. With none, every key is only tapped.
    void set_bindings(const Bindings& bindings) { bindings_ = bindings; }
    /// Adds the events for a key that the terminal sent.
    void press(const Keystroke& stroke, Seconds now, std::vector<Event>& events);
    /// Adds the releases that are due.
    void release_due(Seconds now, std::vector<Event>& events);
    /// When the next is, or Seconds::max().
    [[nodiscard]] Seconds next_release() const;

private:
    struct Slot {
        Keystroke stroke;
        Seconds until = Seconds::max();  ///< Seconds::max() while it is up.

        [[nodiscard]] bool down() const { return until != Seconds::max(); }
        void press(const Keystroke& pressed, Seconds release_time, std::vector<Event>& events);
        void release(std::vector<Event>& events);
    };

    [[nodiscard]] bool bound(Key key, Buttons buttons) const;

    Bindings bindings_ = default_bindings();
    Slot direction_, jump_;
    Seconds direction_sent_ = -repeat_delay;
};

}  // namespace inkmine::terminal
