#pragma once
// The shapes that drawing tools make on a grid. `Place` is Point for pixels or Cell for a room's cells.

#include <inkmine/base/geometry.hpp>

#include <cstdlib>
#include <initializer_list>
#include <vector>

namespace inkmine::editor {

/// An unbroken line, both ends included, in order.
template <class Place>
[[nodiscard]] std::vector<Place> line_between(Place from, Place to) {
    const auto [across, down] = to - from;
    const int steps = std::max(std::abs(across), std::abs(down));
    std::vector<Place> places{from};
    for (int i = 1; i <= steps; ++i) {
        const auto part = [&](int whole) {
            return (2 * whole * i + (whole < 0 ? -steps : steps)) / (2 * steps);
        };
        places.push_back(from + Place{part(across), part(down)});
    }
    return places;
}

enum class Filled : bool { no, yes };

/// The rectangle that has two given opposite corners, or only its outline.
template <class Place>
[[nodiscard]] std::vector<Place> rectangle_between(Place from, Place to, Filled filled) {
    const auto [x0, y0] = from;
    const auto [x1, y1] = to;
    std::vector<Place> places;
    for (int y = std::min(y0, y1); y <= std::max(y0, y1); ++y) {
        for (int x = std::min(x0, x1); x <= std::max(x0, x1); ++x) {
            if (filled == Filled::yes || x == x0 || x == x1 || y == y0 || y == y1) places.push_back({x, y});
        }
    }
    return places;
}

/// Every place for which `belongs` holds that can be reached from `start` without a diagonal step, on a grid
/// of `size`. `belongs` is asked only about places on the grid.
template <class Place>
[[nodiscard]] std::vector<Place> flood_from(Place start, Size size, auto&& belongs) {
    std::vector<bool> seen(static_cast<std::size_t>(size.width) * size.height);
    std::vector<Place> places;
    const auto reach = [&](Place place) {
        const auto [x, y] = place;
        if (!Rect::at({}, size).contains({x, y}) || seen[y * size.width + x]) return;
        seen[y * size.width + x] = true;
        if (belongs(place)) places.push_back(place);
    };
    reach(start);
    for (std::size_t next = 0; next < places.size(); ++next) {
        for (const Place step : {Place{-1, 0}, Place{1, 0}, Place{0, -1}, Place{0, 1}})
            reach(places[next] + step);
    }
    return places;
}

}  // namespace inkmine::editor
