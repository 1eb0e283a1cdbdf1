#pragma once
#include <filesystem>
#include <memory>

namespace inkmine {

/// A claim on a file that only one holder has at a time. The system releases it however the program ends, so
/// it tells a running program from a killed one.
class FileLock {
public:
    /// Makes the file if need be. Gives null if it is locked already, even by this program, and throws an
    /// Error if it cannot be opened.
    [[nodiscard]] static std::unique_ptr<FileLock> take(const std::filesystem::path& path);

    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    explicit FileLock(int descriptor) : descriptor_{descriptor} {}

    int descriptor_;
};

}  // namespace inkmine
