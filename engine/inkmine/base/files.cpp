#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/system/system.hpp>

#include <array>
#include <cerrno>
#include <cstdio>
#include <limits>
#include <memory>
#include <random>
#include <system_error>

namespace inkmine {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void throw_errno() {
    throw std::system_error{errno, std::generic_category()};
}

File open(const fs::path& path, const char* mode) {
    return File{os::open_file(path, mode)};
}

void write_all(const File& file, std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size())
        throw_errno();
    if (std::fflush(file.get()) != 0) throw_errno();
}

/// A new file beside `target`, removed again unless it has been renamed.
struct Sibling {
    fs::path path;

    explicit Sibling(const fs::path& target)
        : path{target.parent_path() / fmt::format(".inkmine-{:08x}.tmp", std::random_device{}())} {}
    Sibling(const Sibling&) = delete;
    Sibling& operator=(const Sibling&) = delete;
    ~Sibling() {
        std::error_code ignored;
        fs::remove(path, ignored);
    }
};

void write_to_disk(File file, std::string_view bytes) {
    write_all(file, bytes);
    os::sync_to_disk(file.get());
    if (std::fclose(file.release()) != 0) throw_errno();
}

/// Opens the file that will take the place of `target`, unless the user may not write that.
File open_replacement(const Sibling& sibling, const fs::path& target) {
    const fs::file_status old = fs::status(target);
    if (!fs::exists(old)) return open(sibling.path, "wbx");
    if (fs::is_directory(old)) throw std::system_error{std::make_error_code(std::errc::is_a_directory)};
    // The system lets root write anything, but a file that is marked read-only is meant to stay as it is.
    constexpr fs::perms writable = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if ((old.permissions() & writable) == fs::perms::none)
        throw std::system_error{std::make_error_code(std::errc::permission_denied)};
    os::require_write_access(target);
    return File{os::create_file_like(sibling.path, target)};
}

/// Whether renaming `sibling` over `target` would part it from its hard links, or change its owner or group.
bool rename_would_lose_something(const Sibling& sibling, const fs::path& target) {
    return fs::exists(target) &&
           (os::link_count(target) > 1 || !os::same_owner_and_group(sibling.path, target));
}

void overwrite(const fs::path& target, std::string_view bytes) {
    File file = open(target, "r+b");
    if (fs::file_size(target) > bytes.size()) fs::resize_file(target, bytes.size());
    write_to_disk(std::move(file), bytes);
}

/// Puts `bytes` into the file itself, and the old ones back if that fails. Returns false if that fails too.
bool overwrite_or_restore(const fs::path& target, std::string_view bytes) {
    const std::string old = read_file(target, std::numeric_limits<std::size_t>::max());
    try {
        overwrite(target, bytes);
        return true;
    } catch (const std::system_error&) {
        try {
            overwrite(target, old);
        } catch (const std::system_error&) {
            return false;
        }
        throw;
    }
}

void replace(const fs::path& target, std::string_view bytes) {
    // The sibling is written even if the target is then overwritten in place, so that the disk always holds
    // a whole copy.
    const Sibling sibling{target};
    write_to_disk(open_replacement(sibling, target), bytes);
    if (rename_would_lose_something(sibling, target) && overwrite_or_restore(target, bytes)) return;
    os::rename_file(sibling.path, target);
    os::sync_folder(target.parent_path());
}

[[noreturn]] void fail_to_write(const fs::path& path, const std::system_error& error) {
    fail("{}: cannot write: {}", path_text(path), error.code().message());
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
    try {
        const File file = open(path, "rb");
        std::string bytes;
        std::array<char, 65536> chunk{};
        const std::uintmax_t expected = fs::is_regular_file(path) ? fs::file_size(path) : 0;
        bool too_large = expected > limit;
        if (!too_large) bytes.reserve(static_cast<std::size_t>(expected));
        while (!too_large && std::feof(file.get()) == 0) {
            bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
            if (std::ferror(file.get()) != 0) throw_errno();
            too_large = bytes.size() > limit;
        }
        if (too_large) fail("{}: the file is larger than the limit of {} bytes", path_text(path), limit);
        return bytes;
    } catch (const std::system_error& error) {
        fail("{}: cannot read: {}", path_text(path), error.code().message());
    }
}

void write_file(const fs::path& path, std::string_view bytes) {
    try {
        // A device or a pipe, such as /dev/stdout, must be written to rather than replaced.
        if (fs::is_other(path)) {
            write_all(open(path, "wb"), bytes);
        } else {
            replace(os::follow_links(path), bytes);
        }
    } catch (const std::system_error& error) {
        fail_to_write(path, error);
    }
}

void require_writable(const fs::path& path) {
    try {
        // Opening a pipe would wait for its reader, and closing it would end the reading.
        if (fs::is_other(path)) return os::require_write_access(path);
        const fs::path target = os::follow_links(path);
        const Sibling sibling{target};
        open_replacement(sibling, target);
    } catch (const std::system_error& error) {
        fail_to_write(path, error);
    }
}

bool same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

fs::path to_path(std::string_view utf8) {
    return os::path_of_utf8(utf8);
}

std::string path_text(const fs::path& path) {
    return os::utf8_of_path(path);
}

}  // namespace inkmine
