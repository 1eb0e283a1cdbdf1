#pragma once
#include <inkmine/platform/program.hpp>

#include <vector>

namespace inkmine {

/// Gives a program its frames, one at a time. It reads no clock and no device, so a window, a terminal or a
/// test can drive it. The program and the display must outlive it.
class Playback {
public:
    /// Throws an Error if the program has nothing to draw with, or its rate is not from 1 to 1,000.
    Playback(const Program& program, Display& display);

    /// Takes note of input for the next frame.
    void feed(const Event& event);
    /// Draws the next frame. `heard` is the place in the tune, if the caller is playing it.
    void step(std::optional<Point> pointer = {}, std::optional<TunePosition> heard = {});

    /// Whether the user or the program has asked to stop.
    [[nodiscard]] bool finished() const { return finished_; }
    /// The flash phase of the last frame drawn.
    [[nodiscard]] FlashPhase flash() const { return flash_phase(frame_.time); }

private:
    const Program& program_;
    Frame frame_;
    Controls controls_;
    std::vector<Key> keys_;
    int next_number_ = 0;
    bool finished_ = false;
};

/// Frame `number` of a program that has not yet run and gets no input, or its last if it quits before that.
/// It needs no display, and OpenGL only for shader passes.
[[nodiscard]] Image picture_of_frame(const Program& program, int number,
                                     BorderWidth border = BorderWidth::none);

}  // namespace inkmine
