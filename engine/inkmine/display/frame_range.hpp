#pragma once
#include <algorithm>
#include <concepts>
#include <cstdint>

namespace inkmine {

enum class Repeat : std::uint8_t {
    loop,       ///< 0 1 2 3 0 1 2 3, or with `loop_from` at 2, 0 1 2 3 2 3 2 3.
    once,       ///< 0 1 2 3 3 3.
    ping_pong,  ///< 0 1 2 3 2 1 0 1.
};

/// The order in which frames show. It is a function of the time that has passed and holds no state, so it
/// cannot drift, and gives the same frame however often it is asked. Worlds and Animation both go by it.
struct FrameRange {
    int count = 1;  ///< At least 1. Frames are numbered from 0.
    Repeat repeat = Repeat::loop;
    int loop_from = 0;  ///< Frames before this show only on the first pass. It is below `count`.

    /// The frame that shows after `step` changes of frame, which must not be negative.
    template <std::integral Step>
    [[nodiscard]] constexpr int frame(Step step) const {
        if (repeat == Repeat::once) return static_cast<int>(std::min<Step>(step, count - 1));
        if (loop_from > 0 && step < loop_from) return static_cast<int>(step);
        const int length = period();
        step -= loop_from;
        // Most loops have 1, 2, 4 or 8 frames, and so need no division.
        const int phase =
            static_cast<int>((length & (length - 1)) == 0 ? step & (length - 1) : step % length);
        return loop_from + (repeat == Repeat::ping_pong ? std::min(phase, length - phase) : phase);
    }

    /// The frame that shows `ticks` after the start, if each lasts for `ticks_per_frame`.
    [[nodiscard]] constexpr int frame_at(int ticks, int ticks_per_frame) const {
        return frame(ticks / ticks_per_frame);
    }

    /// The steps that one repetition takes.
    [[nodiscard]] constexpr int period() const {
        const int repeated = count - loop_from;
        return repeat == Repeat::ping_pong ? std::max(2 * repeated - 2, 1) : repeated;
    }
};

}  // namespace inkmine
