#pragma once
#include <inkmine/display/image.hpp>

#include <algorithm>
#include <array>

namespace inkmine {

enum class BorderWidth : std::uint8_t {
    none,
    narrow,    ///< 16 pixels at the sides, 12 above and below: 288×216 in all.
    standard,  ///< 32 and 24: 320×240.
    full,      ///< 48 and 48: 352×288, about all that a television showed.
};

/// The frame round the picture, with a colour for each scanline. Scanlines are numbered like the picture's
/// rows, so those above it are negative.
class Border {
public:
    /// The scanlines of the widest border round a 256×192 picture.
    static constexpr int first_line = -48, line_count = screen_size.height - 2 * first_line;

    explicit Border(Colour colour = Colour::black, BorderWidth width = BorderWidth::standard)
        : width_{width} {
        fill(colour);
    }

    [[nodiscard]] BorderWidth width() const { return width_; }
    void set_width(BorderWidth width) { width_ = width; }

    /// Where the picture's top left corner lies in the frame.
    [[nodiscard]] Point margin() const;
    /// The size of a picture with this border round it.
    [[nodiscard]] Size frame_size(Size picture) const {
        return {picture.width + 2 * margin().x, picture.height + 2 * margin().y};
    }

    void fill(Colour colour) { lines_.fill(colour); }
    /// Colours `count` scanlines from `top` down. Those out of range are ignored.
    void stripe(int top, int count, Colour colour);
    /// A scanline out of range has the colour of the nearest one.
    [[nodiscard]] Colour line(int y) const {
        return lines_[std::clamp(y, first_line, first_line + line_count - 1) - first_line];
    }

    /// Whether every scanline has the same colour.
    [[nodiscard]] bool solid() const { return std::equal(lines_.begin() + 1, lines_.end(), lines_.begin()); }
    /// What a scanline looks like. A border is never bright.
    [[nodiscard]] Rgb shown(int y, const Palette& palette) const {
        return palette[palette_index(line(y), false)];
    }

    friend bool operator==(const Border&, const Border&) = default;

private:
    BorderWidth width_;
    std::array<Colour, line_count> lines_{};
};

/// The picture inside its border, computed without a GPU. This is the reference for the border renderer.
[[nodiscard]] Image with_border(const Image& picture, const Border& border,
                                const Palette& palette = spectrum_palette);

}  // namespace inkmine
