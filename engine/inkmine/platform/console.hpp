#pragma once
#include <atomic>

namespace inkmine {

/// Whether messages on standard error are being watched, rather than sent to a file or a pipe.
[[nodiscard]] bool errors_go_to_terminal();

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

}  // namespace inkmine
