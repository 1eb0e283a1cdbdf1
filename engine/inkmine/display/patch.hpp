#pragma once
#include <inkmine/display/colour_sprite.hpp>

#include <array>

namespace inkmine {

/// The coloured pixels bound for one 8×8 square of a canvas. They may come from any number of cells; drawing
/// the patch settles their clash as compose.hpp describes. No pixel may be added twice.
class Patch {
public:
    /// Adds the pixels of `area`, which are set where `set` is.
    void add(Attribute colours, Lines area, Lines set) {
        if (area == 0) return;
        set_ |= set & area;
        covered_ |= area;
        for (int index = count_; index-- > 0;) {
            if (colours_[index] != colours) continue;
            areas_[index] |= area;
            return;
        }
        colours_[count_] = colours;
        areas_[count_++] = area;
    }
    /// Adds the opaque pixels of `source`, with its point `corner` at the square's top left.
    void add(const ColourSource& source, Point corner);

    /// Draws on one of the canvas's own squares, within its clip, and starts afresh. The look's flip is
    /// unused.
    void flush(Canvas& canvas, Cell square, const Look& look);

private:
    /// Chooses the colours of the cell that holds the pixels `cell`, and sets or clears those of `drawn`.
    void settle(Attribute& colours, Lines& pixels, Lines cell, Lines drawn, bool keep_pixels) const;

    Lines set_ = 0, covered_ = 0;
    int count_ = 0;
    std::array<Attribute, 64> colours_{};
    std::array<Lines, 64> areas_{};
};

/// Calls `visit(square, corner)` for each of the canvas's own squares in which `area` shows through the
/// camera and clip. `corner` is the square's top left, counted from that of `area`.
template <class Visit>
void for_each_square(const Canvas& canvas, Rect area, Visit visit) {
    const Rect seen = intersection(area, canvas.visible());
    if (seen.empty()) return;
    const Rect own = Rect::at(seen.corner() - canvas.camera(), seen.size());
    const Point shift = seen.corner() - area.corner() - own.corner();
    for (int x = own.x & ~7; x < own.right(); x += 8) {
        for (int y = own.y & ~7; y < own.bottom(); y += 8) visit(Cell::under({x, y}), Point{x, y} + shift);
    }
}

}  // namespace inkmine
