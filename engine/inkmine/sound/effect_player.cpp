#include <inkmine/sound/effect_player.hpp>
#include <inkmine/sound/notes.hpp>

#include <cmath>

namespace inkmine {

void EffectPlayer::play(const Effect& effect) {
    effect_ = effect;
    ++id_;
    sweep_ = 0;
    done_ = 0;
}

std::int64_t EffectPlayer::length_of(const Sweep& sweep) const {
    return std::max<std::int64_t>(1, std::int64_t{sweep.milliseconds} * sample_rate_ / 1000);
}

double EffectPlayer::next() {
    if (ended()) return oscillator_.silent() ? 0 : oscillator_.next({id_});
    const Sweep& sweep = effect_.sweeps()[sweep_];
    const double part = static_cast<double>(done_) / static_cast<double>(length_of(sweep));
    const Tone tone{id_, frequency_of(std::lerp(sweep.from, sweep.to, part)) / sample_rate_,
                    std::lerp(sweep.level, sweep.end_level, part), sweep.noise};
    skip(1);
    return oscillator_.next(tone);
}

void EffectPlayer::skip(std::int64_t samples) {
    done_ += samples;
    while (!ended() && done_ >= length_of(effect_.sweeps()[sweep_]))
        done_ -= length_of(effect_.sweeps()[sweep_++]);
}

std::int64_t EffectPlayer::samples_left() const {
    if (ended()) return 0;
    std::int64_t left = -done_;
    for (const Sweep& sweep : effect_.sweeps().subspan(sweep_)) left += length_of(sweep);
    return left;
}

}  // namespace inkmine
