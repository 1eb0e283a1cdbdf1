#pragma once
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace inkmine {

/// A whole file's bytes. Throws an Error that names the file if it cannot be read or holds more than
/// `limit` bytes; no more than that is ever read.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Replaces a file: whatever call fails, it is afterwards wholly old or wholly new, and on success it would
/// outlast a power cut. Throws an Error that names the file and the cause, also if the user may not write it.
///
/// The bytes go to a sibling file, which is renamed. Symbolic links are followed, and the owner, group and
/// permissions are kept. Where a rename would lose the owner, the group or a hard link, the file itself is
/// written once the sibling is whole.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws the Error that `write_file` would for a missing folder or a lack of permission. It changes nothing.
void require_writable(const std::filesystem::path& path);

/// Whether both paths lead to one existing file.
[[nodiscard]] bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// Conversions between paths and the UTF-8 used for all text, which are exact on every system.
[[nodiscard]] std::filesystem::path to_path(std::string_view utf8);
[[nodiscard]] std::string path_text(const std::filesystem::path& path);

}  // namespace inkmine
