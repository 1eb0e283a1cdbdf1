#pragma once
#include <inkmine/display/canvas.hpp>

#include <array>

namespace inkmine {

/// When a pixel is set as the shade rises, from 0 to 63: Bayer's order, which repeats every 8 pixels.
[[nodiscard]] constexpr int dither_rank(Point p) {
    int rank = 0;
    for (int bit = 0; bit < 3; ++bit) rank = rank << 2 | ((p.x ^ p.y) >> bit & 1) << 1 | (p.y >> bit & 1);
    return rank;
}

/// 65 even shades. Entry n has n pixels set, which include those of every entry before it.
inline constexpr std::array<Pattern, 65> shades = [] {
    std::array<Pattern, 65> ramp{};
    ramp[0].lines = 0;
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < 8; ++x) ramp[dither_rank({x, y}) + 1].lines = Lines{0x80U >> x} << 8 * y;
    }
    for (int level = 1; level <= 64; ++level) ramp[level].lines |= ramp[level - 1].lines;
    return ramp;
}();

/// The nearest shade to `amount`, from 0 (no ink) to 1 (solid). Beyond those it is clamped, and NaN is 0.
[[nodiscard]] constexpr Pattern shade(double amount) {
    return amount > 0 ? shades[(static_cast<int>(std::min(amount, 1.0) * 128) + 1) / 2] : shades[0];
}

/// A pattern of your own: a sprite, repeated or cut to 8×8. An empty sprite gives no ink.
[[nodiscard]] inline Pattern pattern_of(const Sprite& tile) {
    if (tile.bounds().empty()) return shades[0];
    Lines lines = 0;
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < 8; ++x) {
            if (tile.pixel({x % tile.width(), y % tile.height()})) lines |= Lines{0x80U >> x} << 8 * y;
        }
    }
    return {lines};
}

}  // namespace inkmine
