#pragma once
#include <inkmine/display/affine.hpp>
#include <inkmine/display/blit.hpp>
#include <inkmine/display/triangle_spans.hpp>

#include <cstdint>

namespace inkmine {

/// `placing` in a canvas's own pixels, when its camera is at `camera`.
[[nodiscard]] constexpr Affine seen_from(Point camera, const Affine& placing) {
    return placing.translated({-static_cast<double>(camera.x), -static_cast<double>(camera.y)});
}

/// A sprite as seen through an Affine: each target pixel shows the sprite pixel under its centre. The work
/// follows the number of pixels inside the clip, whatever the scale. Sprites of up to 16×16 go eight pixels
/// at a time on processors with AVX2, with the same result.
///
/// Nothing shows if the transformation is not finite, or shrinks the sprite more than `Sprite::max_side`
/// times, which includes a scale of zero.
class Warp {
public:
    /// The flip applies before the transformation. `source` must outlive the Warp.
    Warp(const Sprite& source, const Affine& placing, Flip flip, Rect clip);

    /// The pixels within the clip that the sprite's bounding box touches.
    [[nodiscard]] Rect area() const { return area_; }

    /// The part of column `x` that the sprite covers, with set or clear pixels. `x` must lie in `area()`.
    [[nodiscard]] ColumnSpan span(int x) const;
    /// The sprite pixel that a covered pixel shows.
    [[nodiscard]] Point source(Point p) const {
        p = p - area_.corner();
        return {u_.pixel(p.x, p.y), v_.pixel(p.x, p.y)};
    }
    /// Whether a covered pixel is set.
    [[nodiscard]] bool pixel(Point p) const;

    /// Draws on `target`, which must contain the clip and not be the source. Returns whether any set pixel
    /// fell on one that was set before.
    bool blit(Sprite& target, Mode mode) const;

    /// One sprite coordinate as a function of the target pixel, counted from the corner of `area_`.
    struct Axis {
        /// Chosen so that the low 32 bits of a value place it exactly within a small sprite.
        static constexpr int fraction_bits = 26;

        std::int64_t start = 0, per_column = 0, per_line = 0;
        std::int64_t end = 0;  ///< The sprite's side.
        /// Between which lines the value is in range in the first column, and how that moves with each
        /// column.
        double enters = 0, leaves = 0, drift = 0;

        Axis() = default;
        Axis(double at_corner, double column_step, double line_step, int side, bool reversed);
        [[nodiscard]] std::int64_t at(int x, int y) const { return start + x * per_column + y * per_line; }
        [[nodiscard]] int pixel(int x, int y) const { return static_cast<int>(at(x, y) >> fraction_bits); }
        [[nodiscard]] bool covers(int x, int y) const {
            return static_cast<std::uint64_t>(at(x, y)) < static_cast<std::uint64_t>(end);
        }
    };

private:
    template <Mode FixedMode>
    bool blit_spans(Sprite& target) const;

    const Sprite& source_;
    Rect area_;
    Axis u_, v_;
};

/// A triangle on the canvas, and the one in a texture that is stretched over it. Both are in pixels.
struct TexturedTriangle {
    struct Corner {
        Affine::Vector at, from;
    };
    Corner a, b, c;
};

[[nodiscard]] constexpr TexturedTriangle seen_from(Point camera, const TexturedTriangle& triangle) {
    const Affine move = seen_from(camera, Affine{});
    const auto& [a, b, c] = triangle;
    return {{move(a.at), a.from}, {move(b.at), b.from}, {move(c.at), c.from}};
}

/// As Warp, for the pixels that TriangleSpans gives. Beyond the texture's edges, its edge pixels repeat.
/// Nothing shows if the texture is empty or a number is not finite.
class TriangleWarp {
public:
    TriangleWarp(Size texture, const TexturedTriangle& triangle, Flip flip, Rect clip);

    [[nodiscard]] Rect area() const { return area_; }
    [[nodiscard]] ColumnSpan span(int x) const { return spans_.span(x); }
    [[nodiscard]] Point source(Point p) const {
        p = p - area_.corner();
        return {std::clamp(u_.pixel(p.x, p.y), 0, last_.x), std::clamp(v_.pixel(p.x, p.y), 0, last_.y)};
    }

private:
    TriangleSpans spans_;
    Rect area_;
    Point last_;
    Warp::Axis u_, v_;
};

}  // namespace inkmine
