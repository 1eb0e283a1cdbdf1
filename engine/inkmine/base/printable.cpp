#include <inkmine/base/printable.hpp>
#include <inkmine/base/text.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace inkmine {
namespace {

std::string with_escapes(std::string_view text, std::u32string_view kept) {
    std::string shown;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const bool escape = is_control(character) && kept.find(character) == std::u32string_view::npos;
        shown += escape ? escaped(character) : to_utf8({&character, 1});
    }
    return shown;
}

}  // namespace

bool is_control(char32_t character) {
    const bool reorders =
        (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || reorders;
}

bool is_separate_accent(char32_t character) {
    const bool voices_kana = character == 0x3099 || character == 0x309A;
    return (character >= 0x300 && character < 0x370) || voices_kana;
}

bool has_separate_accent(std::string_view text) {
    while (!text.empty()) {
        if (is_separate_accent(take_character(text))) return true;
    }
    return false;
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

std::string escaped(char32_t character) {
    return fmt::format("\\u{:04x}", static_cast<unsigned>(character));
}

std::string printable(std::string_view text) {
    return with_escapes(text, U"");
}

std::string printable_lines(std::string_view text) {
    return with_escapes(text, U"\n");
}

std::string accent_hint(std::string_view text) {
    if (!has_separate_accent(text)) return {};
    return fmt::format("; {} has an accent as a separate character, so type that letter again", quote(text));
}

}  // namespace inkmine
