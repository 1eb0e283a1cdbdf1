#pragma once
#include <inkmine/sound/synth.hpp>

#include <chrono>

namespace inkmine {

/// A synthesiser in real time. A device pulls samples from it and nothing is queued, so a slow program makes
/// no gaps, and the delay is the device's own however long it runs. Until a device pulls, it keeps time by
/// the clock. Every `now` is the caller's, counted from the stream's making, and must not run backwards.
class Stream {
public:
    using Time = std::chrono::duration<double>;

    /// How many samples a device should pull at once: 11 ms at the default rate.
    static constexpr int buffer_size = 512;

    explicit Stream(int sample_rate = Synth::default_rate) : synth_{sample_rate} {}

    /// For telling it what to play.
    [[nodiscard]] Synth& synth(Time now);

    /// Renders a buffer, which is taken to be heard after one more of its size.
    void pull(std::span<float> samples, Time now);

    /// The device has gone, so the clock keeps time again until another pulls.
    void lose_device(Time now);

    /// The place in the tune that is being heard. It moves smoothly between pulls.
    [[nodiscard]] TunePosition position(Time now);

private:
    Synth synth_;
    std::int64_t skipped_ = 0;   ///< How far the clock has moved it, in samples, while no device pulled.
    std::size_t pulled_ = 0;     ///< The size of the last pull, or 0 with no device.
    std::int64_t rendered_ = 0;  ///< By all of this device's pulls.
    Time pulled_at_{};
};

}  // namespace inkmine
