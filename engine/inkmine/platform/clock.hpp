#pragma once
#include <chrono>
#include <cstdint>
#include <optional>

namespace inkmine {

/// A length of time, or a moment counted from the start of a Stopwatch.
using Seconds = std::chrono::duration<double>;

/// Real time since construction. It never runs backwards.
class Stopwatch {
public:
    [[nodiscard]] Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Deals out ticks at a fixed rate, however often or unevenly it is asked, and without drift. It reads no
/// clock itself: every `now` comes from the caller, and must not run backwards.
class TickClock {
public:
    /// Ticks later than this mean that the program stalled. They are dropped, since a player cannot react
    /// to a burst of them.
    static constexpr Seconds longest_catch_up{0.1};

    /// `rate` is in ticks a second and above zero. The first tick is due one period after `now`.
    TickClock(double rate, Seconds now);

    /// How many ticks to run now. Each is given once. After a stall it is 1, and while paused 0.
    [[nodiscard]] int take(Seconds now);

    /// How long the caller may sleep: zero if a tick is due, and Seconds::max() while paused.
    [[nodiscard]] Seconds until_next(Seconds now) const;

    /// Changes speed. The part of a tick that has already passed is kept.
    void set_rate(double rate, Seconds now);
    [[nodiscard]] double rate() const { return rate_; }

    /// Time spent paused does not count.
    void set_paused(bool paused, Seconds now);
    [[nodiscard]] bool paused() const { return paused_at_.has_value(); }

private:
    /// Ticks, with their fraction, that have passed and not been taken.
    [[nodiscard]] double owed(Seconds now) const;

    double rate_;
    Seconds origin_;          ///< Tick n is due at origin_ + n / rate_, so rounding never adds up.
    std::int64_t taken_ = 0;  ///< Since origin_.
    std::optional<Seconds> paused_at_;
};

/// How long until `flash_phase(elapsed)` changes, which is when a still picture next needs drawing.
[[nodiscard]] Seconds until_flash_change(Seconds elapsed);

}  // namespace inkmine
