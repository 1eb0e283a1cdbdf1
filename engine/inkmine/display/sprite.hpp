#pragma once
#include <inkmine/base/geometry.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace inkmine {

/// Eight lines of eight pixels. Byte n, counting from the least significant, is line n from the top; bit 7
/// of a line is its leftmost pixel.
using Lines = std::uint64_t;
static_assert(std::endian::native == std::endian::little, "Lines are loaded straight from memory");

[[nodiscard]] inline Lines load_lines(const std::uint8_t* bytes) {
    Lines lines = 0;
    std::memcpy(&lines, bytes, sizeof lines);
    return lines;
}

inline void store_lines(std::uint8_t* bytes, Lines lines) {
    std::memcpy(bytes, &lines, sizeof lines);
}

/// A 1-bit picture of any size. Set pixels show ink and the others paper.
///
/// It is stored as strips eight pixels wide, each running from top to bottom. A whole 8×8 cell is thus one
/// machine word, and drawing at any position takes a shift and a mask per word.
class Sprite {
public:
    static constexpr int max_side = 16384;

    Sprite() : Sprite{Size{}} {}
    /// A blank sprite. Throws an Error if a side is negative or above `max_side`.
    explicit Sprite(Size size);
    Sprite(const Sprite&) = default;
    Sprite(Sprite&&) = default;
    Sprite& operator=(const Sprite& other);
    Sprite& operator=(Sprite&&) = default;
    ~Sprite() = default;

    /// From text art, a string per line: `#` is set, and `.` or a space is clear. Throws an Error that names
    /// the line if it has another character or another length than the first.
    [[nodiscard]] static Sprite from_art(std::span<const std::string_view> art);
    [[nodiscard]] static Sprite from_art(std::initializer_list<std::string_view> art) {
        return from_art(std::span{art.begin(), art.size()});
    }
    /// From bytes, line by line and leftmost pixel in bit 7. Each line is padded to whole bytes.
    [[nodiscard]] static Sprite from_bytes(Size size, std::span<const std::uint8_t> bytes);
    /// An 8×8 sprite.
    [[nodiscard]] static Sprite from_lines(Lines lines);

    /// The inverse of `from_art`.
    [[nodiscard]] std::vector<std::string> art() const;

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int width() const { return size_.width; }
    [[nodiscard]] int height() const { return size_.height; }
    [[nodiscard]] Rect bounds() const { return Rect::at({}, size_); }

    /// Pixels outside the sprite read as clear, and setting them does nothing.
    [[nodiscard]] bool pixel(Point p) const {
        return bounds().contains(p) && (strip(p.x >> 3)[p.y] & (0x80 >> (p.x & 7))) != 0;
    }
    void set_pixel(Point p, bool set = true) {
        if (!bounds().contains(p)) return;
        std::uint8_t& line = strip(p.x >> 3)[p.y];
        const int bit = 0x80 >> (p.x & 7);
        line = static_cast<std::uint8_t>(set ? line | bit : line & ~bit);
    }
    void clear();

    [[nodiscard]] int strips() const { return (size_.width + 7) >> 3; }
    /// The `height()` lines of one strip; the strips follow each other in memory. Up to `slack` bytes before
    /// and after it may be read, and written back unchanged. Bits right of `width()` must stay clear.
    [[nodiscard]] const std::uint8_t* strip(int column) const {
        return reinterpret_cast<const std::uint8_t*>(chunks_.data()) + slack + column * size_.height;
    }
    [[nodiscard]] std::uint8_t* strip(int column) {
        return reinterpret_cast<std::uint8_t*>(chunks_.data()) + slack + column * size_.height;
    }
    static constexpr int slack = 16;

    /// The pixels of a cell that lies wholly inside the sprite.
    [[nodiscard]] Lines lines(Cell cell) const { return load_lines(strip(cell.column) + cell.row * 8); }
    void set_lines(Cell cell, Lines lines) { store_lines(strip(cell.column) + cell.row * 8, lines); }

    friend bool operator==(const Sprite&, const Sprite&) = default;

private:
    /// Aligned, because a game copies its room's picture on every tick.
    struct alignas(32) Chunk {
        std::array<std::uint8_t, 32> bytes;

        friend bool operator==(const Chunk&, const Chunk&) = default;
    };

    Size size_;
    std::vector<Chunk> chunks_;
};

}  // namespace inkmine
