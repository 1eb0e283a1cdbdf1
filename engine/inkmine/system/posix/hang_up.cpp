#include <inkmine/system/hang_up.hpp>

#include <atomic>
#include <csignal>

namespace inkmine::os {
namespace {

/// Static, because a signal handler cannot be passed an object.
std::atomic<bool>& hung_up() {
    static constinit std::atomic<bool> flag = false;
    return flag;
}

}  // namespace

HangUpGuard::HangUpGuard() {
    struct sigaction action {};
    if (sigaction(SIGHUP, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) return;
    hung_up() = false;
    action.sa_handler = [](int /*signal*/) { hung_up() = true; };
    action.sa_flags = SA_RESTART;
    installed_ = sigaction(SIGHUP, &action, nullptr) == 0;
}

HangUpGuard::~HangUpGuard() {
    if (installed_) std::signal(SIGHUP, SIG_DFL);
}

bool HangUpGuard::take_signal() {
    return installed_ && hung_up().exchange(false);
}

}  // namespace inkmine::os
