#include <inkmine/base/error.hpp>
#include <inkmine/display/compose.hpp>
#include <inkmine/display/patch.hpp>

#include <array>
#include <bit>

namespace inkmine {
namespace {

/// Calls `visit(square, walk)` for each 8×8 square that a Warp or TriangleWarp reaches. `walk(sample)` calls
/// `sample(from, bit)` for each covered pixel, where `from` is its position in the source and `bit` is its
/// bit in the square's word.
template <class AnyWarp, class Visit>
void walk_squares(const AnyWarp& warp, Visit visit) {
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
            visit(Cell::under({left, top}), [&](auto sample) {
                for (int x = first; x < end; ++x) {
                    const int start = std::max(top, spans[x & 7].top),
                              stop = std::min(top + 8, spans[x & 7].bottom);
                    int bit = 8 * (start & 7) + (~x & 7);
                    for (int y = start; y < stop; ++y, bit += 8) sample(warp.source({x, y}), bit);
                }
            });
        }
    }
}

/// A mask of the pixels in an 8×8 square whose attribute is `colours`. `square[n]` is the attribute of the
/// pixel at bit n.
Lines pixels_with(Attribute colours, const std::array<Attribute, 64>& square) {
    Lines found = 0;
    int shift = 0;
    for (const Lines line : std::bit_cast<std::array<Lines, 8>>(square)) {
        const Lines differences = line ^ every_line(colours.bits), low = every_line(0x7F);
        const Lines same =
            ~(((differences & low) + low) | differences | low);  // The top bit of each zero byte.
        // The multiplication gathers those eight top bits into the highest byte.
        found |= same * 0x0002'0408'1020'4081 >> 56 << shift;
        shift += 8;
    }
    return found;
}

/// Reads pixels that are known to lie inside a sprite.
struct Reader {
    explicit Reader(const Sprite& sprite) : strips{sprite.strip(0)}, height{sprite.height()} {}
    /// The pixel at `p`, as 0 or 1.
    [[nodiscard]] Lines operator()(Point p) const {
        return strips[(p.x >> 3) * height + p.y] >> (~p.x & 7) & 1;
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
        walk_squares(warp, [&](Cell square, auto walk) {
            std::array<Attribute, 64> colours{};
            Lines left = 0, set = 0;
            walk([&](Point from, int bit) {
                colours[bit] = source.canvas.attribute(from);
                set |= pixels(from) << bit;
                left |= (solid ? 1 : shape(from)) << bit;
            });
            while (left != 0) {
                const Attribute next = colours[std::countr_zero(left)];
                const Lines area = left & pixels_with(next, colours);
                patch.add(next, area, set);
                left &= ~area;
            }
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
    const TriangleWarp warp{texture.size(), seen_from(canvas.camera(), triangle), pen.flip, canvas.clip()};
    walk_squares(warp, [&](Cell square, auto walk) {
        Lines box = 0, set = 0;
        walk([&](Point from, int bit) {
            box |= Lines{1} << bit;
            set |= pixels(from) << bit;
        });
        canvas.draw_lines(square, set, box, tint, pen.mode);
    });
}

void draw_triangle(Canvas& canvas, const ColourSource& texture, const TexturedTriangle& triangle,
                   const Look& look) {
    const TriangleWarp warp{texture.canvas.size(), seen_from(canvas.camera(), triangle), look.flip,
                            canvas.clip()};
    draw_colours(canvas, texture, warp, look);
}

}  // namespace inkmine
