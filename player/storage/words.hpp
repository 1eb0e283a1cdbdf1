#pragma once
// The small pieces of text that the player's files are made of.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace inkmine::player {

/// Each line, trimmed, blank ones included. A byte-order mark is dropped.
[[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text);

/// Nothing unless all of `text` is a decimal number that fits.
[[nodiscard]] std::optional<int> whole_number(std::string_view text);

/// Any bytes as one word: in double quotes, with `\xNN` for a quote, a backslash or a control character.
[[nodiscard]] std::string quoted_word(std::string_view text);

/// Eight hexadecimal digits that follow from the bytes, and are the same on every platform.
[[nodiscard]] std::string digest(std::string_view bytes);

/// Reads a line word by word. Each call throws an Error if the next word is not what it asks for.
class Words {
public:
    explicit Words(std::string_view line) : rest_{line} {}

    [[nodiscard]] std::string_view word();
    [[nodiscard]] int number(int low, int high);
    /// The inverse of `quoted_word`.
    [[nodiscard]] std::string text();
    /// Throws an Error if any words are left.
    void finish() const;

private:
    std::string_view rest_;
};

}  // namespace inkmine::player
