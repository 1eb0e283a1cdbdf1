#include <inkmine/display/blit.hpp>

#include <algorithm>

namespace inkmine {
namespace {

/// Swaps neighbouring groups of `width` bits. `low` is a mask of the lower group of each pair.
constexpr Lines swap_groups(Lines lines, Lines low, int width) {
    return (lines & low) << width | (lines >> width & low);
}

constexpr Lines mirror(Lines lines) {
    return swap_groups(swap_groups(swap_groups(lines, every_line(0x55), 1), every_line(0x33), 2),
                       every_line(0x0F), 4);
}

constexpr Lines upend(Lines lines) {
    return swap_groups(swap_groups(swap_groups(lines, 0x00FF00FF00FF00FF, 8), 0x0000FFFF0000FFFF, 16),
                       0xFFFFFFFF, 32);
}

/// Cuts a sprite, placed at `at`, into words of 8×8 pixels that line up with the target's strips. Calls
/// `visit(column, y, drawn, box)` for each word within `area`. `drawn` holds the sprite's set pixels, and
/// `box` marks the word's pixels that lie in `area`.
template <bool Flipped, class Visit>
void cut_into_words(const Sprite& source, Point at, Rect area, Flip flip, Visit visit) {
    const bool mirrored = Flipped && is_mirrored(flip);
    const bool upended = Flipped && is_upended(flip);
    const int strips = source.strips(), height = source.height();
    const std::uint8_t* const bytes = source.strip(0);
    const auto read = [&](int strip, int line) -> Lines {
        if (static_cast<unsigned>(strip) >= static_cast<unsigned>(strips)) return 0;
        const Lines lines = load_lines(bytes + (mirrored ? strips - 1 - strip : strip) * height +
                                       (upended ? height - 8 - line : line));
        const Lines upright = upended ? upend(lines) : lines;
        return mirrored ? mirror(upright) : upright;
    };

    // The last strip may have unused columns on its right. Mirroring puts them on the left, so start that
    // much further left.
    const int left = mirrored ? at.x + source.width() - strips * 8 : at.x;
    const int shift = left & 7, first = area.x >> 3, last = (area.right() - 1) >> 3;
    const Lines own = every_line(0xFF >> shift);
    const Lines first_box = every_line(0xFF >> (area.x & 7));
    const Lines last_box = every_line(0xFF80 >> ((area.right() - 1) & 7));

    for (int y = area.y; y < area.bottom(); y += 8) {
        const Lines rows = ~Lines{0} >> (8 * std::max(0, y + 8 - area.bottom()));
        int strip = first - (left >> 3);
        Lines previous = read(strip - 1, y - at.y);
        Lines box = rows & first_box;
        for (int column = first; column <= last; ++column, ++strip, box = rows) {
            if (column == last) box &= last_box;
            const Lines current = read(strip, y - at.y);
            visit(column, y, ((current >> shift & own) | (previous << (8 - shift) & ~own)) & box, box);
            previous = current;
        }
    }
}

/// As `cut_into_words`, for the usual sprite: unclipped, unflipped, and with sides that are multiples of 8.
template <class Visit>
void shift_whole_words(const Sprite& source, Point at, Visit visit) {
    const int shift = at.x & 7, first = at.x >> 3, end = first + source.strips(), height = source.height();
    const std::uint8_t* const bytes = source.strip(0);
    const Lines own = every_line(0xFF >> shift);
    for (int line = 0; line < height; line += 8) {
        const std::uint8_t* next = bytes + line;
        Lines carried = 0, box = own;
        for (int column = first; column < end; ++column, next += height, box = ~Lines{0}) {
            const Lines current = load_lines(next);
            visit(column, at.y + line, (current >> shift & own) | carried, box);
            carried = current << (8 - shift) & ~own;
        }
        if (shift != 0) visit(end, at.y + line, carried, ~own);
    }
}

template <class Visit>
void for_each_word(const Sprite& source, Point at, Rect clip, Flip flip, Visit visit) {
    const Rect area = intersection(Rect::at(at, source.size()), clip);
    if (area.empty()) return;
    if (flip != Flip::none) return cut_into_words<true>(source, at, area, flip, visit);
    if (((source.width() | source.height()) & 7) == 0 && area.size() == source.size()) {
        return shift_whole_words(source, at, visit);
    }
    cut_into_words<false>(source, at, area, flip, visit);
}

}  // namespace

bool blit(Sprite& target, Rect clip, const Sprite& source, Point at, Mode mode, Flip flip) {
    if (&target == &source) return blit(target, clip, Sprite{source}, at, mode, flip);
    return with_mode(mode, [&](auto fixed_mode) {
        Lines met = 0;
        std::uint8_t* const bytes = target.strip(0);
        const int height = target.height();
        for_each_word(source, at, clip, flip, [&](int column, int y, Lines drawn, Lines box) {
            std::uint8_t* const word = bytes + column * height + y;
            const Lines old = load_lines(word);
            met |= old & drawn;
            store_lines(word, combine(fixed_mode, old, drawn, box));
        });
        return met != 0;
    });
}

bool collides(const Sprite& a, Point a_at, const Sprite& b, Point b_at, Flip b_flip) {
    if (intersection(Rect::at(a_at, a.size()), Rect::at(b_at, b.size())).empty()) return false;
    Lines met = 0;
    for_each_word(b, b_at - a_at, a.bounds(), b_flip, [&](int column, int y, Lines drawn, Lines /*box*/) {
        met |= load_lines(a.strip(column) + y) & drawn;
    });
    return met != 0;
}

Sprite flipped(const Sprite& sprite, Flip flip) {
    Sprite copy{sprite.size()};
    blit(copy, copy.bounds(), sprite, {}, Mode::merge, flip);
    return copy;
}

}  // namespace inkmine
