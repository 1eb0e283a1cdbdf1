#pragma once
#include <inkmine/sound/oscillator.hpp>
#include <inkmine/sound/score.hpp>

#include <array>

namespace inkmine {

/// Plays a score's two voices, a sample at a time. Time is counted in whole numbers, so it never drifts.
class TunePlayer {
public:
    explicit TunePlayer(int sample_rate);

    /// An empty score stops it. It also ends a pause.
    void play(Score score, Looping looping, int from_step);
    /// Changes the score and keeps the place in it.
    void revise(Score score);
    void set_paused(bool paused);

    [[nodiscard]] double next();
    void skip(std::int64_t samples);
    /// Whether `next` will give nothing but zeros until it is told to play.
    [[nodiscard]] bool silent() const;

    /// Where it was `samples_ago`, but no earlier than where it last began or was paused.
    [[nodiscard]] TunePosition position(double samples_ago) const;

private:
    struct Channel {
        Oscillator oscillator;
        Tone tone;                        ///< Its level is zero in a rest.
        std::int64_t start = 0, end = 0;  ///< Of the note, on the clock.
    };

    [[nodiscard]] bool running() const { return !paused_ && score_.steps() > 0; }
    [[nodiscard]] std::int64_t speed() const { return std::int64_t{score_.tempo} * score_.steps_per_beat; }
    void begin_step();
    void take_note(Channel& channel, const Voice& voice, std::int64_t step);
    [[nodiscard]] double loudness(const Channel& channel) const;

    int sample_rate_;
    std::int64_t step_length_;  ///< The clock gains `speed()` with each sample, and this much with each step.
    std::int64_t clock_ = 0, began_ = 0, next_step_ = 0;
    double seconds_per_count_ = 0;
    Score score_;
    Looping looping_ = Looping::forever;
    bool paused_ = false;
    std::array<Channel, 2> channels_;
};

}  // namespace inkmine
