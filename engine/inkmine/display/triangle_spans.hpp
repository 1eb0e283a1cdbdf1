#pragma once
#include <inkmine/base/geometry.hpp>
#include <inkmine/display/affine.hpp>

namespace inkmine {

/// The lines of one column, from `top` up to but not including `bottom`.
struct ColumnSpan {
    int top = 0, bottom = 0;
};

/// The pixels whose centres lie in a triangle, column by column. A centre exactly on an edge belongs to the
/// triangle below it or, if the edge is upright, to its right. Triangles that share an edge therefore leave
/// no gap and cover no pixel twice.
///
///     const TriangleSpans spans{a, b, c, canvas.visible()};
///     for (int x = spans.area().x; x < spans.area().right(); ++x) {
///         const auto [top, bottom] = spans.span(x);
///         canvas.fill({x, top, 1, bottom - top}, pen);
///     }
class TriangleSpans {
public:
    /// The corners may come in any order. Nothing is covered if one is not a number or lies beyond 1e100.
    TriangleSpans(Affine::Vector a, Affine::Vector b, Affine::Vector c, Rect clip);

    /// A box within the clip that holds every covered pixel.
    [[nodiscard]] Rect area() const { return area_; }
    /// The covered part of column `x`, which must lie in `area()`. It may be empty.
    [[nodiscard]] ColumnSpan span(int x) const;

private:
    Affine::Vector left_, middle_, right_;
    Rect area_;
};

}  // namespace inkmine
