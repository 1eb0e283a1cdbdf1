#pragma once
// What the engine needs of the operating system and the standard library lacks. It lies beneath base/, and
// uses nothing else of the project. To port it, write these functions again beside posix.cpp.
// A call that fails throws std::system_error.

#include <cstdio>
#include <filesystem>
#include <optional>

namespace inkmine::os {

/// As std::fopen, for any path that the system allows.
[[nodiscard]] std::FILE* open_file(const std::filesystem::path& path, const char* mode);

/// Returns once the bytes that have been flushed to `file` would outlast a power cut.
void sync_to_disk(std::FILE* file);

/// Makes the file if need be, and locks it until `unlock` or the end of the program. Gives nothing if it is
/// locked already.
[[nodiscard]] std::optional<int> try_lock(const std::filesystem::path& path);
void unlock(int lock);

/// Does nothing where threads have no priorities of their own.
void lower_thread_priority();

/// Empty if the user has none.
[[nodiscard]] std::filesystem::path home_folder();

}  // namespace inkmine::os
