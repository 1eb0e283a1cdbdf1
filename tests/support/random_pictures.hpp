#pragma once
#include <inkmine/display/canvas.hpp>

#include "support/random.hpp"

#include <array>
#include <functional>

namespace inkmine::test {

inline constexpr std::array cell_sizes{CellSize::eight_by_eight, CellSize::eight_by_two,
                                       CellSize::eight_by_one, CellSize::one_by_one};

inline void each_pixel(Size size, const std::function<void(Point)>& visit) {
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) visit({x, y});
    }
}

inline Size any_size(Random& random, int largest) {
    if (random.one_in(4)) return {8 * random.between(1, largest / 8), 8 * random.between(1, largest / 8)};
    return {random.between(1, largest), random.between(1, largest)};
}

inline Sprite any_sprite(Random& random, Size size, int sparseness = 2) {
    Sprite sprite{size};
    each_pixel(size, [&](Point p) { sprite.set_pixel(p, random.one_in(sparseness)); });
    return sprite;
}

inline Canvas any_canvas(Random& random, Size size) {
    Canvas canvas{size, random.pick(cell_sizes)};
    canvas.pixels() = any_sprite(random, size, random.one_in(2) ? 2 : 60);
    each_pixel(
        size, [&](Point p) { canvas.attribute(p).bits = static_cast<std::uint8_t>(random.between(0, 255)); });
    return canvas;
}

/// Inside, over each edge or just outside, and often on the grid.
inline Point any_place(Random& random, Size sprite, Size target) {
    const Point p{random.between(-sprite.width - 1, target.width + 1),
                  random.between(-sprite.height - 1, target.height + 1)};
    return random.one_in(3) ? Point{p.x & ~7, p.y} : p;
}

inline Pen any_pen(Random& random) {
    Pen pen{.mode = static_cast<Mode>(random.between(0, 3)), .flip = static_cast<Flip>(random.between(0, 3))};
    if (random.one_in(2)) pen.ink = colour_number(random.between(0, 7));
    if (random.one_in(2)) pen.paper = colour_number(random.between(0, 7));
    if (random.one_in(3)) pen.bright = random.one_in(2);
    if (random.one_in(3)) pen.flash = random.one_in(2);
    return pen;
}

}  // namespace inkmine::test
