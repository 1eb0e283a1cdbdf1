#include <inkmine/display/shapes.hpp>
#include <inkmine/display/stencil.hpp>

#include <cmath>
#include <limits>
#include <utility>

namespace inkmine {
namespace {

using Place = Stencil::Place;

/// The lines of one column from `top` up to `bottom`. The default is empty, and joining it to another run
/// gives that run.
struct Run {
    Place top = std::numeric_limits<Place>::max(), bottom = std::numeric_limits<Place>::min();
};

Run joined(Run a, Run b) {
    return {std::min(a.top, b.top), std::max(a.bottom, b.bottom)};
}

/// A line with one pixel for each step along its longer axis. That is the pixel nearest to the true line; a
/// tie goes to the one further from the left end. Lengths are unsigned because the product of two needs all
/// 64 bits.
class Segment {
public:
    Segment(Point a, Point b)
        : start_{a.x <= b.x ? a : b},
          rises_{(a.x <= b.x) == (b.y < a.y)},
          across_(std::abs(Place{b.x} - a.x)),
          down_(std::abs(Place{b.y} - a.y)) {}

    [[nodiscard]] Place left() const { return start_.x; }
    [[nodiscard]] Place right() const { return left() + static_cast<Place>(across_) + 1; }

    [[nodiscard]] Run run(Place x) const {
        if (x < left() || x >= right()) return {};
        const auto column = static_cast<std::uint64_t>(x - left());
        const bool shallow = across_ > down_;
        const auto first =
            static_cast<Place>(shallow ? (column * down_ + across_ / 2) / across_ : lines_before(column));
        const Place end = shallow ? first + 1 : static_cast<Place>(lines_before(column + 1));
        const Place y = start_.y;
        return rises_ ? Run{y + 1 - end, y + 1 - first} : Run{y + first, y + end};
    }

    /// Adds the columns from `from` up to `to`.
    void add_to(Stencil& stencil, int from, int to) const {
        for (int x = from; x < to; ++x) {
            const auto [top, bottom] = run(x);
            if (top < bottom) stencil.add(x, top, bottom);
        }
    }

private:
    /// For a steep line, how many of its pixels lie left of a column.
    [[nodiscard]] std::uint64_t lines_before(std::uint64_t column) const {
        if (column == 0) return 0;
        if (column > across_) return down_ + 1;
        return (column * down_ - down_ / 2 + across_ - 1) / across_;
    }

    Point start_;
    bool rises_;
    std::uint64_t across_, down_;
};

/// The pixels whose centres lie in the ellipse that fits a box, and those on its two axes.
struct Ellipse {
    Place left, top, width, height;

    [[nodiscard]] static Ellipse in(Rect box) { return {box.x, box.y, box.width, box.height}; }
    [[nodiscard]] static Ellipse round(Point centre, Place radius) {
        return {centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1};
    }

    /// How many lines lie between the box's top and the ellipse in column `x`. For a column that misses the
    /// ellipse, it is the box's height.
    [[nodiscard]] Place margin(Place x) const {
        const Place off_centre = std::abs(2 * (x - left) + 1 - width);  // In half pixels, as is `reach`.
        if (off_centre >= width) return height;
        if (off_centre <= 1) return 0;
        const double reach =
            std::sqrt(static_cast<double>(width - off_centre) * static_cast<double>(width + off_centre)) *
            (static_cast<double>(height) / static_cast<double>(width));
        return std::clamp<Place>((height - static_cast<Place>(reach)) / 2, 0, (height - 1) / 2);
    }

    /// The least and greatest margins of the columns from `from` up to `to`.
    [[nodiscard]] std::pair<Place, Place> margins(Place from, Place to) const {
        return {margin(std::clamp(left + width / 2, from, to - 1)), std::max(margin(from), margin(to - 1))};
    }

    /// Whether the outline misses `view` in the columns from `from` up to `to`. If so, that part of the view
    /// is wholly inside the ellipse or wholly outside it.
    [[nodiscard]] bool avoids(Rect view, Place from, Place to) const {
        const auto [least, most] = margins(from - 1, to + 1);
        const bool outside = view.bottom() <= top + least || view.y >= top + height - least;
        return outside || (view.y > top + most && view.bottom() < top + height - most);
    }

    void fill(Canvas& canvas, const Pen& pen) const {
        const Rect view = canvas.visible();
        if (width <= 0 || height <= 0 || view.empty()) return;
        if (avoids(view, view.x, view.right())) {
            const Place gap = margin(view.x);
            if (view.y >= top + gap && view.y < top + height - gap) canvas.fill(view, pen);
            return;
        }
        Stencil stencil{canvas, pen};
        stencil.draw(left, left + width, [&](int from, int to) {
            const auto [least, most] = margins(from, to);
            stencil.add(from, top + most, top + height - most, to - from);
            for (int x = from; x < to && least < most; ++x) add_caps(stencil, x, margin(x), most);
        });
    }

