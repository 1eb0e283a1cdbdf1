#pragma once
#include <inkmine/base/geometry.hpp>

#include <cstdint>

namespace inkmine {

enum class Scaling : std::uint8_t {
    /// The largest whole multiple that fits. An area too small for one is filled as by `fit`.
    whole,
    /// As large as fits. Pixels stay even and sharp: only a screen pixel that an edge runs through is a mix.
    fit,
};

/// Where a frame goes in an area of another size: centred, in proportion, with bars in what is left.
struct Letterbox {
    Size frame;     ///< In the frame's own pixels.
    Size area;      ///< In screen pixels.
    Rect viewport;  ///< The part of the area that the frame covers. It is never empty.

    /// Sides below 1, as a minimised window may have, count as 1.
    [[nodiscard]] static Letterbox of(Size frame, Size area, Scaling scaling);

    /// Whether each frame pixel is a whole number of screen pixels.
    [[nodiscard]] bool whole() const {
        return viewport.width % frame.width == 0 && viewport.height % frame.height == 0;
    }

    /// The frame pixel under a pointer. `window` is the area's size in the pointer's units, which on a HiDPI
    /// screen are coarser than pixels. Over the bars the result lies outside the frame.
    [[nodiscard]] Point pixel_under(Point pointer, Size window) const;
};

/// The largest whole multiple of `frame` that leaves room on a desktop for a title bar and a margin.
[[nodiscard]] Size comfortable_size(Size frame, Size desktop);

}  // namespace inkmine
