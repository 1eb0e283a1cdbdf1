#include <inkmine/system/system.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace inkmine::os {
namespace {

[[noreturn]] void refuse(int cause) {
    throw std::system_error{cause, std::generic_category()};
}

struct stat status_of(const std::filesystem::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) refuse(errno);
    return status;
}

/// Returns the cause of a failure, or 0. A file system that has no way to sync has not failed.
int try_sync(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP ? 0 : errno;
}

}  // namespace

std::filesystem::path path_of_utf8(std::string_view text) {
    return text;
}

std::string utf8_of_path(const std::filesystem::path& path) {
    return path.native();
}

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    std::FILE* const file = std::fopen(path.c_str(), mode);
    if (file == nullptr) refuse(errno);
    return file;
}

void sync_to_disk(std::FILE* file) {
    if (const int cause = try_sync(fileno(file)); cause != 0) refuse(cause);
}

void sync_folder(const std::filesystem::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0 && errno == EACCES) return;  // A folder may be writable but not readable.
    if (descriptor < 0) refuse(errno);
    const int cause = try_sync(descriptor);
    close(descriptor);
    if (cause != 0) refuse(cause);
}

void rename_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::filesystem::rename(from, to);
}

std::filesystem::path follow_links(const std::filesystem::path& path) {
    constexpr int most_links = 40;
    std::filesystem::path target = weakly_canonical(absolute(path));
    for (int links = 0; is_symlink(target); ++links) {
        if (links == most_links) refuse(ELOOP);
        target = weakly_canonical(target.parent_path() / read_symlink(target));
    }
    return target;
}

std::uintmax_t link_count(const std::filesystem::path& path) {
    return status_of(path).st_nlink;
}

void require_write_access(const std::filesystem::path& path) {
    if (faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) != 0) refuse(errno);
}

std::FILE* create_file_like(const std::filesystem::path& path, const std::filesystem::path& model) {
    const struct stat wanted = status_of(model);
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, wanted.st_mode & 0777);
    if (descriptor < 0) refuse(errno);
    // Only root may give a file away, and network shares often refuse all three of these calls.
    [[maybe_unused]] const bool group_kept = fchown(descriptor, wanted.st_uid, wanted.st_gid) == 0 ||
                                             fchown(descriptor, static_cast<uid_t>(-1), wanted.st_gid) == 0;
    fchmod(descriptor, wanted.st_mode & 07777);
    if (std::FILE* const file = fdopen(descriptor, "wb")) return file;
    const int cause = errno;
    close(descriptor);
    refuse(cause);
}

bool same_owner_and_group(const std::filesystem::path& a, const std::filesystem::path& b) {
    const struct stat first = status_of(a), second = status_of(b);
    return first.st_uid == second.st_uid && first.st_gid == second.st_gid;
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

std::vector<Place> places() {
    return {};
}

bool is_hidden(const std::filesystem::path& path) {
    return path.filename().native().starts_with('.');
}

}  // namespace inkmine::os
