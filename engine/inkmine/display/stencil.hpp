#pragma once
#include <inkmine/display/canvas.hpp>

#include <array>

namespace inkmine {

/// Gathers a shape from upright runs, and draws it with a pen a whole 8×8 square at a time. Runs may
/// overlap, yet each pixel is drawn once, and only the cells that hold one are coloured.
class Stencil {
public:
    /// A coordinate as drawing calls take them, or any way beyond.
    using Place = std::int64_t;

    Stencil(Canvas& canvas, const Pen& pen)
        : canvas_{canvas},
          visible_{canvas.visible()},
          camera_{canvas.camera()},
          tint_{pen.tint()},
          mode_{pen.mode},
          pattern_{pen.pattern} {
        std::fill_n(squares_.begin(), (canvas.clip().bottom() + 7) >> 3, 0);
    }

    /// Calls `gather(left, right)` for the visible columns from `from` up to `to`, at most eight at a time
    /// and from left to right, and draws what it adds in those columns.
    template <class Gather>
    void draw(Place from, Place to, Gather gather) {
        const int end = visible_column(to);
        for (int left = visible_column(from); left < end;) {
            const int column = (left - camera_.x) >> 3, right = std::min(end, camera_.x + column * 8 + 8);
            gather(left, right);
            draw_strip(column);
            left = right;
        }
    }

    /// Adds the lines from `top` up to `bottom` in `width` columns from `x`.
    void add(int x, Place top, Place bottom, int width = 1) {
        change(x, width, top, bottom, [](Lines& square, Lines run) { square |= run; });
    }
    /// Adds those that are not there, and takes away those that are.
    void toggle(int x, Place top, Place bottom) {
        change(x, 1, top, bottom, [](Lines& square, Lines run) { square ^= run; });
    }

private:
    static constexpr int max_rows = Sprite::max_side / 8;

    [[nodiscard]] int visible_column(Place x) const {
        return static_cast<int>(std::clamp<Place>(x, visible_.x, visible_.right()));
    }

    void draw_strip(int column) {
        for (int row = first_; row < end_;) {
            const int top = row;
            while (row < end_ && squares_[row] == ~Lines{0}) squares_[row++] = 0;
            if (row > top) {
                canvas_.fill(Rect::at(Cell{column, top}.corner() + camera_, {8, 8 * (row - top)}), tint_,
                             mode_, pattern_);
                continue;
            }
            if (squares_[row] != 0)
                canvas_.draw_lines({column, row}, pattern_.lines, squares_[row], tint_, mode_);
            squares_[row++] = 0;
        }
        first_ = max_rows;
        end_ = 0;
    }

    template <class Apply>
    void change(int x, int width, Place top, Place bottom, Apply apply) {
        top = std::max<Place>(top, visible_.y) - camera_.y;
        bottom = std::min<Place>(bottom, visible_.bottom()) - camera_.y;
        if (top >= bottom) return;
        const Lines columns = every_line((0xFF00 >> width & 0xFF) >> ((x - camera_.x) & 7));
        const int first = static_cast<int>(top >> 3), last = static_cast<int>((bottom - 1) >> 3);
        Lines run = columns << 8 * (top & 7);
        for (int row = first; row < last; ++row, run = columns) apply(squares_[row], run);
        apply(squares_[last], run & ~Lines{0} >> 8 * (-bottom & 7));
        first_ = std::min(first_, first);
        end_ = std::max(end_, last + 1);
    }

    Canvas& canvas_;
    Rect visible_;
    Point camera_;
    Tint tint_;
    Mode mode_;
    Pattern pattern_;
    int first_ = max_rows, end_ = 0;       ///< The squares that may hold something.
    std::array<Lines, max_rows> squares_;  ///< One strip. Those below the clip are never set or read.
};

}  // namespace inkmine
