#include "player/storage/words.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/lines.hpp>
#include <inkmine/base/text.hpp>

#include <charconv>

namespace inkmine::player {
namespace {

template <class Number>
std::optional<Number> number_in(std::string_view text, int base) {
    Number number{};
    const char* end = text.data() + text.size();
    const std::from_chars_result result = std::from_chars(text.data(), end, number, base);
    if (result.ec != std::errc{} || result.ptr != end) return {};
    return number;
}

}  // namespace

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    for (text = without_mark(text); !text.empty();) lines.push_back(trim(take_line(text)));
    return lines;
}

std::optional<int> whole_number(std::string_view text) {
    return number_in<int>(text, 10);
}

std::string quoted_word(std::string_view text) {
    const bool utf8 = utf8_length(text) == text.size();
    std::string word = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        word += byte < ' ' || (byte > '~' && !utf8) || letter == '"' || letter == '\\'
                    ? fmt::format("\\x{:02x}", byte)
                    : std::string{letter};
    }
    return word + '"';
}

std::string digest(std::string_view bytes) {
    std::uint32_t hash = 2166136261U;  // FNV-1a.
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
    return fmt::format("{:08x}", hash);
}

std::string_view Words::word() {
    if (rest_.empty()) fail("the line stops short");
    const std::string_view first = rest_.substr(0, rest_.find_first_of(" \t"));
    rest_ = trim(rest_.substr(first.size()));
    return first;
}

int Words::number(int low, int high) {
    const std::string_view given = word();
    const std::optional<int> value = whole_number(given);
    if (!value || *value < low || *value > high)
        fail("{} is not a number from {} to {}", quote(given), low, high);
    return *value;
}

std::string Words::text() {
    const std::size_t close = rest_.find('"', 1);
    if (!rest_.starts_with('"') || close == std::string_view::npos) fail("a name in quotes is missing");
    std::string_view inside = rest_.substr(1, close - 1);
    rest_ = trim(rest_.substr(close + 1));
    std::string name;
    while (!inside.empty()) {
        const bool escape = inside.starts_with("\\x") && inside.size() >= 4;
        const auto byte = escape ? number_in<unsigned char>(inside.substr(2, 2), 16) : std::nullopt;
        name += byte ? static_cast<char>(*byte) : inside.front();
        inside.remove_prefix(byte ? 4 : 1);
    }
    return name;
}

void Words::finish() const {
    if (!rest_.empty()) fail("{} is not expected", quote(rest_));
}

}  // namespace inkmine::player
