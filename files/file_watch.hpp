#pragma once
#include <cstdint>
#include <filesystem>
#include <string_view>

namespace inkmine {

/// Tells one version of a file from another, by its bytes alone.
enum class Fingerprint : std::uint64_t { no_file, unreadable };

[[nodiscard]] Fingerprint fingerprint(std::string_view bytes);
[[nodiscard]] Fingerprint file_fingerprint(const std::filesystem::path& path);

/// Notices when something else changes a document's file.
class FileWatch {
public:
    enum class Change { none, rewritten, deleted };

    FileWatch() = default;
    /// `known` is the version that the document was read from or last saved as.
    FileWatch(std::filesystem::path path, Fingerprint known)
        : path_{std::move(path)}, known_{known}, reported_{known} {}

    /// Reports each change once. It reads the file only if its time or size is new, so it can be asked often.
    [[nodiscard]] Change poll();
    /// Whether saving would replace a version other than the known one. It always reads the file.
    [[nodiscard]] bool holds_other_work();
    [[nodiscard]] Fingerprint known() const { return known_; }

private:
    std::filesystem::path path_;
    Fingerprint known_{}, reported_{};
    std::pair<std::filesystem::file_time_type, std::uintmax_t> time_and_size_{};
};

}  // namespace inkmine
