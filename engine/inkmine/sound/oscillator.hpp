#pragma once
#include <algorithm>
#include <cstdint>

namespace inkmine {

/// What an oscillator is asked to sound during one sample.
struct Tone {
    std::uint32_t id = 0;  ///< A change starts a new note. Otherwise pitch and level glide.
    double cycles = 0;     ///< For each sample. Held below a half.
    double level = 0;      ///< From 0 to 1.
    double noise = 0;      ///< As in Sweep.
};

/// `value`, moved towards `target` by no more than `most`.
[[nodiscard]] constexpr double approach(double value, double target, double most) {
    return std::clamp(target, value - most, value + most);
}

/// A band-limited pulse wave with no offset. It cannot click, whatever it is asked for: its level only ever
/// slides, and it fades one note out before it begins the next.
class Oscillator {
public:
    /// How long the level takes to cross its whole range.
    static constexpr double fade_seconds = 0.004;

    /// `duty` is the part of each cycle spent high: a half for a square wave.
    Oscillator(int sample_rate, double duty);

    /// The next sample. A square wave at full level swings between -1 and 1, and rings a little beyond.
    [[nodiscard]] double next(const Tone& tone);
    [[nodiscard]] bool silent() const { return level_ == 0; }

private:
    double duty_, slope_;
    std::uint32_t id_ = 0, random_ = 1;
    double phase_ = 0, cycles_ = 0, level_ = 0;
    double stray_ = 1;  ///< What noise multiplies this cycle's frequency by.
};

}  // namespace inkmine
