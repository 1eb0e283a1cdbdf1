#pragma once
#include <inkmine/display/affine.hpp>
#include <inkmine/display/blit.hpp>
#include <inkmine/display/colour.hpp>
#include <inkmine/display/colour_swap.hpp>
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

/// Which pixels a fill draws: 8×8 of them, repeated from the canvas's top left corner. Solid unless given.
struct Pattern {
    Lines lines = ~Lines{0};

    friend constexpr bool operator==(Pattern, Pattern) = default;
};

/// How something is drawn. A colour that is not given stays as it is in each cell, so
/// `{.ink = Colour::red}` keeps the paper behind a moving sprite.
struct Pen {
    std::optional<Colour> ink, paper;
    std::optional<bool> bright, flash;
    Mode mode = Mode::merge;
    Flip flip = Flip::none;
    Pattern pattern{};  ///< For fills and shapes. Sprites and text have their own pixels.

    [[nodiscard]] constexpr Tint tint() const { return Tint::of(ink, paper, bright, flash); }
};

/// A picture with attribute clash: a 1-bit sprite plane, and an ink and a paper for each cell. The last
/// thing drawn in a cell sets its colours. Drawing never allocates.
///
/// Every drawing call obeys the camera, the clip and the colour swap; scopes.hpp sets them for a scope.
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

    /// The point that is drawn at the canvas's top left corner.
    [[nodiscard]] Point camera() const { return camera_; }
    /// Each coordinate is held within `camera_range` of zero.
    void set_camera(Point camera);
    static constexpr int camera_range = 1 << 30;

    /// The only pixels that drawing changes. They are the canvas's own, so the camera does not move them. A
    /// cell that lies partly inside is still coloured as a whole.
    [[nodiscard]] Rect clip() const { return clip_; }
    void set_clip(Rect clip);
    void reset_clip() { set_clip(bounds()); }
    /// The clip in the coordinates that drawing calls take: nothing outside it needs drawing.
    [[nodiscard]] Rect visible() const { return Rect::at(clip_.corner() + camera_, clip_.size()); }

    /// Changes the colours of what is drawn from now on.
    [[nodiscard]] const ColourSwap& colour_swap() const { return swap_; }
    void set_colour_swap(const ColourSwap& swap);

    /// Clears every pixel in the clip and gives its cells `attribute`.
    void clear(Attribute attribute = white_on_black);

    /// Draws a sprite, and colours every cell that its box touches. With 1×1 cells only the pixels it
    /// changes take the ink, so that nothing clashes. Returns whether any of its set pixels fell on one that
    /// was set before.
    bool draw(const Sprite& sprite, Point at, const Pen& pen = {}) {
        return draw(sprite, at, pen.tint(), pen.mode, pen.flip);
    }
    bool draw(const Sprite& sprite, Point at, Tint tint, Mode mode, Flip flip = Flip::none) {
        if (flip == Flip::none && (at.x & 7) == 0 && plain_) {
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

    /// Draws the pen's pattern over `area` as if it were a sprite of that size. Shapes are made of these: a
    /// run is an area one pixel wide or high, and upright runs are the quicker.
    void fill(Rect area, const Pen& pen = {}) { fill(area, pen.tint(), pen.mode, pen.pattern); }
    void fill(Rect area, Tint tint, Mode mode, Pattern pattern = {});

    /// For rasterisers: draws the pixels of `box` in one of the canvas's own 8×8 squares, set where `drawn`
    /// is, and colours the cells they touch. The camera does not apply.
    void draw_lines(Cell square, Lines drawn, Lines box, Tint tint, Mode mode);

    /// Copies another canvas, pixels and colours. compose.hpp can also turn it and leave parts out.
    void paste(const Canvas& source, Point at);

    /// Colours every cell that `area` touches, and leaves the pixels.
    void colour(Rect area, Tint tint);

    /// Whether the sprite would meet a set pixel, inside the clip or not.
    [[nodiscard]] bool touches(const Sprite& sprite, Point at, Flip flip = Flip::none) const {
        return collides(pixels_, camera_, sprite, at, flip);
    }

    /// The sprite plane. Its size must not be changed. This and the calls below ignore the camera and clip.
    [[nodiscard]] const Sprite& pixels() const { return pixels_; }
    [[nodiscard]] Sprite& pixels() { return pixels_; }

    /// The colours at a pixel, which must lie on the canvas.
    [[nodiscard]] Attribute attribute(Point p) const { return attributes_[index(p)]; }
    [[nodiscard]] Attribute& attribute(Point p) { return attributes_[index(p)]; }
    /// The ink and paper planes, column by column: cell (x, y) is at `x * cells().height + y`.
    [[nodiscard]] std::span<const Attribute> attributes() const {
        return std::span{attributes_}.first(attributes_.size() - spare_cells);
    }

    /// Compares the pictures, and not the camera, clip or swap.
    friend bool operator==(const Canvas& a, const Canvas& b) {
        return a.pixels_ == b.pixels_ && a.cell_size_ == b.cell_size_ && a.attributes_ == b.attributes_;
    }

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
    /// The part of `area` that shows, in the canvas's own pixels.
    [[nodiscard]] Rect shown(Rect area) const;
    [[nodiscard]] Tint swapped(Tint tint) const {
        return swapping_ ? swap_(tint) : tint;
    }
    void note_settings();
    // These take the canvas's own pixels, already clipped, and colours already swapped.
    void colour_cells(Rect area, Tint tint);
    void colour_pixel(Point p, bool set, Tint tint, Mode mode);
    void colour_without_clash(const Sprite& sprite, Point at, Tint tint, Mode mode, Flip flip);

    Sprite pixels_;
    CellSize cell_size_;
    int shift_x_, shift_y_;
    Size cells_;
    std::vector<Attribute> attributes_;
    Point camera_;
    Rect clip_;
    ColourSwap swap_;
    bool swapping_ = false;
    bool plain_;  ///< 8×8 cells with no camera, clip or swap, so that the inline path has one thing to test.
};

}  // namespace inkmine
