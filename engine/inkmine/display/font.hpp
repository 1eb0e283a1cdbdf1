#pragma once
#include <inkmine/base/text.hpp>
#include <inkmine/display/sprite.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace inkmine {

/// The Spectrum's 96 characters as sprites. A glyph's width is its advance, so a font may be proportional.
class Font {
public:
    static constexpr int glyph_count = 96;

    /// From the glyphs for codes 32 to 127. These are ASCII, except that 94 (^) is ↑, 96 (`) is £ and 127
    /// is ©. Throws an Error for any other number of glyphs.
    explicit Font(std::vector<Sprite> glyphs);

    /// The built-in 8×8 font, an original design in the Spectrum's style. It is made on first use.
    [[nodiscard]] static const Font& spectrum();

    /// Accented Latin letters give their base letter, and typographic quotes, dashes and spaces give the
    /// plain ones. Combining accents and carriage returns have no width. Anything else missing gives '?'.
    [[nodiscard]] const Sprite& glyph(char32_t character) const;
    [[nodiscard]] std::span<const Sprite> glyphs() const { return glyphs_; }

    /// The distance between lines, which is the height of the tallest glyph.
    [[nodiscard]] int line_height() const { return line_height_; }
    /// The box that printing the text would fill. An empty text has one line.
    [[nodiscard]] Size measure(std::string_view utf8) const;

    /// Calls `place(glyph, x, y)` for each character, with its offset from the text's top left corner, and
    /// returns the offset of the last line. Offsets are 64-bit, so no length of text overflows them.
    template <class Place>
    std::int64_t lay_out(std::string_view utf8, Place place) const {
        std::int64_t x = 0, y = 0;
        while (!utf8.empty()) {
            const char32_t character = take_character(utf8);
            if (character == U'\n') {
                x = 0;
                y += line_height_;
            } else {
                const Sprite& shape = glyph(character);
                place(shape, x, y);
                x += shape.width();
            }
        }
        return y;
    }

    friend bool operator==(const Font&, const Font&) = default;

private:
    std::vector<Sprite> glyphs_;
    Sprite nothing_;
    int line_height_ = 0;
};

}  // namespace inkmine
