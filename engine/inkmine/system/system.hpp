#pragma once
// The calls on files and threads that the standard library lacks. One that fails throws std::system_error.

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace inkmine::os {

/// Conversions between paths and UTF-8. Neither throws: where names are UTF-16, what is not text becomes
/// U+FFFD.
[[nodiscard]] std::filesystem::path path_of_utf8(std::string_view text);
[[nodiscard]] std::string utf8_of_path(const std::filesystem::path& path);

/// As std::fopen, for any path that the system allows.
[[nodiscard]] std::FILE* open_file(const std::filesystem::path& path, const char* mode);

/// Returns once the bytes that have been flushed to `file` would outlast a power cut.
void sync_to_disk(std::FILE* file);
/// The same for the names in a folder, after a file has been made or renamed there.
void sync_folder(const std::filesystem::path& folder);

/// Renames a file, in one step and over any other. Windows refuses while another program has either open, as
/// a virus scanner often has for a moment, so there it is tried again for a second.
void rename_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// The file that `path` leads to, which need not exist yet, as a full path. A loop of links throws.
[[nodiscard]] std::filesystem::path follow_links(const std::filesystem::path& path);
/// How many names an existing file has.
[[nodiscard]] std::uintmax_t link_count(const std::filesystem::path& path);

/// Throws unless the system lets this user write to the existing file.
void require_write_access(const std::filesystem::path& path);

/// Makes a file, which must not exist, and opens it for writing. It gets the owner, group and permissions of
/// `model` as far as the system allows, and never wider permissions.
[[nodiscard]] std::FILE* create_file_like(const std::filesystem::path& path,
                                          const std::filesystem::path& model);
[[nodiscard]] bool same_owner_and_group(const std::filesystem::path& a, const std::filesystem::path& b);

/// Makes the file if need be, and locks it until `unlock` or the end of the program. Gives nothing if it is
/// locked already.
[[nodiscard]] std::optional<int> try_lock(const std::filesystem::path& path);
void unlock(int lock);

/// Does nothing where threads have no priorities of their own.
void lower_thread_priority();

/// Empty if the user has none.
[[nodiscard]] std::filesystem::path home_folder();

/// Somewhere that a file browser should offer, as it cannot simply be reached from the home folder.
struct Place {
    std::string name;
    std::filesystem::path folder;
};
/// On Windows, the user's own folders and the drives. Elsewhere, none.
[[nodiscard]] std::vector<Place> places();
/// Whether a file browser should leave it out, unless it is asked for everything.
[[nodiscard]] bool is_hidden(const std::filesystem::path& path);

}  // namespace inkmine::os
