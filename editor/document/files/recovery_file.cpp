#include "editor/document/files/recovery_file.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/world/world_file.hpp>

#include "files/folder_listing.hpp"

#include <charconv>
#include <random>

namespace inkmine::editor {

namespace fs = std::filesystem;

RecoveryFile::RecoveryFile(fs::path folder)
    : folder_{std::move(folder)}, lock_{FileLock::take(folder_ / "lock")} {}

RecoveryFile RecoveryFile::create(const fs::path& settings) {
    if (settings.empty()) fail("there is no settings folder");
    std::random_device random;
    const fs::path folder = settings / "recovery" / fmt::format("{:08x}{:08x}", random(), random());
    make_folder(folder);
    return RecoveryFile{folder};
}

std::vector<RecoveryFile> RecoveryFile::abandoned(const fs::path& settings) {
    if (settings.empty()) return {};
    std::vector<RecoveryFile> found;
    std::error_code error;
    for (fs::directory_iterator entry{settings / "recovery", error};
         !error && entry != fs::directory_iterator{}; entry.increment(error)) {
        // A folder with no world yet may be one that another editor is about to lock.
        if (!is_present(entry->path() / world_name)) continue;
        try {
            RecoveryFile file{entry->path()};
            if (file.lock_) found.push_back(std::move(file));
        } catch (const Error&) {
            // It is another user's, or has just been removed.
        }
    }
    std::ranges::sort(found, std::greater{}, &RecoveryFile::written);
    return found;
}

void RecoveryFile::write(const World& world, const Origin& origin) const {
    make_folder(folder_);
    write_file(folder_ / "origin",
               fmt::format("{} {}", static_cast<std::uint64_t>(origin.version), path_text(origin.path)));
    write_file(world_path(), world_text(world));
}

Opened RecoveryFile::read() const {
    return {.world = load_world(world_path()), .origin = origin(), .unsaved = true};
}

void RecoveryFile::remove() {
    std::error_code ignored;
    fs::remove(world_path(), ignored);  // First, so that it is never there without its lock.
    lock_.reset();                      // Windows cannot remove a folder while a file in it is open.
    fs::remove_all(folder_, ignored);
}

Origin RecoveryFile::origin() const {
    try {
        const std::string text = read_file(folder_ / "origin", std::size_t{1} << 16);
        std::uint64_t version = 0;
        const char* rest = std::from_chars(text.data(), text.data() + text.size(), version).ptr;
        const fs::path path = *rest == ' ' ? to_path(rest + 1) : fs::path{};
        return path.is_absolute() ? Origin{path, Fingerprint{version}} : Origin{};
    } catch (const Error&) {
        return {};
    }
}

fs::file_time_type RecoveryFile::written() const {
    std::error_code ignored;
    return fs::last_write_time(world_path(), ignored);
}

}  // namespace inkmine::editor
