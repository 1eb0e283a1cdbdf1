#include <inkmine/sound/oscillator.hpp>

#include <array>
#include <cmath>
#include <numbers>

namespace inkmine {
namespace {

/// A sharp edge has harmonics above half the sample rate, which fold back as whistles. So each edge is
/// replaced by the integral of a windowed sinc, which reaches this many samples to either side.
constexpr int reach = 8;
constexpr int entries_per_sample = 64;
constexpr double cut_off = 0.3;  // Of the sample rate.

/// A leap of pitch in the middle of an edge would break it, so the frequency changes by at most this part of
/// itself with each sample. An octave takes 3 ms.
constexpr double fastest_bend = 0.005;

using Residuals = std::array<double, reach * entries_per_sample + 2>;

/// How far a smooth step from 0 to 1 is from a sharp one, by distance from the edge.
Residuals make_residuals() {
    constexpr double pi = std::numbers::pi;
    Residuals table{};
    for (int i = reach * entries_per_sample - 1; i >= 0; --i) {
        const double x = (i + 0.5) / entries_per_sample;
        const double blackman = 0.42 + 0.5 * std::cos(pi * x / reach) + 0.08 * std::cos(2 * pi * x / reach);
        table[i] = table[i + 1] + std::sin(2 * pi * cut_off * x) / x * blackman;
    }
    const double whole = 2 * table[0];
    for (double& entry : table) entry /= whole;
    return table;
}

double residual(double samples) {
    static const Residuals table = make_residuals();
    const double place = samples * entries_per_sample;
    const int index = static_cast<int>(place);
    return table[index] + (table[index + 1] - table[index]) * (place - index);
}

/// What smooths an upward edge that comes once every `period` samples, and last came `phase` of a period ago.
double smoothing(double phase, double period) {
    double sum = 0;
    for (int n = 0; (n + phase) * period < reach; ++n) sum -= residual((n + phase) * period);
    for (int n = 1; (n - phase) * period < reach; ++n) sum += residual((n - phase) * period);
    return sum;
}

}  // namespace

Oscillator::Oscillator(int sample_rate, double duty)
    : duty_{duty}, slope_{1 / (fade_seconds * sample_rate)} {}

double Oscillator::next(const Tone& tone) {
    if (tone.id != id_ && silent()) {
        id_ = tone.id;
        phase_ = 0;
        stray_ = 1;
    }
    const bool sounding = tone.id == id_ && tone.level > 0;
    if (sounding) cycles_ = silent() ? tone.cycles : approach(cycles_, tone.cycles, cycles_ * fastest_bend);
    level_ = approach(level_, sounding ? std::min(tone.level, 1.0) : 0, slope_);
    if (silent()) return 0;

    const double cycles = std::clamp(cycles_ * stray_, 1e-6, 0.49), period = 1 / cycles;
    const bool high = phase_ < duty_;
    const double since_fall = phase_ - duty_ + (high ? 1 : 0);
    const double wave = (high ? 1 : 0) - duty_ + smoothing(phase_, period) - smoothing(since_fall, period);
    phase_ += cycles;
    if (phase_ >= 1) {
        phase_ -= 1;
        random_ = random_ * 1664525 + 1013904223;
        stray_ = tone.noise == 0 ? 1 : std::exp2(tone.noise / 12 * (random_ / 2147483648.0 - 1));
    }
    return 2 * wave * level_;
}

}  // namespace inkmine
