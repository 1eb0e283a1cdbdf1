#include <inkmine/display/canvas.hpp>
#include <inkmine/display/squares.hpp>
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
      attributes_(cells_.width * cells_.height + spare_cells, white_on_black),
      clip_{bounds()},
      plain_{cell_size == CellSize::eight_by_eight} {}

void Canvas::set_cell_size(CellSize cell_size) {
    if (cell_size == cell_size_) return;
    Canvas changed{size(), cell_size};
    changed.paste(*this, {});
    changed.set_camera(camera_);
    changed.set_clip(clip_);
    changed.set_colour_swap(swap_);
    *this = std::move(changed);
}

void Canvas::set_camera(Point camera) {
    camera_ = {std::clamp(camera.x, -camera_range, camera_range),
               std::clamp(camera.y, -camera_range, camera_range)};
    note_settings();
}

void Canvas::set_clip(Rect clip) {
    clip_ = intersection(clip, bounds());
    note_settings();
}

void Canvas::set_colour_swap(const ColourSwap& swap) {
    swap_ = swap;
    swapping_ = swap != ColourSwap{};
    note_settings();
}

void Canvas::note_settings() {
    plain_ = cell_size_ == CellSize::eight_by_eight && camera_ == Point{} && clip_ == bounds() && !swapping_;
}

Rect Canvas::shown(Rect area) const {
    area = intersection(area, visible());
    return Rect::at(area.corner() - camera_, area.size());
}

void Canvas::clear(Attribute attribute) {
    if (clip_ != bounds()) {
        fill(visible(), Tint::all(attribute), Mode::overwrite, Pattern{0});
        return;
    }
    pixels_.clear();
    std::fill(attributes_.begin(), attributes_.end() - spare_cells, swap_(attribute));
}

// Flattened, since for a small sprite the call to `colour_cells` costs about as much as its work.
[[gnu::flatten]] bool Canvas::draw_anywhere(const Sprite& sprite, Point at, Tint tint, Mode mode, Flip flip) {
    if (plain_) {
        colour_cells(intersection(Rect::at(at, sprite.size()), bounds()), tint);
        return blit(pixels_, clip_, sprite, at, mode, flip);
    }
    const Rect area = shown(Rect::at(at, sprite.size()));
    if (area.empty()) return false;
    at = at - camera_;
    if (cell_size_ == CellSize::one_by_one) {
        colour_without_clash(sprite, at, swapped(tint), mode, flip);
    } else {
        colour_cells(area, swapped(tint));
    }
    return blit(pixels_, clip_, sprite, at, mode, flip);
}

bool Canvas::draw_warped(const Sprite& sprite, const Affine& placing, const Pen& pen) {
    if (&sprite == &pixels_) return draw_warped(Sprite{sprite}, placing, pen);
    const Warp warp{sprite, seen_from(camera_, placing), pen.flip, clip_};
    const Tint tint = swapped(pen.tint());
    if (cell_size_ == CellSize::one_by_one) {
        for (int x = warp.area().x; x < warp.area().right(); ++x) {
            const auto [top, bottom] = warp.span(x);
            for (int y = top; y < bottom; ++y) colour_pixel({x, y}, warp.pixel({x, y}), tint, pen.mode);
        }
    } else {
        colour_cells(warp.area(), tint);
    }
    return warp.blit(pixels_, pen.mode);
}

void Canvas::print(std::string_view utf8, Point at, const Pen& pen, const Font& font) {
    const Tint tint = pen.tint();
    const Rect view = visible();
    font.lay_out(utf8, [&](const Sprite& glyph, std::int64_t x, std::int64_t y) {
        if (at.x + x >= view.right() || at.y + y >= view.bottom()) return;
        draw(glyph, {static_cast<int>(at.x + x), static_cast<int>(at.y + y)}, tint, pen.mode, pen.flip);
    });
}

