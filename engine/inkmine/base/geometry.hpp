#pragma once
#include <algorithm>

namespace inkmine {

/// Division that rounds down, also below zero. `divisor` must be above zero.
[[nodiscard]] constexpr int divide_down(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// A position in pixels. y grows downwards.
struct Point {
    int x = 0, y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct Size {
    int width = 0, height = 0;

    friend constexpr bool operator==(Size, Size) = default;
};

/// The pixels from (x, y) up to, but not including, (right(), bottom()).
struct Rect {
    int x = 0, y = 0, width = 0, height = 0;

    [[nodiscard]] static constexpr Rect at(Point corner, Size size) {
        return {corner.x, corner.y, size.width, size.height};
    }
    [[nodiscard]] constexpr Point corner() const { return {x, y}; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// The pixels that lie in both. Safe for rectangles anywhere in the range of int.
[[nodiscard]] constexpr Rect intersection(Rect a, Rect b) {
    using Wide = long long;
    const int x = std::max(a.x, b.x), y = std::max(a.y, b.y);
    const Wide width = std::min(Wide{a.x} + a.width, Wide{b.x} + b.width) - x;
    const Wide height = std::min(Wide{a.y} + a.height, Wide{b.y} + b.height) - y;
    if (width <= 0 || height <= 0) return {};
    return {x, y, static_cast<int>(width), static_cast<int>(height)};
}

/// One of the 8×8 character squares, counted from the top left.
struct Cell {
    int column = 0, row = 0;

    /// The cell that holds a pixel. Rounds down, also left of and above the origin.
    [[nodiscard]] static constexpr Cell under(Point p) { return {p.x >> 3, p.y >> 3}; }
    [[nodiscard]] constexpr Point corner() const { return {column * 8, row * 8}; }
    [[nodiscard]] constexpr Rect box() const { return {column * 8, row * 8, 8, 8}; }

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.column + b.column, a.row + b.row}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.column - b.column, a.row - b.row}; }
};

}  // namespace inkmine
