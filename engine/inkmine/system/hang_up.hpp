#pragma once

namespace inkmine::os {

/// For its lifetime, closing the terminal that started the program (SIGHUP, on POSIX) is noted instead of
/// killing the program. It does nothing if the signal is already handled or ignored, as under `nohup`.
class HangUpGuard {
public:
    HangUpGuard();
    HangUpGuard(const HangUpGuard&) = delete;
    HangUpGuard& operator=(const HangUpGuard&) = delete;
    ~HangUpGuard();

    /// Whether the signal has come since the last call.
    [[nodiscard]] bool take_signal();

private:
    bool installed_ = false;
};

}  // namespace inkmine::os
