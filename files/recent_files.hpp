#pragma once
#include <inkmine/base/storage.hpp>

#include <filesystem>
#include <vector>

namespace inkmine {

/// The worlds last opened or saved, newest first, shared by the menu and all editors. The
/// list is only a convenience, so nothing here throws if it is damaged or cannot be written.
class RecentFiles {
public:
    static constexpr std::size_t most = 10;

    explicit RecentFiles(std::shared_ptr<Storage> storage);
    explicit RecentFiles(const std::filesystem::path& folder) : RecentFiles{folder_storage(folder)} {}

    [[nodiscard]] const std::vector<std::filesystem::path>& paths() const { return paths_; }
    /// `path` is absolute.
    void add(const std::filesystem::path& path);
    void remove(const std::filesystem::path& path);
    void clear();

private:
    void read();
    void write() const;

    std::shared_ptr<Storage> storage_;
    std::vector<std::filesystem::path> paths_;
};

}  // namespace inkmine
