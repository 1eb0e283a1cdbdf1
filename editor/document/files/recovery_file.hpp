#pragma once
#include <inkmine/base/file_lock.hpp>

#include "files/opening.hpp"

namespace inkmine::editor {

/// One copy of unsaved work, in a folder of its own under SETTINGS/recovery. It is locked for as long as this
/// object lives, which keeps other editors away from it, and stays on the disk until it is removed.
class RecoveryFile {
public:
    /// A new one, with nothing in it yet. Throws an Error if it cannot be made.
    [[nodiscard]] static RecoveryFile create(const std::filesystem::path& settings);
    /// Those that no running editor holds, newest first.
    [[nodiscard]] static std::vector<RecoveryFile> abandoned(const std::filesystem::path& settings);

    /// Writes atomically, or throws an Error.
    void write(const World& world, const Origin& origin) const;
    /// Throws an Error if the world is damaged.
    [[nodiscard]] Opened read() const;
    /// This also unlocks it.
    void remove();

    /// An ordinary world file.
    [[nodiscard]] std::filesystem::path world_path() const { return folder_ / world_name; }
    /// The file that the work belongs to. If that record is missing or damaged, the world counts as untitled.
    [[nodiscard]] Origin origin() const;
    [[nodiscard]] std::filesystem::file_time_type written() const;

private:
    static constexpr std::string_view world_name = "unsaved.world.json";

    explicit RecoveryFile(std::filesystem::path folder);

    std::filesystem::path folder_;
    std::unique_ptr<FileLock> lock_;
};

}  // namespace inkmine::editor
