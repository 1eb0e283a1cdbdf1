#include "support/disk.hpp"
#include "support/environment.hpp"

#include <sys/resource.h>

#include <csignal>

namespace inkmine::test {

struct FullDisk::Before {
    void (*handler)(int) = std::signal(SIGXFSZ, SIG_IGN);
    rlimit limit{};
};

FullDisk::FullDisk(std::size_t bytes) : before_{std::make_unique<Before>()} {
    getrlimit(RLIMIT_FSIZE, &before_->limit);
    const rlimit lower{bytes, before_->limit.rlim_max};
    setrlimit(RLIMIT_FSIZE, &lower);
}

FullDisk::~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &before_->limit);
    std::signal(SIGXFSZ, before_->handler);
}

void Environment::assign(const char* value) {
    value != nullptr ? setenv(name_, value, 1) : unsetenv(name_);
}

}  // namespace inkmine::test
