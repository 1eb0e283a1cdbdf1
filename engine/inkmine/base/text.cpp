#include <inkmine/base/printable.hpp>
#include <inkmine/base/text.hpp>

#include <fmt/core.h>
#include <utf8.h>

#include <iterator>

namespace inkmine {

char32_t take_character(std::string_view& text) {
    const char* next = text.data();
    char32_t character = static_cast<unsigned char>(*next);
    if (character < 0x80) {
        ++next;
    } else if (const std::string_view longest = text.substr(0, 4);
               utf8::find_invalid(longest.begin(), longest.end()) == longest.begin()) {
        character = U'\uFFFD';
        ++next;
    } else {
        character = utf8::unchecked::next(next);
    }
    text.remove_prefix(next - text.data());
    return character;
}

std::size_t utf8_length(std::string_view bytes) {
    return utf8::find_invalid(bytes.begin(), bytes.end()) - bytes.begin();
}

std::u32string to_characters(std::string_view utf8) {
    std::u32string characters;
    characters.reserve(utf8.size());
    while (!utf8.empty()) characters += take_character(utf8);
    return characters;
}

std::string to_utf8(std::u32string_view characters) {
    std::string text;
    text.reserve(characters.size());
    utf8::utf32to8(characters.begin(), characters.end(), std::back_inserter(text));
    return text;
}

std::string quote(std::string_view text) {
    constexpr int longest = 80;
    std::string quoted = "\"";
    for (int count = 0; !text.empty() && count < longest; ++count) {
        const char32_t character = take_character(text);
        // These would make two different names look the same.
        const bool unseen = is_separate_accent(character) ||
                            std::u32string_view{U"\u00A0\u00AD\u200B\u202F\uFEFF"}.find(character) !=
                                std::u32string_view::npos;
        quoted += is_control(character) || unseen ? escaped(character) : to_utf8({&character, 1});
    }
    return quoted + (text.empty() ? "\"" : "…\"");
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    const auto first = text.find_first_not_of(space);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::string count_of(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace inkmine
