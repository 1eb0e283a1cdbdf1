#pragma once
#include <inkmine/display/image.hpp>

#include "support/random.hpp"

#include <fmt/core.h>

#include <string>

namespace inkmine::test {

/// Gives every pixel and every cell a random value.
inline void scribble(Canvas& canvas, std::uint64_t seed) {
    Random random{seed};
    for (int y = 0; y < canvas.size().height; ++y) {
        for (int x = 0; x < canvas.size().width; ++x) {
            canvas.pixels().set_pixel({x, y}, random.one_in(2));
            canvas.attribute({x, y}) = {static_cast<std::uint8_t>(random.between(0, 255))};
        }
    }
}

/// Sixteen colours that all differ, even the two blacks.
inline Palette odd_palette() {
    Palette palette;
    for (int index = 0; index < 16; ++index) {
        palette[index] = {static_cast<std::uint8_t>(index * 17), static_cast<std::uint8_t>(254 - index * 13),
                          static_cast<std::uint8_t>(index * 101)};
    }
    return palette;
}

/// The first place where two images differ, in words, or "none".
inline std::string difference(const Image& got, const Image& wanted) {
    if (got.size != wanted.size) return fmt::format("the size is {}×{}", got.size.width, got.size.height);
    const auto [a, b] = std::mismatch(got.pixels.begin(), got.pixels.end(), wanted.pixels.begin());
    if (a == got.pixels.end()) return "none";
    const auto index = a - got.pixels.begin();
    return fmt::format("({}, {}) is {} {} {}, not {} {} {}", index % got.size.width, index / got.size.width,
                       a->red, a->green, a->blue, b->red, b->green, b->blue);
}

}  // namespace inkmine::test
