#include <inkmine/display/layer.hpp>
#include <inkmine/display/scopes.hpp>

#include <cassert>
#include <cstdlib>

namespace inkmine {
namespace {

/// Calls `visit(corner, box)` for each cell of a canvas that lies in an 8×8 square. `box` is a mask of the
/// cell's pixels within the square.
template <class Visit>
void for_cells_in(const Canvas& canvas, Cell square, Visit&& visit) {
    const auto [width, height] = canvas.cell_pixels();
    const Lines first = every_line(0xFF00 >> width) & ~Lines{0} >> (64 - 8 * height);
    for (int x = 0; x < 8; x += width) {
        for (int y = 0; y < 8; y += height) visit(square.corner() + Point{x, y}, first >> x << 8 * y);
    }
}

template <class Visit>
void for_squares(Visit&& visit) {
    for (int column = 0; column < screen_size.width / 8; ++column) {
        for (int row = 0; row < screen_size.height / 8; ++row) visit(Cell{column, row});
    }
}

/// An ink that stands out against `colour`. The colours are numbered from dark to light.
Tint ink_against(Colour colour) {
    return Tint::of(colour < Colour::green ? Colour::white : Colour::black);
}

void invert(Canvas& beneath, Cell square, Lines drawn) {
    if (drawn == 0) return;
    const bool clashes = beneath.cell_size() != CellSize::one_by_one;
    Lines pixels = beneath.pixels().lines(square);
    for_cells_in(beneath, square, [&](Point corner, Lines box) {
        if ((drawn & box) == 0) return;
        Attribute& cell = beneath.attribute(corner);
        const int contrast = std::abs(static_cast<int>(cell.ink()) - static_cast<int>(cell.paper()));
        if (contrast > 1) return;
        // Ink and paper look too alike for inverting to show, so the cell gets a new ink. Its pixels are
        // cleared first in two cases. If ink equalled paper, the new ink would reveal hidden pixels. If the
        // cell is a single pixel, inverting a set one would show paper and not the new ink.
        if (contrast == 0 || !clashes) pixels &= ~box;
        cell = ink_against(cell.paper()).over(cell);
    });
    beneath.pixels().set_lines(square, pixels ^ drawn);
}

}  // namespace

void Layer::clear() {
    const CanvasScope scope{*this};
    set_colour_swap({});
    Canvas::clear(blank());
}

void Layer::set_key(Colour key) {
    if (key == key_) return;
    key_ = key;
    const CanvasScope scope{*this};
    reset_clip();
    clear();
}

void Layer::draw_on(Canvas& beneath) const {
    assert(beneath.size() == screen_size && size() == screen_size);
    if (blend == Blend::invert) {
        return for_squares([&](Cell square) { invert(beneath, square, pixels().lines(square)); });
    }
    constexpr std::uint8_t ink_bits = Tint::of(Colour::black).mask,
                           paper_bits = Tint::of({}, Colour::black).mask;
    const Attribute untouched = blank();
    for_squares([&](Cell square) {
        const Lines drawn = pixels().lines(square);
        Lines solid = 0;
        for_cells_in(beneath, square, [&](Point corner, Lines box) {
            const Attribute own = attribute(corner);
            if (own == untouched && (drawn & box) == 0) return;
            Attribute& cell = beneath.attribute(corner);
            if (own.paper() != key_) {
                solid |= box;
                cell = own;
            } else {
                cell.bits = static_cast<std::uint8_t>((cell.bits & ~ink_bits) | (own.bits & ~paper_bits));
            }
        });
        beneath.pixels().set_lines(square, (beneath.pixels().lines(square) & ~solid) | drawn);
    });
}

void Layer::find_cover(Sprite& cover) const {
    assert(cover.size() == screen_size && size() == screen_size);
    for_squares([&](Cell square) {
        Lines covered = pixels().lines(square);
        for_cells_in(*this, square, [&](Point corner, Lines box) {
            if (attribute(corner).paper() != key_) covered |= box;
        });
        cover.set_lines(square, covered);
    });
}

}  // namespace inkmine
