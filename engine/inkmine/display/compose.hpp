#pragma once
#include <inkmine/display/colour_sprite.hpp>
#include <inkmine/display/warp.hpp>

#include <concepts>

// Drawing canvases and coloured sprites in their own colours, and textured triangles.
//
// A cell that one attribute covers wholly is copied exactly, as is every 1×1 cell. Any other cell takes the
// commonest colour drawn into it, and the second colour that leaves the most pixels right, the background
// included. The other drawn pixels show as whichever of the two is nearer in lightness. Pixels that are not
// drawn stay set or clear.
namespace inkmine {

/// Draws a Canvas or ColourSprite with its top left corner at `at`.
void draw(Canvas& canvas, const ColourSource& source, Point at, const Look& look = {});

/// Draws a Canvas or ColourSprite turned, scaled or sheared as one, as warp.hpp describes.
void draw_warped(Canvas& canvas, const ColourSource& source, const Affine& placing, const Look& look = {});
void draw(Canvas& canvas, const ColourSource& source, const std::same_as<Affine> auto& placing,
          const Look& look = {}) {
    draw_warped(canvas, source, placing, look);  // A template, so that `{x, y}` always means a Point.
}

/// Draws a triangle cut from a sprite, and colours the cells that it touches. Triangles that share an edge
/// leave no gap and draw no pixel twice. Beyond the sprite's edges, its edge pixels repeat.
///
///     draw_triangle(canvas, flag, {{{10, 10}, {0, 0}}, {{90, 20}, {16, 0}}, {{30, 80}, {0, 16}}}, pen);
void draw_triangle(Canvas& canvas, const Sprite& texture, const TexturedTriangle& triangle,
                   const Pen& pen = {});
/// The same from a Canvas or ColourSprite, in its own colours.
void draw_triangle(Canvas& canvas, const ColourSource& texture, const TexturedTriangle& triangle,
                   const Look& look = {});

}  // namespace inkmine
