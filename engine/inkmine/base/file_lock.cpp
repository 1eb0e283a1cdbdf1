#include <inkmine/base/error.hpp>
#include <inkmine/base/file_lock.hpp>
#include <inkmine/base/files.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace inkmine {

std::unique_ptr<FileLock> FileLock::take(const std::filesystem::path& path) {
    const auto refuse = [&](int cause) {
        fail("{}: cannot lock: {}", path_text(path), std::generic_category().message(cause));
    };
    const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0) refuse(errno);
    std::unique_ptr<FileLock> lock{new FileLock{descriptor}};
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) return lock;
    if (errno != EWOULDBLOCK) refuse(errno);
    return nullptr;
}

FileLock::~FileLock() {
    close(descriptor_);
}

}  // namespace inkmine
