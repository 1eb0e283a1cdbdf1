#pragma once
#include <inkmine/display/border.hpp>

#include <array>

namespace inkmine {

/// Changes made as the picture is scanned out, after the clash: each line may slide sideways and have colours
/// of its own. Lines are numbered as the border's are, and a change to one out of its range is ignored.
class Scanlines {
public:
    /// Slides a line of the picture right, or left if negative. What leaves one side comes in at the other.
    void set_offset(int y, int pixels);
    /// Changes what a colour looks like on one line, bright or not, in the picture and in the border.
    void set_colour(int y, Colour colour, Rgb look);
    /// Changes all sixteen.
    void set_palette(int y, const Palette& palette);
    void clear();

    /// Whether nothing has been set since `clear`.
    [[nodiscard]] bool empty() const { return empty_; }
    /// How far right a line `width` pixels long slides: from 0 up to but not including `width`.
    [[nodiscard]] int offset(int y, int width) const;
    /// `base` with a line's changes.
    [[nodiscard]] Palette palette(int y, const Palette& base) const;
    /// What the border looks like on a line.
    [[nodiscard]] Rgb border_colour(int y, const Border& border, const Palette& base) const;

private:
    struct Line {
        int offset = 0;
        std::uint16_t changed = 0;  ///< A bit for each entry of `looks` that applies.
        Palette looks{};
    };

    [[nodiscard]] static bool has(int y) {
        return y >= Border::first_line && y < Border::first_line + Border::line_count;
    }
    [[nodiscard]] const Line& line(int y) const { return lines_[y - Border::first_line]; }
    [[nodiscard]] Line& change(int y);

    std::array<Line, Border::line_count> lines_{};
    bool empty_ = true;
};

}  // namespace inkmine
