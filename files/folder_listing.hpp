#pragma once
// What the file browser needs of the file system.

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace inkmine {

struct FolderEntry {
    std::string name;
    bool folder = false;

    friend bool operator==(const FolderEntry&, const FolderEntry&) = default;
};

/// The folders and then the files that have one of `extensions`, each by name in any letter case. With no
/// extensions it lists everything, hidden names too. Throws an Error if the folder cannot be read.
[[nodiscard]] std::vector<FolderEntry> list_folder(const std::filesystem::path& folder,
                                                   std::span<const std::string> extensions);

/// Whether the name ends, in any letter case, with one of `extensions`, such as ".world.json".
[[nodiscard]] bool has_extension(const std::filesystem::path& path, std::span<const std::string> extensions);

/// `path` ending with `extension`. A name that has its first or last part, such as "a.world" or "a.json" for
/// ".world.json", has that completed.
[[nodiscard]] std::filesystem::path with_extension(const std::filesystem::path& path,
                                                   const std::string& extension);

/// What a path typed while looking at `folder` means. "~" is the home folder.
[[nodiscard]] std::filesystem::path typed_path(const std::filesystem::path& folder, std::string_view typed);

/// `path` if it is a folder, or else the nearest one above it. An empty path gives the working folder.
[[nodiscard]] std::filesystem::path nearest_folder(const std::filesystem::path& path);

[[nodiscard]] std::filesystem::path home_folder();

/// A path as it is shown, with "~" for the home folder.
[[nodiscard]] std::string short_path_text(const std::filesystem::path& path);

/// These never throw: what cannot be examined counts as not being there.
[[nodiscard]] bool is_folder(const std::filesystem::path& path);
[[nodiscard]] bool is_present(const std::filesystem::path& path);

/// Makes a folder and any above it. Throws an Error if it cannot.
void make_folder(const std::filesystem::path& path);

}  // namespace inkmine
