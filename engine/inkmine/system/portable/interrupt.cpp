#include <inkmine/system/console.hpp>

#include <csignal>

namespace inkmine::os {
namespace {

/// Static, because a signal handler cannot be passed an object.
std::atomic<bool>& interrupted() {
    static constinit std::atomic<bool> flag = false;
    return flag;
}

void on_interrupt(int /*signal*/) {
    interrupted() = true;
}

}  // namespace

InterruptGuard::InterruptGuard() : flag_{interrupted()} {
    flag_ = false;
    previous_ = std::signal(SIGINT, on_interrupt);
}

InterruptGuard::~InterruptGuard() {
    std::signal(SIGINT, previous_);
}

}  // namespace inkmine::os
