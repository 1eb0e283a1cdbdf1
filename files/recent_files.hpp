#pragma once
#include <filesystem>
#include <vector>

namespace inkmine {

/// The worlds last opened or saved, newest first, kept in the settings folder and shared by all editors. The
/// list is only a convenience, so nothing here throws if it is damaged or cannot be written.
class RecentFiles {
public:
    static constexpr std::size_t most = 10;

    explicit RecentFiles(const std::filesystem::path& settings);

    [[nodiscard]] const std::vector<std::filesystem::path>& paths() const { return paths_; }
    /// `path` is absolute.
    void add(const std::filesystem::path& path);
    void remove(const std::filesystem::path& path);
    void clear();

private:
    void read();
    void write() const;

    std::filesystem::path file_;
    std::vector<std::filesystem::path> paths_;
};

}  // namespace inkmine
