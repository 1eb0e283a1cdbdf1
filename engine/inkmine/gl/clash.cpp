#include <inkmine/gl/clash.hpp>

#include <array>
#include <cassert>

namespace inkmine::gl {
namespace {

/// Expands eight 1-bit pixels to the eight bytes that the sprite target holds for them.
constexpr auto spread = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (int line = 0; line < 256; ++line) {
        for (int x = 0; x < 8; ++x) table[line][x] = (line << x & 0x80) != 0 ? 255 : 0;
    }
    return table;
}();

/// Maps each attribute to the byte that the ink target, or the paper target, holds for it.
using CellBytes = std::array<std::uint8_t, 256>;
constexpr CellBytes cell_bytes(Colour (Attribute::*part)() const) {
    CellBytes table{};
    for (int bits = 0; bits < 256; ++bits) {
        const Attribute attribute{static_cast<std::uint8_t>(bits)};
        table[bits] = static_cast<std::uint8_t>(palette_index((attribute.*part)(), attribute.bright()) +
                                                (attribute.flash() ? Clash::flash_bit : 0));
    }
    return table;
}
constexpr CellBytes ink_bytes = cell_bytes(&Attribute::ink), paper_bytes = cell_bytes(&Attribute::paper);

}  // namespace

void Clash::load(const Canvas& canvas) {
    assert(!canvas.bounds().empty());
    load_pixels(canvas.pixels());
    load_colours(canvas);
}

void Clash::load_pixels(const Sprite& pixels) {
    const auto [width, height] = pixels.size();
    const int strips = pixels.strips();
    sprite_.resize(pixels.size());
    // Pixels are written eight at a time, so the end of a row may spill into the next row, which then
    // overwrites it. The last row spills into eight spare bytes.
    bytes_.resize(width * height + 8);
    for (int y = 0; y < height; ++y) {
        const std::uint8_t* const lines = pixels.strip(0) + y;
        std::uint8_t* const row = bytes_.data() + y * width;
        for (int strip = 0; strip < strips; ++strip) {
            std::memcpy(row + strip * 8, spread[lines[strip * height]].data(), 8);
        }
    }
    sprite_.upload(std::span{bytes_}.first(width * height));
}

void Clash::load_colours(const Canvas& canvas) {
    const Size cells = canvas.cells();
    const auto fill = [&](Target& target, const CellBytes& table) {
        const Attribute* const attributes = canvas.attributes().data();
        std::uint8_t* next = bytes_.data();
        for (int y = 0; y < cells.height; ++y) {
            for (int x = 0; x < cells.width; ++x) *next++ = table[attributes[x * cells.height + y].bits];
        }
        target.resize(cells);
        target.upload(std::span{bytes_}.first(cells.width * cells.height));
    };
    fill(ink_, ink_bytes);
    fill(paper_, paper_bytes);
    cell_pixels_ = canvas.cell_pixels();
}

void Clash::resolve(const Palette& palette, FlashPhase phase) {
    palette_.upload(palette);
    output_.resize(sprite_.size());
    output_.draw_to();
    pass_.set("paper", paper_, 0);
    pass_.set("ink", ink_, 1);
    pass_.set("sprite", sprite_, 2);
    pass_.set("palette", palette_, 3);
    const auto share = [](int pixels, int covered) { return static_cast<float>(1.0 * pixels / covered); };
    pass_.set("coverage", share(sprite_.size().width, ink_.size().width * cell_pixels_.width),
              share(sprite_.size().height, ink_.size().height * cell_pixels_.height));
    pass_.set("swap_bit", phase == FlashPhase::swapped ? flash_bit : 0);
    pass_.draw();
    draw_to_window(output_.size(), Rect::at({}, output_.size()));
}

}  // namespace inkmine::gl
