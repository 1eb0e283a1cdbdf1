#include <inkmine/base/error.hpp>
#include <inkmine/base/file_lock.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/system/system.hpp>

#include <system_error>

namespace inkmine {

std::unique_ptr<FileLock> FileLock::take(const std::filesystem::path& path) {
    try {
        const std::optional<int> lock = os::try_lock(path);
        return std::unique_ptr<FileLock>{lock ? new FileLock{*lock} : nullptr};
    } catch (const std::system_error& error) {
        fail("{}: cannot lock: {}", path_text(path), error.code().message());
    }
}

FileLock::~FileLock() {
    os::unlock(descriptor_);
}

}  // namespace inkmine
