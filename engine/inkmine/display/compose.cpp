#include <inkmine/base/error.hpp>
#include <inkmine/display/compose.hpp>
#include <inkmine/display/patch.hpp>

#include <array>

namespace inkmine {
namespace {

/// Calls `sample(from, bit)` for each pixel that a Warp or TriangleWarp covers, with the source's pixel and
/// the target's bit of its 8×8 square, and `finish(square)` after the last one of each square.
template <class AnyWarp, class Sample, class Finish>
void walk_squares(const AnyWarp& warp, Sample sample, Finish finish) {
    const Rect area = warp.area();
    for (int left = area.x & ~7; left < area.right(); left += 8) {
        const int first = std::max(left, area.x), end = std::min(left + 8, area.right());
        std::array<ColumnSpan, 8> spans{};
        ColumnSpan all{area.bottom(), area.y};
        for (int x = first; x < end; ++x) {
            const ColumnSpan span = spans[x & 7] = warp.span(x);
            if (span.top < span.bottom)
                all = {std::min(all.top, span.top), std::max(all.bottom, span.bottom)};
        }
        for (int top = all.top & ~7; top < all.bottom; top += 8) {
            for (int x = first; x < end; ++x) {
                const int start = std::max(top, spans[x & 7].top),
                          stop = std::min(top + 8, spans[x & 7].bottom);
                Lines bit = Lines{0x80} >> (x & 7) << (8 * (start & 7));
                for (int y = start; y < stop; ++y, bit <<= 8) sample(warp.source({x, y}), bit);
            }
            finish(Cell::under({left, top}));
        }
    }
}

/// Reads pixels that are known to lie inside a sprite.
struct Reader {
    explicit Reader(const Sprite& sprite) : strips{sprite.strip(0)}, height{sprite.height()} {}
    /// `bit` if the pixel is set, and otherwise zero.
    [[nodiscard]] Lines operator()(Point p, Lines bit) const {
        return bit * (strips[(p.x >> 3) * height + p.y] >> (~p.x & 7) & 1);
    }

    const std::uint8_t* strips;
    int height;
};

/// Calls `paint` with `source`, or with a copy if drawing on `canvas` would change it midway.
template <class Paint>
void with_steady(const Canvas& canvas, ColourSource source, Paint paint) {
    if (&source.canvas != &canvas) return paint(source);
    const Canvas copy{source.canvas};
    ColourSource steady{copy};
    steady.shape = source.shape;
    paint(steady);
}

template <class AnyWarp>
void draw_colours(Canvas& canvas, const ColourSource& any_source, const AnyWarp& warp, const Look& look) {
    if (any_source.shape != nullptr && any_source.shape->size() != any_source.canvas.size()) {
        fail("a coloured sprite's shape must be the size of its canvas");
    }
    with_steady(canvas, any_source, [&](const ColourSource& source) {
        const bool solid = source.shape == nullptr;
        const Reader pixels{source.canvas.pixels()}, shape{solid ? source.canvas.pixels() : *source.shape};
        Patch patch;
        // Neighbours mostly share their colours, so they are gathered before they go to the patch.
        Attribute colours;
        Lines run = 0, set = 0, opaque = 0;
        const auto end_run = [&] {
            patch.add(colours, solid ? run : run & opaque, set);
            run = set = opaque = 0;
        };
        walk_squares(
            warp,
            [&](Point from, Lines bit) {
                if (const Attribute own = source.canvas.attribute(from); own != colours) {
                    end_run();
                    colours = own;
                }
                run |= bit;
                set |= pixels(from, bit);
                opaque |= shape(from, bit);
            },
            [&](Cell square) {
                end_run();
                patch.flush(canvas, square, look);
            });
    });
}

}  // namespace

void draw(Canvas& canvas, const ColourSource& source, Point at, const Look& look) {
    if (look.flip != Flip::none) {
        return draw_warped(canvas, source,
                           Affine{}.translated({static_cast<double>(at.x), static_cast<double>(at.y)}), look);
    }
    with_steady(canvas, source, [&](const ColourSource& steady) {
        Patch patch;
        for_each_square(canvas, Rect::at(at, source.canvas.size()), [&](Cell square, Point corner) {
            patch.add(steady, corner);
            patch.flush(canvas, square, look);
        });
    });
}

void draw_warped(Canvas& canvas, const ColourSource& source, const Affine& placing, const Look& look) {
    const Warp warp{source.canvas.pixels(), seen_from(canvas.camera(), placing), look.flip, canvas.clip()};
    draw_colours(canvas, source, warp, look);
}

void draw_triangle(Canvas& canvas, const Sprite& texture, const TexturedTriangle& triangle, const Pen& pen) {
    if (&texture == &canvas.pixels()) return draw_triangle(canvas, Sprite{texture}, triangle, pen);
    const Reader pixels{texture};
    const Tint tint = pen.tint();
    Lines box = 0, set = 0;
    walk_squares(
        TriangleWarp{texture.size(), seen_from(canvas.camera(), triangle), pen.flip, canvas.clip()},
        [&](Point from, Lines bit) {
            box |= bit;
            set |= pixels(from, bit);
        },
        [&](Cell square) {
            canvas.draw_lines(square, set, box, tint, pen.mode);
            box = set = 0;
        });
}

void draw_triangle(Canvas& canvas, const ColourSource& texture, const TexturedTriangle& triangle,
                   const Look& look) {
    const TriangleWarp warp{texture.canvas.size(), seen_from(canvas.camera(), triangle), look.flip,
                            canvas.clip()};
    draw_colours(canvas, texture, warp, look);
}

}  // namespace inkmine
