#pragma once
#include <inkmine/display/canvas.hpp>

#include <string_view>
#include <vector>

namespace inkmine {

/// What one character of text art stands for.
struct ArtColour {
    char32_t symbol = 0;
    Colour colour = Colour::white;
    bool bright = false;
};
using ArtColours = std::vector<ArtColour>;

/// A character of text art in quotes, for a message.
[[nodiscard]] std::string quote_symbol(char32_t symbol);

/// A picture with its own cell colours and transparent parts: an off-screen canvas, and the shape to cut from
/// it. compose.hpp draws it.
class ColourSprite {
public:
    /// All of a canvas, until parts are cut away.
    explicit ColourSprite(Canvas canvas);
    /// A sprite in the pen's colours and flip. Its clear pixels are transparent unless the pen has a paper.
    ColourSprite(const Sprite& sprite, const Pen& pen);

    /// From UTF-8 text art, a string per line. `.` and a space are transparent unless `colours` has them.
    /// Throws an Error that names the place if a character is unknown, lines differ in length, or a cell has
    /// more than two colours or both bright and normal ones. Black goes with either.
    ///
    ///     ColourSprite::from_art({".rr.", "rwwr"}, {{'r', Colour::red}, {'w', Colour::white}})
    [[nodiscard]] static ColourSprite from_art(const std::vector<std::string_view>& art,
                                               const ArtColours& colours,
                                               CellSize cell_size = CellSize::eight_by_eight);

    [[nodiscard]] Size size() const { return canvas_.size(); }

    /// The pixels and colours, to draw on at any time.
    [[nodiscard]] const Canvas& canvas() const { return canvas_; }
    [[nodiscard]] Canvas& canvas() { return canvas_; }
    /// Set where the picture is opaque. It also serves for `collides`.
    [[nodiscard]] const Sprite& shape() const { return shape_; }
    [[nodiscard]] Sprite& shape() { return shape_; }

    /// Makes transparent every pixel that now shows `colour`, bright or not.
    void cut_out(Colour colour);
    /// Makes the corners transparent outside quarter circles. The radius is held to half the shorter side.
    void round_corners(int radius);

private:
    Canvas canvas_;
    Sprite shape_;
};

/// Something to draw in its own colours: a whole Canvas, or a ColourSprite. It only refers to them.
struct ColourSource {
    ColourSource(const Canvas& whole) : canvas{whole} {}
    ColourSource(const ColourSprite& sprite) : canvas{sprite.canvas()}, shape{&sprite.shape()} {}

    const Canvas& canvas;
    const Sprite* shape = nullptr;  ///< Null if all is opaque.
};

/// How something with its own colours is drawn.
struct Look {
    Flip flip = Flip::none;
    ColourSwap swap{};  ///< For this draw. The canvas's own swap applies to the result.
    /// Copies set and clear pixels as they are, for `Canvas::touches`, at the price of more clash.
    bool keep_pixels = false;
};

}  // namespace inkmine
