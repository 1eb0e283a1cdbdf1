#pragma once
#include <inkmine/display/canvas.hpp>

#include <string>

namespace inkmine {

/// A .scr file is the Spectrum's screen memory: the bitmap, then one attribute per cell, row by row.
inline constexpr std::size_t scr_bitmap_size = 6144, scr_size = 6912;

/// Where the byte that holds a pixel lies in the bitmap. Each third of the screen stores the first lines of
/// all its cells, then their second lines, and so on.
[[nodiscard]] constexpr int scr_offset(Point p) {
    return (p.y & 0xC0) << 5 | (p.y & 0x07) << 8 | (p.y & 0x38) << 2 | p.x >> 3;
}

/// Where a cell's attribute lies in the file.
[[nodiscard]] constexpr int scr_attribute_offset(Cell cell) {
    return static_cast<int>(scr_bitmap_size) + cell.row * 32 + cell.column;
}

/// A canvas of at most 256×192 as that memory. It lies at the top left, and the rest is zero. Where cells are
/// finer than 8×8, each square takes the colours of its top left pixel.
[[nodiscard]] std::string screen_memory(const Canvas& canvas);

}  // namespace inkmine
