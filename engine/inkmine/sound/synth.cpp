#include <inkmine/sound/synth.hpp>

namespace inkmine {
namespace {

// Six voices at their peaks, ringing included, stay below 1.
constexpr double tune_level = 0.1, effect_level = 0.135;
constexpr double volume_seconds = 0.02;

}  // namespace

Synth::Synth(int sample_rate)
    : sample_rate_{sample_rate},
      tune_{sample_rate},
      effects_{EffectPlayer{sample_rate}, EffectPlayer{sample_rate}, EffectPlayer{sample_rate},
               EffectPlayer{sample_rate}} {}

void Synth::play(const Effect& effect) {
    if (!effect.empty()) std::ranges::min_element(effects_, {}, &EffectPlayer::samples_left)->play(effect);
}

void Synth::stop_effects() {
    for (EffectPlayer& player : effects_) player.play({});
}

bool Synth::silent() const {
    return tune_.silent() && std::ranges::all_of(effects_, &EffectPlayer::silent);
}

void Synth::render(std::span<float> samples) {
    const double slope = 1 / (volume_seconds * sample_rate_);
    if (silent() && volume_.steady() && tune_volume_.steady() && effect_volume_.steady()) {
        std::ranges::fill(samples, 0.0F);
        return tune_.skip(std::ssize(samples));
    }
    for (float& sample : samples) {
        double sum = tune_.next() * tune_level * tune_volume_.next(slope);
        const double effect_gain = effect_level * effect_volume_.next(slope);
        for (EffectPlayer& player : effects_) {
            if (!player.silent()) sum += player.next() * effect_gain;
        }
        sample = static_cast<float>(sum * volume_.next(slope));
    }
}

void Synth::skip(std::int64_t samples) {
    tune_.skip(samples);
    for (EffectPlayer& player : effects_) player.skip(samples);
    for (Gain* gain : {&volume_, &tune_volume_, &effect_volume_}) gain->now = gain->target;
}

}  // namespace inkmine
