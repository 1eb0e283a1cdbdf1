#pragma once
#include <inkmine/sound/effect_player.hpp>
#include <inkmine/sound/tune_player.hpp>

namespace inkmine {

/// A beeper: one tune in two voices, and effects over it. It only fills buffers, and reads no clock or
/// device. Nothing that it is told to do can make it click or clip.
class Synth {
public:
    static constexpr int default_rate = 48000;
    /// One more takes the place of the one that is nearest its end.
    static constexpr int max_effects = 4;

    /// `sample_rate` is in samples a second, and above zero.
    explicit Synth(int sample_rate = default_rate);

    /// Starts a tune in place of any other, and ends a pause.
    void play(Score score, Looping looping = Looping::forever, int from_step = 0) {
        tune_.play(std::move(score), looping, from_step);
    }
    /// Changes the tune's notes or tempo, and keeps the place in it.
    void revise(Score score) { tune_.revise(std::move(score)); }
    void stop() { play(Score{}); }
    /// Holds the tune where it is. Effects still sound.
    void set_paused(bool paused) { tune_.set_paused(paused); }

    /// Allocates nothing.
    void play(const Effect& effect);
    void stop_effects();

    /// From 0 to 1, on a scale whose steps sound about even. The tune keeps moving at 0.
    void set_volume(double volume) { volume_.aim(volume); }
    /// The same for the tune alone.
    void set_tune_volume(double volume) { tune_volume_.aim(volume); }
    /// And for the effects alone.
    void set_effect_volume(double volume) { effect_volume_.aim(volume); }

    /// Writes the next samples, in one channel from -1 to 1. They do not depend on how the calls divide them.
    /// Allocates nothing.
    void render(std::span<float> samples);
    /// Lets time pass unheard, at no cost however long.
    void skip(std::int64_t samples);

    /// Where the tune is at the next sample, or was so many samples before it.
    [[nodiscard]] TunePosition position(double samples_ago = 0) const { return tune_.position(samples_ago); }
    /// Whether it will give nothing but zeros until it is told to play.
    [[nodiscard]] bool silent() const;
    [[nodiscard]] int sample_rate() const { return sample_rate_; }

private:
    struct Gain {
        double now = 1, target = 1;

        void aim(double volume) { target = volume > 0 ? std::min(volume * volume, 1.0) : 0; }
        [[nodiscard]] bool steady() const { return now == target; }
        double next(double slope) { return now = approach(now, target, slope); }
    };

    int sample_rate_;
    TunePlayer tune_;
    std::array<EffectPlayer, max_effects> effects_;
    Gain volume_, tune_volume_, effect_volume_;
};

}  // namespace inkmine
