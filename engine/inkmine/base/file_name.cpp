#include <inkmine/base/file_name.hpp>
#include <inkmine/base/text.hpp>

namespace inkmine {
namespace {

bool is_part_of_word(char32_t letter) {
    const auto within = [letter](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    if (letter <= 0xBF) return within(U'a', U'z') || within(U'0', U'9');
    // Punctuation, spaces of other widths, the marks that reverse text, and the replacement character.
    return !within(0x2000, 0x206F) && !within(0xFFF0, 0xFFFF) && letter != 0x061C && letter != 0x3000 &&
           letter != 0xFEFF;
}

}  // namespace

std::string file_stem_for(std::string_view title) {
    constexpr std::size_t longest = 48;
    std::u32string stem;
    for (const char32_t letter : to_characters(lower_case(title))) {
        if (stem.size() == longest) break;
        if (is_part_of_word(letter)) {
            stem += letter;
        } else if (letter != U'\'' && letter != U'’' && !stem.empty() && !stem.ends_with(U'-')) {
            stem += U'-';
        }
    }
    if (stem.ends_with(U'-')) stem.pop_back();
    return stem.empty() ? "untitled" : to_utf8(stem);
}

}  // namespace inkmine