void Canvas::fill(Rect area, Tint tint, Mode mode, Pattern pattern) {
    area = shown(area);
    if (area.empty()) return;
    const int first = area.x >> 3, last = (area.right() - 1) >> 3;
    if (cell_size_ == CellSize::one_by_one) {
        for (int column = first; column <= last; ++column) {
            for (int row = area.y >> 3; row * 8 < area.bottom(); ++row) {
                draw_lines({column, row}, pattern.lines, lines_within({column, row}, area), tint, mode);
            }
        }
        return;
    }
    colour_cells(area, swapped(tint));
    // Filling starts at the area's top line, so the pattern's lines are rotated to keep it aligned with the
    // canvas.
    const Lines drawn = std::rotr(pattern.lines, 8 * (area.y & 7));
    const int whole_words = (area.height - 1) >> 3;
    const Lines last_rows = ~Lines{0} >> (8 * (-area.height & 7));
    with_mode(mode, [&](auto fixed_mode) {
        Lines box = every_line(0xFF >> (area.x & 7));
        for (int column = first; column <= last; ++column, box = ~Lines{0}) {
            if (column == last) box &= every_line(0xFF80 >> ((area.right() - 1) & 7));
            std::uint8_t* word = pixels_.strip(column) + area.y;
            for (int count = 0; count < whole_words; ++count, word += 8) {
                store_lines(word, combine(fixed_mode, load_lines(word), drawn & box, box));
            }
            store_lines(word,
                        combine(fixed_mode, load_lines(word), drawn & box & last_rows, box & last_rows));
        }
    });
}

void Canvas::draw_lines(Cell square, Lines drawn, Lines box, Tint tint, Mode mode) {
    box &= lines_within(square, clip_);
    if (box == 0) return;
    drawn &= box;
    tint = swapped(tint);
    if (cell_size_ == CellSize::one_by_one) {
        for_each_pixel(box, [&](Point p, Lines bit) {
            colour_pixel(square.corner() + p, (drawn & bit) != 0, tint, mode);
        });
    } else {
        const int height = cell_pixels().height;
        const Lines rows = ~Lines{0} >> (64 - 8 * height);
        for (int y = 0; y < 8; y += height) {
            if ((box >> (8 * y) & rows) == 0) continue;
            Attribute& cell = attribute(square.corner() + Point{0, y});
            cell = tint.over(cell);
        }
    }
    std::uint8_t* const word = pixels_.strip(square.column) + square.corner().y;
    store_lines(word, combine(mode, load_lines(word), drawn, box));
}

void Canvas::paste(const Canvas& source, Point at) {
    if (&source == this) return paste(Canvas{source}, at);
    const Rect area = shown(Rect::at(at, source.size()));
    if (area.empty()) return;
    at = at - camera_;
    blit(pixels_, area, source.pixels_, at, Mode::overwrite);
    const Size step = cell_pixels();
    for (int x = area.x; x < area.right(); x = (x & -step.width) + step.width) {
        for (int y = area.y; y < area.bottom(); y = (y & -step.height) + step.height) {
            const Attribute colours = source.attribute(Point{x, y} - at);
            attribute({x, y}) = swapping_ ? swap_(colours) : colours;
        }
    }
}

[[gnu::flatten]] void Canvas::colour(Rect area, Tint tint) {
    if (tint.mask != 0) colour_cells(shown(area), swapped(tint));
}

void Canvas::colour_cells(Rect area, Tint tint) {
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
    // Under a clear pixel of the sprite, the colours change only if the pen has a paper colour and the pixel
    // will show paper.
    const bool fills_box = (tint.mask & Tint::of({}, Colour::black).mask) != 0;
    if (set || (fills_box && (mode == Mode::overwrite || !pixels_.pixel(p))))
        attribute(p) = tint.over(attribute(p));
}

[[gnu::noinline]] void Canvas::colour_without_clash(const Sprite& sprite, Point at, Tint tint, Mode mode,
                                                    Flip flip) {
    const Rect area = intersection(Rect::at(at, sprite.size()), clip_);
    for (int x = area.x; x < area.right(); ++x) {
        for (int y = area.y; y < area.bottom(); ++y) {
            const Point from{is_mirrored(flip) ? sprite.width() - 1 - (x - at.x) : x - at.x,
                             is_upended(flip) ? sprite.height() - 1 - (y - at.y) : y - at.y};
            colour_pixel({x, y}, sprite.pixel(from), tint, mode);
        }
    }
}

}  // namespace inkmine
