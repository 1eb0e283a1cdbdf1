#include <inkmine/base/files.hpp>

#include "support/disk.hpp"
#include "support/environment.hpp"

#include <atomic>
#include <cerrno>
#include <cstdio>

namespace {

/// Static, because `fwrite` cannot be passed an object.
std::atomic<std::size_t>& room_on_disk() {
    static constinit std::atomic<std::size_t> bytes = SIZE_MAX;
    return bytes;
}

}  // namespace

// Windows cannot limit the size of a process's files, so the linker sends each `fwrite` here.
extern "C" std::size_t __real_fwrite(const void* items, std::size_t size, std::size_t count, std::FILE* file);
extern "C" std::size_t __wrap_fwrite(const void* items, std::size_t size, std::size_t count,
                                     std::FILE* file) {
    if (file == stdout || file == stderr || size * count <= room_on_disk())
        return __real_fwrite(items, size, count, file);
    const std::size_t written = __real_fwrite(items, size, room_on_disk() / size, file);
    errno = ENOSPC;
    return written;
}

namespace inkmine::test {

struct FullDisk::Before {
    std::size_t room;
};

FullDisk::FullDisk(std::size_t bytes)
    : before_{std::make_unique<Before>(Before{room_on_disk().exchange(bytes)})} {}

FullDisk::~FullDisk() {
    room_on_disk() = before_->room;
}

void Environment::assign(const char* value) {
    // A path is the standard way from UTF-8 to UTF-16.
    _wputenv_s(to_path(name_).c_str(), to_path(value != nullptr ? value : "").c_str());
}

}  // namespace inkmine::test
