#include <inkmine/platform/console.hpp>

#include <unistd.h>

#include <csignal>

namespace inkmine {
namespace {

/// A signal handler has no way to be given an object.
std::atomic<bool>& interrupted() {
    static constinit std::atomic<bool> flag = false;
    return flag;
}

void on_interrupt(int /*signal*/) {
    interrupted() = true;
}

}  // namespace

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

InterruptGuard::InterruptGuard() : flag_{interrupted()} {
    flag_ = false;
    previous_ = std::signal(SIGINT, on_interrupt);
}

InterruptGuard::~InterruptGuard() {
    std::signal(SIGINT, previous_);
}

}  // namespace inkmine
