#include <inkmine/sound/tune_player.hpp>

#include <cassert>

namespace inkmine {
namespace {

/// The silence at the end of a note, which tells a repeated note from a held one.
constexpr double gap_seconds = 0.012;
/// A note is struck at full level, and settles to `sustain` over this long.
constexpr double settle_seconds = 0.18, sustain = 0.65;

}  // namespace

// The bass is a narrower pulse, whose richer harmonics carry on small loudspeakers.
TunePlayer::TunePlayer(int sample_rate)
    : sample_rate_{sample_rate},
      step_length_{std::int64_t{60} * sample_rate},
      channels_{Channel{{sample_rate, 0.5}}, Channel{{sample_rate, 0.35}}} {}

void TunePlayer::play(Score score, Looping looping, int from_step) {
    revise(std::move(score));
    looping_ = looping;
    paused_ = false;
    clock_ = began_ = std::max(from_step, 0) * step_length_;
    for (Channel& channel : channels_) channel.start = -1;
}

void TunePlayer::revise(Score score) {
    assert(score.tempo > 0 && score.steps_per_beat > 0);
    if (looping_ == Looping::forever && score_.steps() > 0 && score.steps() != score_.steps()) {
        clock_ %= score_.steps() * step_length_;
        began_ = 0;
    }
    score_ = std::move(score);
    seconds_per_count_ = 1 / static_cast<double>(speed() * sample_rate_);
    next_step_ = 0;
}

void TunePlayer::set_paused(bool paused) {
    paused_ = paused;
    if (paused) began_ = clock_;
}

void TunePlayer::take_note(Channel& channel, const Voice& voice, std::int64_t step) {
    const int place = static_cast<int>(step % score_.steps());
    const Note* note = looping_ == Looping::once && step != place ? nullptr : voice.note_at(place);
    channel.tone.level = 0;
    if (note == nullptr) return;
    const std::int64_t start = (step - place + note->start) * step_length_;
    channel.tone = {channel.tone.id + (start == channel.start ? 0 : 1),
                    frequency_of(note->pitch) / sample_rate_, 1};
    channel.start = start;
    channel.end = start + note->length * step_length_;
}

void TunePlayer::begin_step() {
    const std::int64_t step = clock_ / step_length_;
    next_step_ = (step + 1) * step_length_;
    take_note(channels_[0], score_.melody, step);
    take_note(channels_[1], score_.bass, step);
}

double TunePlayer::loudness(const Channel& channel) const {
    const double age = static_cast<double>(clock_ - channel.start) * seconds_per_count_;
    const double left = static_cast<double>(channel.end - clock_) * seconds_per_count_;
    if (left < gap_seconds && left < age) return 0;
    return std::max(sustain, 1 - age * ((1 - sustain) / settle_seconds));
}

double TunePlayer::next() {
    const bool moving = running();
    if (moving && clock_ >= next_step_) begin_step();
    double sum = 0;
    for (Channel& channel : channels_) {
        Tone tone = channel.tone;
        tone.level *= moving ? loudness(channel) : 0;
        sum += channel.oscillator.next(tone);
    }
    if (moving) clock_ += speed();
    return sum;
}

void TunePlayer::skip(std::int64_t samples) {
    if (running()) clock_ += samples * speed();
}

bool TunePlayer::silent() const {
    const bool ended = looping_ == Looping::once && clock_ >= score_.steps() * step_length_;
    return (!running() || ended) && channels_[0].oscillator.silent() && channels_[1].oscillator.silent();
}

TunePosition TunePlayer::position(double samples_ago) const {
    const auto back = static_cast<std::int64_t>(paused_ ? 0 : samples_ago * static_cast<double>(speed()));
    const auto counts = static_cast<double>(std::max(began_, clock_ - back));
    return position_in(score_, counts / static_cast<double>(step_length_), looping_);
}

}  // namespace inkmine
