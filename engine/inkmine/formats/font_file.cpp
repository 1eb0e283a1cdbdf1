#include <inkmine/base/error.hpp>
#include <inkmine/formats/font_file.hpp>

namespace inkmine {

Font decode_font(std::string_view bytes) {
    constexpr std::size_t glyph_size = 8, font_size = Font::glyph_count * glyph_size, rom_size = 16384;
    if (bytes.size() == rom_size || bytes.size() == 2 * rom_size) {
        // The font ends the 48K ROM, which is also the second half of the 128K's.
        bytes.remove_prefix(bytes.size() - font_size);
        const std::size_t first_ink = bytes.find_first_not_of('\0');
        const bool starts_with_one_space = first_ink / glyph_size == 1;
        if (!starts_with_one_space) fail("this ROM image has no font in its last {} bytes", font_size);
    }
    if (bytes.size() != font_size) {
        fail("a font has {} bytes and a ROM image {} or {}, but this has {}", font_size, rom_size,
             2 * rom_size, bytes.size());
    }
    std::vector<Sprite> glyphs;
    glyphs.reserve(Font::glyph_count);
    for (; !bytes.empty(); bytes.remove_prefix(glyph_size)) {
        glyphs.push_back(Sprite::from_lines(load_lines(reinterpret_cast<const std::uint8_t*>(bytes.data()))));
    }
    return Font{std::move(glyphs)};
}

}  // namespace inkmine
