#pragma once
#include <inkmine/sound/effect.hpp>
#include <inkmine/sound/oscillator.hpp>

namespace inkmine {

/// Plays one effect at a time, a sample at a time.
class EffectPlayer {
public:
    explicit EffectPlayer(int sample_rate) : sample_rate_{sample_rate}, oscillator_{sample_rate, 0.5} {}

    /// Takes the place of what was playing.
    void play(const Effect& effect);

    [[nodiscard]] double next();
    void skip(std::int64_t samples);
    [[nodiscard]] bool silent() const { return ended() && oscillator_.silent(); }
    [[nodiscard]] std::int64_t samples_left() const;

private:
    [[nodiscard]] bool ended() const { return sweep_ == effect_.sweeps().size(); }
    [[nodiscard]] std::int64_t length_of(const Sweep& sweep) const;

    int sample_rate_;
    Oscillator oscillator_;
    Effect effect_;
    std::uint32_t id_ = 0;
    std::size_t sweep_ = 0;
    std::int64_t done_ = 0;  ///< Samples of the present sweep.
};

}  // namespace inkmine
