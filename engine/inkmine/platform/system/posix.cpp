#include <inkmine/platform/system/system.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace inkmine::os {
namespace {

[[noreturn]] void refuse(int cause) {
    throw std::system_error{cause, std::generic_category()};
}

}  // namespace

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    std::FILE* const file = std::fopen(path.c_str(), mode);
    if (file == nullptr) refuse(errno);
    return file;
}

void sync_to_disk(std::FILE* file) {
    if (fsync(fileno(file)) != 0) refuse(errno);
}

std::optional<int> try_lock(const std::filesystem::path& path) {
    const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0) refuse(errno);
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
    const int cause = errno;
    close(descriptor);
    if (cause != EWOULDBLOCK) refuse(cause);
    return {};
}

void unlock(int lock) {
    close(lock);
}

void lower_thread_priority() {
#ifdef __linux__
    // Elsewhere this would slow the whole process.
    setpriority(PRIO_PROCESS, 0, 19);
#endif
}

std::filesystem::path home_folder() {
    const char* const home = std::getenv("HOME");
    return home != nullptr ? home : "";
}

}  // namespace inkmine::os
