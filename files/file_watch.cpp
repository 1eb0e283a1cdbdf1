#include "files/file_watch.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/world/world_file.hpp>

#include "files/folder_listing.hpp"

#include <utility>

namespace inkmine {

namespace fs = std::filesystem;

Fingerprint fingerprint(std::string_view bytes) {
    return Fingerprint{std::max<std::uint64_t>(std::hash<std::string_view>{}(bytes), 2)};
}

Fingerprint file_fingerprint(const fs::path& path) {
    if (!is_present(path)) return Fingerprint::no_file;
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored)) return Fingerprint::unreadable;
    try {
        return fingerprint(read_file(path, max_world_bytes));
    } catch (const Error&) {
        return Fingerprint::unreadable;
    }
}

FileWatch::Change FileWatch::poll() {
    std::error_code ignored;
    const std::pair latest{fs::last_write_time(path_, ignored), fs::file_size(path_, ignored)};
    if (std::exchange(time_and_size_, latest) == latest) return Change::none;
    const Fingerprint found = file_fingerprint(path_);
    if (std::exchange(reported_, found) == found || found == known_) return Change::none;
    return found == Fingerprint::no_file ? Change::deleted : Change::rewritten;
}

bool FileWatch::holds_other_work() {
    const Fingerprint found = file_fingerprint(path_);
    if (found == known_ || found == Fingerprint::no_file) return false;
    reported_ = found;
    return true;
}

}  // namespace inkmine
