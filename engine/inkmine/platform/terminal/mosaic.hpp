#pragma once
#include <inkmine/platform/terminal/text_screen.hpp>

namespace inkmine::terminal {

/// The block characters, by which quarters are ink: 1 is top left, 2 top right, 4 bottom left, 8 bottom
/// right.
inline constexpr std::u32string_view quadrants = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/// Where a picture goes in a terminal whose characters are twice as tall as they are wide.
struct Layout {
    Size characters;  ///< The whole terminal.
    Size picture;     ///< In pixels.
    Rect area;        ///< The characters that the picture covers.

    /// Centred, in proportion and as large as fits. With a column for each pixel, it is a whole multiple.
    [[nodiscard]] static Layout of(Size picture, Size characters);

    /// The pixel in the middle of a character. Outside `area` it lies outside the picture.
    [[nodiscard]] Point pixel_under(Point character) const;
};

/// An image in block characters. The layout's picture lies in the middle of `framed`, whose edges are drawn
/// out to fill the terminal. Where several pixels share a quarter of a character they are mixed, with more
/// weight on the rarer colours, so that a thin line or a lone pixel still shows.
[[nodiscard]] TextScreen mosaic(const Image& framed, const Layout& layout, Depth depth);

}  // namespace inkmine::terminal
