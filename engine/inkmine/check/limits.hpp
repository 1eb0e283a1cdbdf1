#pragma once
#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <string>

namespace inkmine::check {

/// Thrown inside the checker when a limit is reached.
struct Stopped {
    std::string cause;
};

/// When a check must stop. Limits can only turn an answer into "unknown": they never change a route.
struct Limits {
    using Clock = std::chrono::steady_clock;

    Clock::time_point deadline = Clock::time_point::max();
    const std::atomic<bool>* interrupt = nullptr;  ///< May be set by another thread or a signal handler.
    int threads = 0;                               ///< 0 for one on each core.
    /// The most player states that are surveyed, which is about as many as `most_bytes` has room for.
    std::size_t most_states = 12'000'000;
    /// Called often, on the checking thread, with a line such as "routing: 12 of 40 items".
    std::function<void(const std::string&)> progress;
    /// The memory cap, for all that the checker holds on all its threads. The world itself is not counted.
    std::size_t most_bytes = 960'000'000;

    [[nodiscard]] static Limits of(std::chrono::duration<double> time) {
        return {Clock::now() + std::chrono::duration_cast<Clock::duration>(time)};
    }
    /// Raises the memory cap for a world of many rooms, up to what a thousand crowded ones need.
    void make_room_for(std::size_t rooms) {
        most_states = std::max(most_states, std::min<std::size_t>(rooms * 40'000, 40'000'000));
        constexpr std::size_t bytes_for_a_state = 80;
        most_bytes = std::max(most_bytes, most_states * bytes_for_a_state);
    }

    [[nodiscard]] bool interrupted() const { return interrupt != nullptr && *interrupt; }
    [[nodiscard]] bool reached() const { return interrupted() || Clock::now() >= deadline; }
    [[nodiscard]] std::string cause() const {
        return interrupted() ? "it was interrupted" : "the time ran out";
    }
    /// Throws Stopped if one is reached.
    void enforce() const {
        if (reached()) throw Stopped{cause()};
    }
};

}  // namespace inkmine::check
