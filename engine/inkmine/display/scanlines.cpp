#include <inkmine/display/scanlines.hpp>

namespace inkmine {

Scanlines::Line& Scanlines::change(int y) {
    empty_ = false;
    return lines_[y - Border::first_line];
}

void Scanlines::set_offset(int y, int pixels) {
    if (has(y)) change(y).offset = pixels;
}

void Scanlines::set_colour(int y, Colour colour, Rgb look) {
    if (!has(y)) return;
    Line& changed = change(y);
    for (const bool bright : {false, true}) {
        changed.looks[palette_index(colour, bright)] = look;
        changed.changed |= static_cast<std::uint16_t>(1U << palette_index(colour, bright));
    }
}

void Scanlines::set_palette(int y, const Palette& palette) {
    if (!has(y)) return;
    Line& changed = change(y);
    changed.looks = palette;
    changed.changed = 0xFFFF;
}

void Scanlines::clear() {
    if (!empty_) lines_.fill({});
    empty_ = true;
}

int Scanlines::offset(int y, int width) const {
    return has(y) ? (line(y).offset % width + width) % width : 0;
}

Palette Scanlines::palette(int y, const Palette& base) const {
    Palette result = base;
    if (!has(y)) return result;
    for (std::size_t index = 0; index < result.size(); ++index) {
        if ((line(y).changed >> index & 1) != 0) result[index] = line(y).looks[index];
    }
    return result;
}

Rgb Scanlines::border_colour(int y, const Border& border, const Palette& base) const {
    return empty_ ? border.shown(y, base) : border.shown(y, palette(y, base));
}

}  // namespace inkmine
