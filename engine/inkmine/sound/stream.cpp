#include <inkmine/sound/stream.hpp>

namespace inkmine {

Synth& Stream::synth(Time now) {
    if (pulled_ == 0) {
        const auto due = static_cast<std::int64_t>(now.count() * synth_.sample_rate());
        synth_.skip(due - skipped_);
        skipped_ = due;
    }
    return synth_;
}

void Stream::pull(std::span<float> samples, Time now) {
    if (samples.empty()) return;
    synth(now).render(samples);
    pulled_ = samples.size();
    rendered_ += std::ssize(samples);
    pulled_at_ = now;
}

void Stream::lose_device(Time now) {
    if (pulled_ == 0) return;
    pulled_ = 0;
    rendered_ = 0;
    skipped_ = static_cast<std::int64_t>(now.count() * synth_.sample_rate());
}

TunePosition Stream::position(Time now) {
    const auto buffer = static_cast<double>(pulled_);
    // Time since the last pull counts for at most one buffer, so a late pull cannot make the position go
    // back.
    const double played = std::min((now - pulled_at_).count() * synth_.sample_rate(), buffer);
    // The delay is at most what this device has rendered, so a newly opened one cannot make it go back
    // either.
    return synth(now).position(std::min(2 * buffer - played, static_cast<double>(rendered_)));
}

}  // namespace inkmine
