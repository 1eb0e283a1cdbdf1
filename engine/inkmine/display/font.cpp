#include <inkmine/base/error.hpp>
#include <inkmine/display/font.hpp>

#include <algorithm>
#include <array>
#include <climits>

namespace inkmine {
namespace {

constexpr char32_t first_code = 32, last_code = 127;

/// The plain letter for each character of Latin-1 and Latin Extended-A, from À onwards.
constexpr std::string_view base_letters =
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
    "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
    "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

struct Spelling {
    std::u32string_view characters;
    char32_t code;
};

constexpr std::array<Spelling, 17> spellings{{
    {U"↑", 94},
    {U"£", 96},
    {U"©", 127},
    {U"‘’‚‛′´ʼ", '\''},
    {U"“”„‟″«»", '"'},
    {U"‐‑‒–—―−", '-'},
    {U"\t\u00A0\u2002\u2003\u2009\u202F", ' '},
    {U"…·", '.'},
    {U"•", '*'},
    {U"¡", '!'},
    {U"‹", '<'},
    {U"›", '>'},
    {U"Ș", 'S'},
    {U"ș", 's'},
    {U"Ț", 'T'},
    {U"ț", 't'},
    {U"ẞ", 'S'},
}};

/// The Spectrum code that is the best substitute for a character outside ASCII.
char32_t nearest_code(char32_t character) {
    if (character >= U'À' && character - U'À' < base_letters.size()) {
        return static_cast<unsigned char>(base_letters[character - U'À']);
    }
    for (const Spelling& spelling : spellings) {
        if (spelling.characters.find(character) != std::u32string_view::npos) return spelling.code;
    }
    return U'?';
}

}  // namespace

Font::Font(std::vector<Sprite> glyphs) : glyphs_{std::move(glyphs)} {
    if (glyphs_.size() != glyph_count) fail("a font has {} glyphs, not {}", glyph_count, glyphs_.size());
    for (const Sprite& shape : glyphs_) line_height_ = std::max(line_height_, shape.height());
}

const Sprite& Font::glyph(char32_t character) const {
    if (character >= first_code && character <= last_code) return glyphs_[character - first_code];
    const bool combining_accent = character >= 0x300 && character < 0x370;
    if (combining_accent || character == U'\r') return nothing_;
    return glyphs_[nearest_code(character) - first_code];
}

Size Font::measure(std::string_view utf8) const {
    std::int64_t width = 0;
    const std::int64_t last_line =
        lay_out(utf8, [&](const Sprite& shape, std::int64_t x, std::int64_t /*y*/) {
            width = std::max(width, x + shape.width());
        });
    const auto side = [](std::int64_t length) {
        return static_cast<int>(std::min<std::int64_t>(length, INT_MAX));
    };
    return {side(width), side(last_line + line_height_)};
}

}  // namespace inkmine
