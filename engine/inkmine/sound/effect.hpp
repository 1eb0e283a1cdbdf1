#pragma once
#include <array>
#include <cassert>
#include <initializer_list>
#include <span>

namespace inkmine {

/// A tone that slides in pitch and level.
struct Sweep {
    double from = 60, to = 60;  ///< Pitches: 60 is middle C, and 12 more is an octave higher.
    int milliseconds = 50;
    double level = 1, end_level = 1;  ///< From 0 to 1.
    double noise = 0;                 ///< How many semitones each cycle may stray by. At 12 it is a hiss.

    friend bool operator==(const Sweep&, const Sweep&) = default;
};

/// A steady tone.
[[nodiscard]] constexpr Sweep beep(double pitch, int milliseconds, double level = 1) {
    return {pitch, pitch, milliseconds, level, level};
}
/// A tone that dies away.
[[nodiscard]] constexpr Sweep chime(double pitch, int milliseconds, double level = 1) {
    return {pitch, pitch, milliseconds, level, 0};
}

/// A short sound: a few sweeps, one after another. It owns no memory, so it is free to make and to copy.
///
///     constexpr Effect laser{{.from = 96, .to = 60, .milliseconds = 150}};
///     constexpr Effect prize{beep(76, 60), chime(83, 250)};
class Effect {
public:
    static constexpr std::size_t max_sweeps = 10;

    /// Silence.
    constexpr Effect() = default;
    constexpr Effect(std::initializer_list<Sweep> sweeps) {
        assert(sweeps.size() <= max_sweeps);
        for (const Sweep& sweep : sweeps) sweeps_.at(count_++) = sweep;
    }

    [[nodiscard]] constexpr std::span<const Sweep> sweeps() const { return {sweeps_.data(), count_}; }
    [[nodiscard]] constexpr bool empty() const { return count_ == 0; }
    friend bool operator==(const Effect&, const Effect&) = default;

private:
    std::array<Sweep, max_sweeps> sweeps_{};
    std::size_t count_ = 0;
};

}  // namespace inkmine
