#pragma once
#include <atomic>

namespace inkmine::os {

enum class StandardStream { input, output, error };

/// Whether the stream is a terminal, rather than a file or a pipe.
[[nodiscard]] bool is_terminal(StandardStream stream);

/// For its lifetime, Ctrl+C sets a flag instead of ending the program. Keep one at a time.
class InterruptGuard {
public:
    InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard();

    [[nodiscard]] const std::atomic<bool>& flag() const { return flag_; }

private:
    std::atomic<bool>& flag_;
    void (*previous_)(int);
};

}  // namespace inkmine::os
