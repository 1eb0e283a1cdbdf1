#include <inkmine/display/image.hpp>
#include <inkmine/platform/clock.hpp>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace inkmine {

TickClock::TickClock(double rate, Seconds now) : rate_{rate}, origin_{now} {
    assert(rate > 0);
}

double TickClock::owed(Seconds now) const {
    // Sleeping for exactly until_next() must reach the tick, even if the sum is rounded down.
    constexpr double tolerance = 1e-6;
    return (paused_at_.value_or(now) - origin_).count() * rate_ - static_cast<double>(taken_) + tolerance;
}

int TickClock::take(Seconds now) {
    const double ticks = owed(now);
    if (paused() || ticks < 1) return 0;
    if (Seconds{(ticks - 1) / rate_} > longest_catch_up) {
        *this = TickClock{rate_, now};
        return 1;
    }
    const int whole = static_cast<int>(ticks);
    taken_ += whole;
    return whole;
}

Seconds TickClock::until_next(Seconds now) const {
    if (paused()) return Seconds::max();
    return std::max(origin_ + Seconds{static_cast<double>(taken_ + 1) / rate_} - now, Seconds::zero());
}

void TickClock::set_rate(double rate, Seconds now) {
    assert(rate > 0);
    if (rate == rate_) return;
    origin_ = paused_at_.value_or(now) - Seconds{owed(now) / rate};
    taken_ = 0;
    rate_ = rate;
}

void TickClock::set_paused(bool paused, Seconds now) {
    if (paused_at_) origin_ += now - *paused_at_;
    paused_at_ = paused ? std::optional{now} : std::nullopt;
}

Seconds until_flash_change(Seconds elapsed) {
    return flash_interval - Seconds{std::fmod(elapsed.count(), flash_interval.count())};
}

}  // namespace inkmine
