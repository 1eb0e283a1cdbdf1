#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/display/sprite.hpp>

#include <algorithm>

namespace inkmine {

Sprite::Sprite(Size size) : size_{size} {
    if (std::min(size.width, size.height) < 0 || std::max(size.width, size.height) > max_side) {
        fail("a sprite cannot be {}×{}: each side must be 0 to {}", size.width, size.height, max_side);
    }
    chunks_.resize((strips() * size.height + 2 * slack + sizeof(Chunk) - 1) / sizeof(Chunk));
}

Sprite& Sprite::operator=(const Sprite& other) {
    if (this == &other) return *this;
    chunks_.resize(other.chunks_.size());
    size_ = other.size_;
    // Past 2 KB, glibc copies with an instruction that is slow to start. A game copies a whole picture in
    // each tick, and that instruction would cost a tenth of the tick, so the copy goes in pieces.
    constexpr std::size_t piece = 2048 / sizeof(Chunk);
    for (std::size_t first = 0; first < chunks_.size(); first += piece)
        std::copy_n(&other.chunks_[first], std::min(piece, chunks_.size() - first), &chunks_[first]);
    return *this;
}

Sprite Sprite::from_art(std::span<const std::string_view> art) {
    const auto side = [](std::size_t length) {
        return static_cast<int>(std::min<std::size_t>(length, 1U << 30));
    };
    for (std::size_t y = 0; y < art.size(); ++y) {
        const auto is_pixel = [](char mark) { return mark == '#' || mark == '.' || mark == ' '; };
        if (const std::size_t bad = std::ranges::find_if_not(art[y], is_pixel) - art[y].begin();
            bad < art[y].size()) {
            const std::u32string rest = to_characters(art[y].substr(bad, 4));
            fail("line {} has {}; draw with \"#\" and \".\"", y + 1, quote(to_utf8(rest.substr(0, 1))));
        }
        if (art[y].size() != art[0].size()) {
            fail("line {} is {} wide, but line 1 is {}", y + 1, count_of(art[y].size(), "pixel"),
                 art[0].size());
        }
    }
    Sprite sprite{{art.empty() ? 0 : side(art[0].size()), side(art.size())}};
    for (int y = 0; y < sprite.height(); ++y) {
        for (int column = 0; column < sprite.strips(); ++column) {
            unsigned line = 0, bit = 8;
            for (const char mark : art[y].substr(std::size_t{8} * column, 8))
                line |= static_cast<unsigned>(mark == '#') << --bit;
            sprite.strip(column)[y] = static_cast<std::uint8_t>(line);
        }
    }
    return sprite;
}

Sprite Sprite::from_bytes(Size size, std::span<const std::uint8_t> bytes) {
    Sprite sprite{size};
    const int strips = sprite.strips();
    if (std::ssize(bytes) != strips * size.height) {
        fail("a {}×{} sprite takes {} bytes, not {}", size.width, size.height, strips * size.height,
             bytes.size());
    }
    for (int column = 0; column < strips; ++column) {
        const int inside = 0xFF00 >> std::min(8, size.width - column * 8);
        for (int y = 0; y < size.height; ++y) {
            sprite.strip(column)[y] = static_cast<std::uint8_t>(bytes[y * strips + column] & inside);
        }
    }
    return sprite;
}

Sprite Sprite::from_lines(Lines lines) {
    Sprite sprite{{8, 8}};
    sprite.set_lines({}, lines);
    return sprite;
}

std::vector<std::string> Sprite::art() const {
    std::vector<std::string> art(height(), std::string(width(), '.'));
    for (int y = 0; y < height(); ++y) {
        char* const marks = art[y].data();
        for (int x = 0; x < width(); ++x) marks[x] = ".#"[strip(x >> 3)[y] >> (7 - (x & 7)) & 1];
    }
    return art;
}

void Sprite::clear() {
    std::memset(strip(0), 0, static_cast<std::size_t>(strips()) * height());
}

}  // namespace inkmine
