#pragma once
#include <inkmine/sound/effect.hpp>
#include <inkmine/sound/score.hpp>

#include <memory>

namespace inkmine {

/// A Synth on the default audio device. The device asks for samples as it needs them, so late frames make no
/// gaps and the delay never grows. With no device it is silent, and tunes still move on by the clock.
///
/// It starts no thread: the device is opened, and opened again if it is lost, during `update`, `play` and
/// `position`. Make every call from the main thread.
class Speaker {
public:
    /// When the device is first opened, which can take tens of milliseconds.
    enum class Opening : std::uint8_t {
        on_use,     ///< At the first `update`, `play` or `position`.
        on_update,  ///< Only at the first `update`, so that a program can show its first frame sooner.
    };

    /// Returns at once. Make it after the window, if there is one.
    explicit Speaker(Opening opening);
    Speaker() : Speaker{Opening::on_use} {}
    /// Fades out.
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// Notices if the device has been lost, and tries every two seconds to open a missing one. Call it each
    /// frame, so that a tune comes back with its device.
    void update();

    /// Starts a tune in place of any other, and ends a pause.
    void play(Score score, Looping looping = Looping::forever, int from_step = 0);
    /// Changes the tune's notes or tempo, and keeps the place in it.
    void revise(Score score);
    void stop();
    /// Holds the tune where it is. Effects still sound.
    void set_paused(bool paused);

    /// Sounds over the tune and other effects. Allocates nothing, unless it opens the device.
    void play(const Effect& effect);
    void play(std::span<const Effect> effects);
    void stop_effects();

    /// From 0 to 1, on a scale whose steps sound about even. The tune keeps moving at 0.
    void set_volume(double volume);
    /// The same for the tune alone.
    void set_tune_volume(double volume);
    /// And for the effects alone.
    void set_effect_volume(double volume);

    /// Whether nothing more will be heard until it is told to play.
    [[nodiscard]] bool silent() const;

    /// The place in the tune that is being heard now.
    [[nodiscard]] TunePosition position() const;

    /// `opening` means that the first try is still to come.
    enum class Device : std::uint8_t { opening, open, none };
    [[nodiscard]] Device device() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace inkmine
