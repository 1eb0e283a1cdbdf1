#pragma once
#include <inkmine/display/blit.hpp>

#include <bit>

// Work on an 8×8 square of pixels as one word.
namespace inkmine {

/// The pixels of `area`, which is counted from a square's corner and must lie inside it and not be empty.
[[nodiscard]] constexpr Lines lines_of(Rect area) {
    return (every_line(0xFF >> area.x & 0xFF00 >> area.right()) >> (64 - 8 * area.height)) << (8 * area.y);
}

/// The pixels of `square` that lie in `area`.
[[nodiscard]] constexpr Lines lines_within(Cell square, Rect area) {
    area = intersection(area, square.box());
    return area.empty() ? 0 : lines_of(Rect::at(area.corner() - square.corner(), area.size()));
}

/// Calls `visit(p, bit)` for each set pixel, with its place in the square and its bit of the word.
template <class Visit>
void for_each_pixel(Lines lines, Visit visit) {
    for (; lines != 0; lines &= lines - 1) {
        const int bit = std::countr_zero(lines);
        visit(Point{~bit & 7, bit >> 3}, Lines{1} << bit);
    }
}

/// The 8×8 pixels of a sprite from any corner. Those outside it are clear.
[[nodiscard]] inline Lines lines_at(const Sprite& sprite, Point corner) {
    if (corner.y <= -8 || corner.y >= sprite.height()) return 0;
    const auto read = [&](int strip) -> Lines {
        return strip < 0 || strip >= sprite.strips() ? 0 : load_lines(sprite.strip(strip) + corner.y);
    };
    const int strip = corner.x >> 3, shift = corner.x & 7;
    const Lines own = every_line(0xFF << shift);
    const Lines rows = ~Lines{0} << (8 * std::max(0, -corner.y)) &
                       ~Lines{0} >> (8 * std::max(0, corner.y + 8 - sprite.height()));
    return ((read(strip) << shift & own) | (read(strip + 1) >> (8 - shift) & ~own)) & rows;
}

}  // namespace inkmine
