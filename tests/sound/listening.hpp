#pragma once
// Measurements of rendered samples.

#include <inkmine/sound/synth.hpp>

#include <complex>
#include <numbers>
#include <vector>

namespace inkmine::test {

using Samples = std::vector<float>;
inline constexpr int rate = Synth::default_rate;

inline Samples render(Synth& synth, double seconds) {
    Samples samples(static_cast<std::size_t>(seconds * synth.sample_rate()));
    synth.render(samples);
    return samples;
}

inline Samples render(const Effect& effect, double seconds) {
    Synth synth;
    synth.play(effect);
    return render(synth, seconds);
}

/// One step a second, unless the tempo is changed.
inline Score score_from(std::string_view melody, std::string_view bass = "", int tempo = 60) {
    return {tempo, 1, parse_voice(melody), parse_voice(bass)};
}

inline std::span<const float> between(const Samples& samples, double from, double to) {
    return std::span{samples}.subspan(static_cast<std::size_t>(from * rate),
                                      static_cast<std::size_t>((to - from) * rate));
}

inline double peak(std::span<const float> samples) {
    float most = 0;
    for (const float sample : samples) most = std::max(most, std::abs(sample));
    return most;
}

/// In hertz, from the first and last upward crossings of zero.
inline double frequency_in(std::span<const float> samples) {
    std::vector<double> crossings;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        if (samples[i - 1] < 0 && samples[i] >= 0)
            crossings.push_back(static_cast<double>(i) - samples[i] / (samples[i] - samples[i - 1]));
    }
    if (crossings.size() < 2) return 0;
    return static_cast<double>(crossings.size() - 1) * rate / (crossings.back() - crossings.front());
}

/// The amplitude of one frequency, through a window whose leakage is far below anything measured here.
inline double amplitude_at(std::span<const float> samples, double hertz) {
    constexpr double turn = 2 * std::numbers::pi;
    const auto count = static_cast<double>(samples.size());
    std::complex<double> sum;
    double at = 0;
    for (const float sample : samples) {
        const double window = std::pow(std::sin(turn / 2 * at / count), 4) * 8 / 3;
        sum += std::polar(window, turn * hertz * at / rate) * double{sample};
        at += 1;
    }
    return 2 * std::abs(sum) / count;
}

/// The loudest of a square wave's first harmonics to fold back from above half the sample rate, in decibels
/// relative to its fundamental.
inline double worst_alias(std::span<const float> samples, double hertz) {
    double worst = 0;
    const int first = (static_cast<int>(rate / 2.0 / hertz) + 1) | 1;
    for (int harmonic = first; harmonic < first + 40; harmonic += 2)
        worst = std::max(worst, amplitude_at(samples, std::abs(std::remainder(harmonic * hertz, rate))));
    return 20 * std::log10(worst / amplitude_at(samples, hertz));
}

inline Samples naive_square(double hertz, std::size_t count) {
    Samples samples(count);
    for (std::size_t i = 0; i < count; ++i)
        samples[i] = std::fmod(static_cast<double>(i) * hertz / rate, 1) < 0.5 ? 1 : -1;
    return samples;
}

/// The peak of what lies near half the sample rate, where the synthesiser makes nothing. A jump of 1 between
/// two samples leaves about 0.1 there, so this finds clicks even under a square wave's own edges.
inline double loudest_click(std::span<const float> samples) {
    std::vector<double> rest(samples.begin(), samples.end());
    for (int pass = 0; pass < 64; ++pass) {
        for (std::size_t i = 0; i + 1 < rest.size(); ++i) rest[i] = (rest[i + 1] - rest[i]) / 2;
        rest.pop_back();
    }
    double most = 0;
    for (const double value : rest) most = std::max(most, std::abs(value));
    return most;
}

}  // namespace inkmine::test
