#include <inkmine/display/canvas.hpp>
#include <inkmine/display/warp.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace inkmine {

Canvas::Canvas(Size size, CellSize cell_size)
    : pixels_{size},
      cell_size_{cell_size},
      shift_x_{cell_size == CellSize::one_by_one ? 0 : 3},
      shift_y_{std::array{3, 1, 0, 0}[static_cast<int>(cell_size)]},
      cells_{((size.width - 1) >> shift_x_) + 1, ((size.height - 1) >> shift_y_) + 1},
      attributes_(cells_.width * cells_.height + spare_cells, white_on_black) {}

void Canvas::set_cell_size(CellSize cell_size) {
    if (cell_size == cell_size_) return;
    Canvas changed{size(), cell_size};
    changed.paste(*this, {});
    *this = std::move(changed);
}

void Canvas::clear(Attribute attribute) {
    pixels_.clear();
    std::fill(attributes_.begin(), attributes_.end() - spare_cells, attribute);
}

// Flattened, since for a small sprite the call to `colour` costs about as much as its work.
[[gnu::flatten]] bool Canvas::draw_anywhere(const Sprite& sprite, Point at, Tint tint, Mode mode, Flip flip) {
    if (cell_size_ == CellSize::one_by_one) {
        colour_without_clash(sprite, at, tint, mode, flip);
    } else {
        colour(Rect::at(at, sprite.size()), tint);
    }
    return blit(pixels_, bounds(), sprite, at, mode, flip);
}

bool Canvas::draw_warped(const Sprite& sprite, const Affine& placing, const Pen& pen) {
    if (&sprite == &pixels_) return draw_warped(Sprite{sprite}, placing, pen);
    const Warp warp{sprite, placing, pen.flip, bounds()};
    const Tint tint = pen.tint();
    if (cell_size_ == CellSize::one_by_one) {
        for (int x = warp.area().x; x < warp.area().right(); ++x) {
            const auto [top, bottom] = warp.span(x);
            for (int y = top; y < bottom; ++y) colour_pixel({x, y}, warp.pixel({x, y}), tint, pen.mode);
        }
    } else {
        colour(warp.area(), tint);
    }
    return warp.blit(pixels_, pen.mode);
}

void Canvas::print(std::string_view utf8, Point at, const Pen& pen, const Font& font) {
    const Tint tint = pen.tint();
    font.lay_out(utf8, [&](const Sprite& glyph, std::int64_t x, std::int64_t y) {
        if (at.x + x >= size().width || at.y + y >= size().height) return;
        draw(glyph, {static_cast<int>(at.x + x), static_cast<int>(at.y + y)}, tint, pen.mode, pen.flip);
    });
}

void Canvas::paste(const Canvas& source, Point at) {
    if (&source == this) return paste(Canvas{source}, at);
    const Rect area = intersection(Rect::at(at, source.size()), bounds());
    if (area.empty()) return;
    blit(pixels_, area, source.pixels_, at, Mode::overwrite);
    const Size step = cell_pixels();
    for (int x = area.x; x < area.right(); x = (x & -step.width) + step.width) {
        for (int y = area.y; y < area.bottom(); y = (y & -step.height) + step.height) {
            attribute({x, y}) = source.attribute(Point{x, y} - at);
        }
    }
}

void Canvas::colour(Rect area, Tint tint) {
    area = intersection(area, bounds());
    if (tint.mask == 0 || area.empty()) return;
    const int stride = cells_.height;
    const int columns = ((area.right() - 1) >> shift_x_) - (area.x >> shift_x_) + 1;
    const int rows = ((area.bottom() - 1) >> shift_y_) - (area.y >> shift_y_) + 1;
    auto* const corner = reinterpret_cast<std::uint8_t*>(&attribute(area.corner()));
    // Eight cells of a column at a time.
    for (int row = 0; row < rows; row += 8) {
        const Lines inside = ~Lines{0} >> (8 * std::max(0, row + 8 - rows));
        const Lines mask = every_line(tint.mask) & inside, bits = every_line(tint.bits) & inside;
        for (int column = 0; column < columns; ++column) {
            std::uint8_t* const cells = corner + column * stride + row;
            store_lines(cells, (load_lines(cells) & ~mask) | bits);
        }
    }
}

/// Colours a 1×1 cell that is about to have a set or clear sprite pixel drawn on it.
void Canvas::colour_pixel(Point p, bool set, Tint tint, Mode mode) {
    // A pixel that the sprite leaves alone changes only if it shows paper and the pen has one.
    const bool fills_box = (tint.mask & Tint::of({}, Colour::black).mask) != 0;
    if (set || (fills_box && (mode == Mode::overwrite || !pixels_.pixel(p))))
        attribute(p) = tint.over(attribute(p));
}

[[gnu::noinline]] void Canvas::colour_without_clash(const Sprite& sprite, Point at, Tint tint, Mode mode,
                                                    Flip flip) {
    const Rect area = intersection(Rect::at(at, sprite.size()), bounds());
    for (int x = area.x; x < area.right(); ++x) {
        for (int y = area.y; y < area.bottom(); ++y) {
            const Point from{is_mirrored(flip) ? sprite.width() - 1 - (x - at.x) : x - at.x,
                             is_upended(flip) ? sprite.height() - 1 - (y - at.y) : y - at.y};
            colour_pixel({x, y}, sprite.pixel(from), tint, mode);
        }
    }
}

}  // namespace inkmine
