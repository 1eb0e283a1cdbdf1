#pragma once
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace inkmine {

/// A whole file's bytes. Throws an Error that names the file if it cannot be read or holds more than
/// `limit` bytes; no more than that is ever read.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Replaces a file atomically: whatever fails, it is afterwards wholly old or wholly new. The bytes go to a
/// sibling file, which is flushed to the disk and renamed. Links are followed, permissions are kept, and a
/// read-only file is refused. Throws an Error that names the file and the cause.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Whether both paths lead to one existing file.
[[nodiscard]] bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// Conversions between paths and the UTF-8 used for all text, which are exact on every system.
[[nodiscard]] std::filesystem::path to_path(std::string_view utf8);
[[nodiscard]] std::string path_text(const std::filesystem::path& path);

}  // namespace inkmine
