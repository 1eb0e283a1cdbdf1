#pragma once
// The calls on files and threads that the standard library lacks. One that fails throws std::system_error.

#include <cstdio>
#include <filesystem>
#include <optional>

namespace inkmine::os {

/// As std::fopen, for any path that the system allows.
[[nodiscard]] std::FILE* open_file(const std::filesystem::path& path, const char* mode);

/// Returns once the bytes that have been flushed to `file` would outlast a power cut.
void sync_to_disk(std::FILE* file);
/// The same for the names in a folder, after a file has been made or renamed there.
void sync_folder(const std::filesystem::path& folder);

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

}  // namespace inkmine::os