    /// The outline is the pixels that have a neighbour outside, above, below or to a side.
    void outline(Canvas& canvas, const Pen& pen) const {
        const Rect view = canvas.visible();
        if (width <= 0 || height <= 0 || view.empty() || avoids(view, view.x, view.right())) return;
        Stencil stencil{canvas, pen};
        stencil.draw(left, left + width, [&](int from, int to) {
            Place before = margin(from - 1), here = margin(from);
            for (int x = from; x < to; ++x) {
                const Place after = margin(x + 1);
                add_caps(stencil, x, here, std::min(std::max({here + 1, before, after}), height - here));
                before = std::exchange(here, after);
            }
        });
    }

    /// Adds the lines between two margins, at both the top and the bottom.
    void add_caps(Stencil& stencil, int x, Place outer, Place inner) const {
        stencil.add(x, top + outer, top + inner);
        stencil.add(x, top + height - inner, top + height - outer);
    }
};

}  // namespace

void draw_pixel(Canvas& canvas, Point at, const Pen& pen) {
    canvas.fill({at.x, at.y, 1, 1}, pen);
}

void draw_line(Canvas& canvas, Point from, Point to, const Pen& pen) {
    const Rect view = canvas.visible();
    if (std::max(from.y, to.y) < view.y || std::min(from.y, to.y) >= view.bottom()) return;
    const Segment line{from, to};
    Stencil stencil{canvas, pen};
    stencil.draw(line.left(), line.right(), [&](int left, int right) { line.add_to(stencil, left, right); });
}

void draw_rect(Canvas& canvas, Rect box, const Pen& pen) {
    if (box.width <= 2 || box.height <= 2) return canvas.fill(box, pen);
    // Sides that lie beyond the view are moved to just outside it, so that the arithmetic cannot overflow.
    const Rect view = canvas.visible();
    box = intersection(box, {view.x - 3, view.y - 3, view.width + 6, view.height + 6});
    if (box.width <= 2 || box.height <= 2) return;
    canvas.fill({box.x, box.y, box.width, 1}, pen);
    canvas.fill({box.x, box.bottom() - 1, box.width, 1}, pen);
    canvas.fill({box.x, box.y + 1, 1, box.height - 2}, pen);
    canvas.fill({box.right() - 1, box.y + 1, 1, box.height - 2}, pen);
}

void fill_rect(Canvas& canvas, Rect box, const Pen& pen) {
    canvas.fill(box, pen);
}

void draw_circle(Canvas& canvas, Point centre, int radius, const Pen& pen) {
    Ellipse::round(centre, radius).outline(canvas, pen);
}

void fill_circle(Canvas& canvas, Point centre, int radius, const Pen& pen) {
    Ellipse::round(centre, radius).fill(canvas, pen);
}

void draw_ellipse(Canvas& canvas, Rect box, const Pen& pen) {
    Ellipse::in(box).outline(canvas, pen);
}

void fill_ellipse(Canvas& canvas, Rect box, const Pen& pen) {
    Ellipse::in(box).fill(canvas, pen);
}

void draw_triangle(Canvas& canvas, Point a, Point b, Point c, const Pen& pen) {
    const std::array<Segment, 3> sides{{{a, b}, {b, c}, {c, a}}};
    Stencil stencil{canvas, pen};
    stencil.draw(std::min({a.x, b.x, c.x}), Place{std::max({a.x, b.x, c.x})} + 1, [&](int left, int right) {
        for (const Segment& side : sides) side.add_to(stencil, left, right);
    });
}

void fill_triangle(Canvas& canvas, Point a, Point b, Point c, const Pen& pen) {
    const Segment first{a, b}, second{b, c}, third{c, a};
    Stencil stencil{canvas, pen};
    stencil.draw(std::min({a.x, b.x, c.x}), Place{std::max({a.x, b.x, c.x})} + 1, [&](int left, int right) {
        // The lines that all these columns share are added at once.
        std::array<Run, 8> runs;
        Run shared{std::numeric_limits<Place>::min(), std::numeric_limits<Place>::max()};
        for (int x = left; x < right; ++x) {
            const Run run = runs[x - left] = joined(joined(first.run(x), second.run(x)), third.run(x));
            shared = {std::max(shared.top, run.top), std::min(shared.bottom, run.bottom)};
        }
        stencil.add(left, shared.top, shared.bottom, right - left);
        for (int x = left; x < right; ++x) {
            const auto [top, bottom] = runs[x - left];
            stencil.add(x, top, std::min(bottom, shared.top));
            stencil.add(x, std::max(top, shared.bottom), bottom);
        }
    });
}

}  // namespace inkmine
