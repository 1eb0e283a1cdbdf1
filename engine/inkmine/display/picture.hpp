#pragma once
#include <inkmine/display/image.hpp>

namespace inkmine {

/// How a full-colour picture becomes a canvas.
struct Conversion {
    Size size = screen_size;
    CellSize cell_size = CellSize::eight_by_eight;
    /// Mixes each cell's two colours in an ordered pattern, to suggest the shades between them.
    bool dither = false;
    Palette palette = spectrum_palette;
};

/// The image as large as fits in `size` with its shape kept, centred on black. Each pixel is the mean of the
/// area that it covers. An empty image gives black.
[[nodiscard]] Image fitted(const Image& image, Size size);

/// The image fitted to a canvas. Each cell gets, out of every ink, paper and brightness, those with the
/// least squared error in red, green and blue, so a picture that obeys clash already comes back exactly.
/// Paper is the colour with the lower number.
///
/// With dithering, a pixel's error is measured to the best mix of the two colours, plus 1/32 of that
/// mix's variance, which prefers the quieter of two mixes, and keeps a colour solid when it is nearly right.
[[nodiscard]] Canvas to_canvas(const Image& image, const Conversion& conversion = {});

}  // namespace inkmine
