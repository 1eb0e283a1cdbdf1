#pragma once
#include <inkmine/display/affine.hpp>
#include <inkmine/display/blit.hpp>
#include <inkmine/display/colour.hpp>
#include <inkmine/display/font.hpp>
#include <inkmine/display/sprite.hpp>

#include <concepts>
#include <optional>
#include <span>
#include <vector>

namespace inkmine {

inline constexpr Size screen_size{256, 192};

/// How many pixels share one ink and paper.
enum class CellSize : std::uint8_t {
    eight_by_eight,  ///< The Spectrum's own.
    eight_by_two,
    eight_by_one,
    one_by_one,  ///< No clash.
};

/// How something is drawn. A colour that is not given stays as it is in each cell, so
/// `{.ink = Colour::red}` keeps the paper behind a moving sprite.
struct Pen {
    std::optional<Colour> ink, paper;
    std::optional<bool> bright, flash;
    Mode mode = Mode::merge;
    Flip flip = Flip::none;

    [[nodiscard]] constexpr Tint tint() const { return Tint::of(ink, paper, bright, flash); }
};

/// A picture with attribute clash: a 1-bit sprite plane, and an ink and a paper for each cell. The last
/// thing drawn in a cell sets its colours. Drawing is clipped to the canvas and never allocates.
class Canvas {
public:
    static constexpr Attribute white_on_black = Attribute::of(Colour::white, Colour::black);

    explicit Canvas(Size size = screen_size, CellSize cell_size = CellSize::eight_by_eight);

    [[nodiscard]] Size size() const { return pixels_.size(); }
    [[nodiscard]] Rect bounds() const { return pixels_.bounds(); }

    [[nodiscard]] CellSize cell_size() const { return cell_size_; }
    /// Keeps the picture. Where cells grow, each takes the colours of its top left pixel.
    void set_cell_size(CellSize cell_size);
    /// A cell's size in pixels.
    [[nodiscard]] Size cell_pixels() const { return {1 << shift_x_, 1 << shift_y_}; }
    /// How many cells there are across and down.
    [[nodiscard]] Size cells() const { return cells_; }

    /// Clears every pixel and gives every cell `attribute`.
    void clear(Attribute attribute = white_on_black);

    /// Draws a sprite, and colours every cell that its box touches. With 1×1 cells only the pixels it
    /// changes take the ink, so that nothing clashes. Returns whether any of its set pixels fell on one that
    /// was set before.
    bool draw(const Sprite& sprite, Point at, const Pen& pen = {}) {
        return draw(sprite, at, pen.tint(), pen.mode, pen.flip);
    }
    bool draw(const Sprite& sprite, Point at, Tint tint, Mode mode, Flip flip = Flip::none) {
        if (flip == Flip::none && (at.x & 7) == 0 && cell_size_ == CellSize::eight_by_eight) {
            if (fits_square<1>(sprite, at)) return draw_square<1>(sprite, at, tint, mode);
            if (fits_square<2>(sprite, at)) return draw_square<2>(sprite, at, tint, mode);
        }
        return draw_anywhere(sprite, at, tint, mode, flip);
    }

    /// Draws a sprite turned, scaled or sheared, as warp.hpp describes, and colours every cell that its
    /// bounding box touches. Overwriting replaces only the sprite's own slanted box. Otherwise as the plain
    /// `draw`.
    bool draw(const Sprite& sprite, const std::same_as<Affine> auto& placing, const Pen& pen = {}) {
        return draw_warped(sprite, placing, pen);  // A template, so that `{x, y}` always means a Point.
    }

    /// Draws each character as a sprite, with the text's top left corner at any pixel. '\n' starts a new line
    /// under `at`. The pen's flip turns each glyph in its place.
    void print(std::string_view utf8, Point at, const Pen& pen = {}, const Font& font = Font::spectrum());

    /// Copies another canvas, pixels and colours.
    void paste(const Canvas& source, Point at);

    /// Colours every cell that `area` touches, and leaves the pixels.
    void colour(Rect area, Tint tint);

    /// Whether drawing the sprite would meet a set pixel.
    [[nodiscard]] bool touches(const Sprite& sprite, Point at, Flip flip = Flip::none) const {
        return collides(pixels_, {}, sprite, at, flip);
    }

    /// The sprite plane. Its size must not be changed.
    [[nodiscard]] const Sprite& pixels() const { return pixels_; }
    [[nodiscard]] Sprite& pixels() { return pixels_; }

    /// The colours at a pixel, which must lie on the canvas.
    [[nodiscard]] Attribute attribute(Point p) const { return attributes_[index(p)]; }
    [[nodiscard]] Attribute& attribute(Point p) { return attributes_[index(p)]; }
    /// The ink and paper planes, column by column: cell (x, y) is at `x * cells().height + y`.
    [[nodiscard]] std::span<const Attribute> attributes() const {
        return std::span{attributes_}.first(attributes_.size() - spare_cells);
    }

    friend bool operator==(const Canvas&, const Canvas&) = default;

private:
    /// Follow the last cell and never change, so that cells can be coloured a word at a time.
    static constexpr int spare_cells = sizeof(Lines) - 1;

    [[nodiscard]] int index(Point p) const { return (p.x >> shift_x_) * cells_.height + (p.y >> shift_y_); }
    // Tiles, characters and classic sprites are one or two cells square and lie on a column. Drawing those
    // inline, with no clipping or shifting, takes a fifth of the time.
    template <int Cells>
    [[nodiscard]] bool fits_square(const Sprite& sprite, Point at) const {
        constexpr int side = 8 * Cells;
        return sprite.size() == Size{side, side} && (at.x | at.y) >= 0 && at.x <= size().width - side &&
               at.y <= size().height - side;
    }
    template <int Cells>
    [[gnu::always_inline]] bool draw_square(const Sprite& sprite, Point at, Tint tint, Mode mode) {
        const std::uint8_t* from = sprite.strip(0);
        std::uint8_t* to = pixels_.strip(at.x >> 3) + at.y;
        Attribute* cell = &attributes_[(at.x >> 3) * cells_.height + (at.y >> 3)];
        const int line_stride = size().height, cell_stride = cells_.height;
        const bool straddles = (at.y & 7) != 0;
        Lines met = 0;
#pragma GCC unroll 2
        for (int column = 0; column < Cells; ++column, to += line_stride, cell += cell_stride) {
#pragma GCC unroll 2
            for (int row = 0; row < Cells; ++row, from += 8) {
                const Lines old = load_lines(to + 8 * row), drawn = load_lines(from);
                met |= old & drawn;
                store_lines(to + 8 * row, combine(mode, old, drawn, ~Lines{0}));
                cell[row] = tint.over(cell[row]);
            }
            if (straddles) cell[Cells] = tint.over(cell[Cells]);
        }
        return met != 0;
    }
    bool draw_anywhere(const Sprite& sprite, Point at, Tint tint, Mode mode, Flip flip);
    bool draw_warped(const Sprite& sprite, const Affine& placing, const Pen& pen);
    void colour_pixel(Point p, bool set, Tint tint, Mode mode);
    void colour_without_clash(const Sprite& sprite, Point at, Tint tint, Mode mode, Flip flip);

    Sprite pixels_;
    CellSize cell_size_;
    int shift_x_, shift_y_;
    Size cells_;
    std::vector<Attribute> attributes_;
};

}  // namespace inkmine
