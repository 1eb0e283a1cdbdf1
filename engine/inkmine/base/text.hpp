#pragma once
#include <cstddef>
#include <string>
#include <string_view>

namespace inkmine {

/// Removes the first character from UTF-8 `text`, which must not be empty, and returns it. A byte that is
/// not UTF-8 gives U+FFFD. Never allocates.
[[nodiscard]] char32_t take_character(std::string_view& text);

/// How many of the leading bytes are valid UTF-8.
[[nodiscard]] std::size_t utf8_length(std::string_view bytes);

[[nodiscard]] std::u32string to_characters(std::string_view utf8);
[[nodiscard]] std::string to_utf8(std::u32string_view characters);

/// `text` in double quotes, fit for a message: control characters are escaped and a long text is cut.
[[nodiscard]] std::string quote(std::string_view text);

/// `text` with its ASCII letters in lower case.
[[nodiscard]] std::string lower_case(std::string_view text);

/// `text` without leading and trailing ASCII white space.
[[nodiscard]] std::string_view trim(std::string_view text);

/// "1 room", "2 rooms".
[[nodiscard]] std::string count_of(std::size_t count, std::string_view noun);

}  // namespace inkmine
