#include <inkmine/base/error.hpp>
#include <inkmine/display/blit.hpp>
#include <inkmine/display/fonts.hpp>

#include <algorithm>
#include <array>

namespace inkmine {
namespace {

/// A part of `sprite`, followed by `gap` blank columns.
Sprite cut(const Sprite& sprite, Rect part, int gap = 0) {
    Sprite piece{{part.width + gap, part.height}};
    blit(piece, Rect::at({}, part.size()), sprite, Point{} - part.corner());
    return piece;
}

bool is_blank_column(const Sprite& sprite, int x) {
    for (int y = 0; y < sprite.height(); ++y) {
        if (sprite.pixel({x, y})) return false;
    }
    return true;
}

/// The glyph shown for a missing character. Its last column and line are blank.
Sprite hollow_box(Size size) {
    Sprite box{size};
    for (int y = 0; y < size.height - 1; ++y) {
        for (int x = 0; x < size.width - 1; ++x) {
            box.set_pixel({x, y}, x == 0 || y == 0 || x == size.width - 2 || y == size.height - 2);
        }
    }
    return box;
}

int code_of(char32_t character) {
    if (character == U'↑') return '^';
    if (character == U'£') return '`';
    if (character == U'©') return 127;
    if (character < 32 || character > 127) {
        fail("a font has no place for {}; it holds ASCII, ↑, £ and ©", quote(to_utf8({&character, 1})));
    }
    return static_cast<int>(character);
}

}  // namespace

const Font& proportional_font() {
    static const Font font = proportional(Font::spectrum());
    return font;
}

Font proportional(const Font& font, int gap) {
    if (gap < 0 || gap > Sprite::max_side)
        fail("a font's gap must be 0 to {}, not {}", Sprite::max_side, gap);
    std::vector<Sprite> glyphs;
    glyphs.reserve(Font::glyph_count);
    for (const Sprite& glyph : font.glyphs()) {
        int left = 0, right = glyph.width();
        while (left < right && is_blank_column(glyph, left)) ++left;
        while (left < right && is_blank_column(glyph, right - 1)) --right;
        glyphs.push_back(left == right ? Sprite{{(glyph.width() + 1) / 2, glyph.height()}}
                                       : cut(glyph, {left, 0, right - left, glyph.height()}, gap));
    }
    return Font{std::move(glyphs)};
}

Font make_font(std::string_view characters, std::span<const Sprite> glyphs) {
    const std::u32string names = to_characters(characters);
    if (names.size() != glyphs.size()) {
        fail("the font names {} but has {}", count_of(names.size(), "character"),
             count_of(glyphs.size(), "glyph"));
    }
    if (glyphs.empty()) fail("a font needs at least one glyph");
    std::array<const Sprite*, 128> given{};
    Size largest;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const Sprite*& glyph = given[code_of(names[index])];
        if (glyph != nullptr) fail("the font names {} twice", quote(to_utf8(names.substr(index, 1))));
        glyph = &glyphs[index];
        largest = {std::max(largest.width, glyph->width()), std::max(largest.height, glyph->height())};
    }

    const Sprite space{{(largest.width + 1) / 2, largest.height}};
    const Sprite missing = given['?'] != nullptr ? *given['?'] : hollow_box(largest);
    if (given[' '] == nullptr) given[' '] = &space;
    for (int upper = 'A', lower = 'a'; upper <= 'Z'; ++upper, ++lower) {
        if (given[upper] == nullptr) given[upper] = given[lower];
        if (given[lower] == nullptr) given[lower] = given[upper];
    }
    std::vector<Sprite> all;
    all.reserve(Font::glyph_count);
    for (const Sprite* glyph : std::span{given}.last(Font::glyph_count))
        all.push_back(glyph != nullptr ? *glyph : missing);
    return Font{std::move(all)};
}

Font font_from_sheet(std::string_view characters, const Sprite& sheet, Size box) {
    if (box.width <= 0 || box.height <= 0) fail("a font's glyphs cannot be {}×{}", box.width, box.height);
    const int across = sheet.width() / box.width, boxes = across * (sheet.height() / box.height);
    const int count = static_cast<int>(std::min<std::size_t>(to_characters(characters).size(), boxes));
    std::vector<Sprite> glyphs;
    glyphs.reserve(count);
    for (int index = 0; index < count; ++index) {
        glyphs.push_back(
            cut(sheet, Rect::at({index % across * box.width, index / across * box.height}, box)));
    }
    return make_font(characters, glyphs);
}

Font font_from_art(std::string_view characters, std::initializer_list<std::string_view> art) {
    const Sprite sheet = naming("the font's art", [&] { return Sprite::from_art(art); });
    std::vector<Sprite> glyphs;
    for (int left = 0, x = 0; x <= sheet.width(); ++x) {
        const auto is_space = [x](std::string_view line) { return line[x] == ' '; };
        if (x < sheet.width() && !std::all_of(art.begin(), art.end(), is_space)) continue;
        if (x > left) glyphs.push_back(cut(sheet, {left, 0, x - left, sheet.height()}, 1));
        left = x + 1;
    }
    return make_font(characters, glyphs);
}

}  // namespace inkmine
