#pragma once
#include <filesystem>
#include <string>
#include <string_view>

namespace inkmine::test {

/// A file of the source tree, such as "tests/data/one.scr".
[[nodiscard]] std::filesystem::path source_path(std::string_view relative);

/// A new empty folder, removed with its contents at the end of the test. Its name has a space and Greek
/// and Polish letters, so every test that uses it also tests such paths.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path operator/(std::string_view name) const;

private:
    std::filesystem::path path_;
};

[[nodiscard]] std::string contents(const std::filesystem::path& file);
[[nodiscard]] std::ptrdiff_t count_files(const ScratchFolder& folder);

}  // namespace inkmine::test
