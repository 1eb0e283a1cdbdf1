#pragma once
#include <inkmine/sound/notes.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace inkmine {

/// A tune that is ready to play.
struct Score {
    int tempo = 120;         ///< Beats a minute, above zero.
    int steps_per_beat = 2;  ///< Above zero.
    Voice melody, bass;      ///< The shorter rests until the longer has ended.

    [[nodiscard]] int steps() const { return std::max(melody.steps, bass.steps); }
    [[nodiscard]] double steps_per_second() const { return tempo * steps_per_beat / 60.0; }
    friend bool operator==(const Score&, const Score&) = default;
};

enum class Looping : std::uint8_t { once, forever };

/// How far a tune has got. All three counts have fractions, so they can drive smooth movement.
struct TunePosition {
    double steps = 0, beats = 0;  ///< Since the tune began. They keep growing when it repeats.
    double step = 0;              ///< Since it last repeated: the place in the score.
    bool playing = false;         ///< There is a tune and it has not ended, though it may be paused.

    /// From 0 on the beat to just below 1.
    [[nodiscard]] double within_beat() const { return beats - std::floor(beats); }
};

/// Where a tune is after it has played for so many steps.
[[nodiscard]] inline TunePosition position_in(const Score& score, double steps,
                                              Looping looping = Looping::forever) {
    const double length = score.steps();
    if (length == 0) return {};
    if (looping == Looping::once && steps >= length)
        return {length, length / score.steps_per_beat, length, false};
    return {steps, steps / score.steps_per_beat, std::fmod(steps, length), true};
}

}  // namespace inkmine
