#include <inkmine/display/triangle_spans.hpp>

#include <cmath>
#include <utility>

namespace inkmine {
namespace {

/// The first pixel from `low` to `high` whose centre is at or after `place`.
int first_pixel(double place, int low, int high) {
    const double limited = std::clamp<double>(place - 0.5, low, high);
    const int whole = static_cast<int>(limited);
    return whole + (whole < limited ? 1 : 0);
}

/// The y at which an edge crosses `x`. Two triangles that share an edge pass its ends in the same order, so
/// they round alike and leave no gap.
double crossing(Affine::Vector left, Affine::Vector right, double x) {
    return left.y + (x - left.x) * (right.y - left.y) / (right.x - left.x);
}

}  // namespace

TriangleSpans::TriangleSpans(Affine::Vector a, Affine::Vector b, Affine::Vector c, Rect clip)
    : left_{a}, middle_{b}, right_{c} {
    const auto usable = [](Affine::Vector p) { return std::abs(p.x) <= 1e100 && std::abs(p.y) <= 1e100; };
    if (clip.empty() || !usable(a) || !usable(b) || !usable(c)) return;
    if (middle_.x < left_.x) std::swap(left_, middle_);
    if (right_.x < middle_.x) std::swap(middle_, right_);
    if (middle_.x < left_.x) std::swap(left_, middle_);
    const int x = first_pixel(left_.x, clip.x, clip.right());
    const int y = first_pixel(std::min({a.y, b.y, c.y}), clip.y, clip.bottom());
    const Rect box{x, y, first_pixel(right_.x, clip.x, clip.right()) - x,
                   first_pixel(std::max({a.y, b.y, c.y}), clip.y, clip.bottom()) - y};
    if (!box.empty()) area_ = box;
}

ColumnSpan TriangleSpans::span(int x) const {
    const double centre = x + 0.5;
    const double one = crossing(left_, right_, centre);
    const double other =
        centre < middle_.x ? crossing(left_, middle_, centre) : crossing(middle_, right_, centre);
    return {first_pixel(std::min(one, other), area_.y, area_.bottom()),
            first_pixel(std::max(one, other), area_.y, area_.bottom())};
}

}  // namespace inkmine
