#pragma once
// Text files, as any editor on any system saves them.

#include <string>
#include <string_view>
#include <utility>

namespace inkmine {

/// `text` without a UTF-8 byte-order mark.
[[nodiscard]] std::string_view without_mark(std::string_view text);

/// Removes the first line from `text`, and returns it without its LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// The key, in lower case, and the value of a line such as `Music = 7  # Not too loud`. Both are empty if it
/// has no `=`.
[[nodiscard]] std::pair<std::string, std::string_view> key_and_value(std::string_view line);

/// The number, from 1, of the line that holds the byte at `offset`.
[[nodiscard]] std::size_t line_at(std::string_view text, std::size_t offset);

/// Throws an Error with the line unless `text` is UTF-8. A zero byte, which UTF-16 is full of, is refused
/// too.
void require_utf8(std::string_view text);

}  // namespace inkmine
