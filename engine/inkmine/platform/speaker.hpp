#pragma once
#include <inkmine/sound/effect.hpp>
#include <inkmine/sound/score.hpp>

#include <memory>

namespace inkmine {

/// A Synth on the default audio device. Samples are made on the device's own thread as it needs them, so late
/// frames make no gaps and the delay never grows. With no device it is silent and says nothing, and tunes
/// still move on by the clock. It keeps trying for one, so sound returns when a lost device does.
class Speaker {
public:
    /// Returns at once, and opens the device in the background. Make it after the window, if there is one.
    Speaker();
    /// Fades out.
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// Starts a tune in place of any other, and ends a pause.
    void play(Score score, Looping looping = Looping::forever, int from_step = 0);
    /// Changes the tune's notes or tempo, and keeps the place in it.
    void revise(Score score);
    void stop();
    /// Holds the tune where it is. Effects still sound.
    void set_paused(bool paused);

    /// Sounds over the tune and other effects. Allocates nothing.
    void play(const Effect& effect);
    void play(std::span<const Effect> effects);
    void stop_effects();

    /// From 0 to 1, on a scale whose steps sound about even. The tune keeps moving at 0.
    void set_volume(double volume);
    /// The same for the tune alone.
    void set_tune_volume(double volume);
    /// And for the effects alone.
    void set_effect_volume(double volume);

    /// The place in the tune that is being heard now.
    [[nodiscard]] TunePosition position() const;

    enum class Device : std::uint8_t { opening, open, none };
    [[nodiscard]] Device device() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace inkmine
