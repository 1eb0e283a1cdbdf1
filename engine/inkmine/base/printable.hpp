#pragma once
// Other people's text in our messages. `quote`, in text.hpp, is for a name in the middle of one.

#include <functional>
#include <string>
#include <string_view>

namespace inkmine {

/// Whether a terminal or a title bar would obey the character instead of showing it.
[[nodiscard]] bool is_control(char32_t character);

/// Whether the character is an accent that joins the letter before it, so that the two look like one.
[[nodiscard]] bool is_separate_accent(char32_t character);
[[nodiscard]] bool has_separate_accent(std::string_view text);

[[nodiscard]] bool is_ascii(std::string_view text);

/// Such as `\u001b`.
[[nodiscard]] std::string escaped(char32_t character);

/// `text` as one line of valid UTF-8, with its control characters escaped.
[[nodiscard]] std::string printable(std::string_view text);
/// The same, but with its line breaks kept.
[[nodiscard]] std::string printable_lines(std::string_view text);

/// The end of a message about `text`, if it has a separate accent. Otherwise nothing.
[[nodiscard]] std::string accent_hint(std::string_view text);

/// The same for a name that is none of `known`, though it may look just like one.
[[nodiscard]] std::string accent_hint(std::string_view name, const auto& known, auto&& name_of) {
    if (is_ascii(name)) return {};
    std::string hint = accent_hint(name);
    for (auto other = known.begin(); hint.empty() && other != known.end(); ++other)
        hint = accent_hint(std::invoke(name_of, *other));
    return hint;
}

}  // namespace inkmine
