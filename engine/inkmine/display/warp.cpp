#include <inkmine/display/warp.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>
#define INKMINE_AVX2 __attribute__((target("avx2")))
#endif

namespace inkmine {
namespace {

constexpr int fraction_bits = Warp::Axis::fraction_bits;

std::int64_t to_fixed(double value) {
    return static_cast<std::int64_t>(value * (1 << fraction_bits) + std::copysign(0.5, value));
}

/// The pixels of `clip` that the placed box touches. The transformation must be finite.
Rect bounding_box(Size size, const Affine& placing, Rect clip) {
    const auto extent = [size](double corner, double across, double down, double low, double high) {
        across *= size.width;
        down *= size.height;
        const double from = std::clamp(corner + std::min(across, 0.0) + std::min(down, 0.0), low, high);
        const double to = std::clamp(corner + std::max(across, 0.0) + std::max(down, 0.0), low, high);
        const int first = static_cast<int>(from), last = static_cast<int>(to);
        return std::array{first, last + (last < to ? 1 : 0) - first};
    };
    const auto [x, width] = extent(placing.offset.x, placing.across.x, placing.down.x, clip.x, clip.right());
    const auto [y, height] =
        extent(placing.offset.y, placing.across.y, placing.down.y, clip.y, clip.bottom());
    return {x, y, width, height};
}

/// Whether both parts are numbers no larger than `limit`.
bool within(Affine::Vector vector, double limit) {
    return std::abs(vector.x) <= limit && std::abs(vector.y) <= limit;
}

/// The sprite pixel, 0 or 1, at a place that must lie inside it.
int sample(const std::uint8_t* strips, std::int64_t height, std::int64_t u, std::int64_t v) {
    const std::int64_t x = u >> fraction_bits;
    return strips[(x >> 3) * height + (v >> fraction_bits)] >> (~x & 7) & 1;
}

#ifdef INKMINE_AVX2

/// One sprite coordinate, u or v, for each of the eight pixels in a line of a strip, rightmost first. Each is
/// cut to 32 bits, so it may wrap round.
struct Lanes {
    __m256i value, per_line, last;

    INKMINE_AVX2 Lanes(const Warp::Axis& axis, int x)
        : value{_mm256_add_epi32(
              all(axis.at(x, 0)),
              _mm256_mullo_epi32(all(axis.per_column), _mm256_set_epi32(0, 1, 2, 3, 4, 5, 6, 7)))},
          per_line{all(axis.per_line)},
          last{all(axis.end - 1)} {}

    INKMINE_AVX2 static __m256i all(std::int64_t number) {
        return _mm256_set1_epi32(static_cast<int>(number));
    }
    [[nodiscard]] INKMINE_AVX2 __m256i in_range() const {
        return _mm256_cmpeq_epi32(_mm256_min_epu32(value, last), value);
    }
    INKMINE_AVX2 void next_line() { value = _mm256_add_epi32(value, per_line); }
};

/// A sprite of up to 16×16 in one register, 16 bits to a line. What lies outside the sprite is meaningless.
INKMINE_AVX2 __m256i load_small(const Sprite& sprite) {
    const __m128i left = _mm_loadu_si128(reinterpret_cast<const __m128i*>(sprite.strip(0)));
    const __m128i right = _mm_loadu_si128(reinterpret_cast<const __m128i*>(sprite.strip(1)));
    return _mm256_set_m128i(_mm_unpackhi_epi8(right, left), _mm_unpacklo_epi8(right, left));
}

/// Draws `count` lines of one strip, within the bits of `clip`, and returns the bits that met set ones.
template <Mode FixedMode>
INKMINE_AVX2 Lines blit_strip(std::uint8_t* lines, int count, int clip, __m256i sprite, Lanes u, Lanes v) {
    Lines met = 0;
    for (int y = 0; y < count; ++y, u.next_line(), v.next_line()) {
        // Pick the pair of sprite lines, then shift the wanted pixel up to the sign bit.
        const __m256i pair =
            _mm256_permutevar8x32_epi32(sprite, _mm256_srli_epi32(v.value, fraction_bits + 1));
        const __m256i half =
            _mm256_andnot_si256(_mm256_srli_epi32(v.value, fraction_bits - 4), Lanes::all(16));
        const __m256i set =
            _mm256_sllv_epi32(pair, _mm256_or_si256(half, _mm256_srli_epi32(u.value, fraction_bits)));
        const Lines box =
            clip & _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_and_si256(u.in_range(), v.in_range())));
        const Lines drawn = box & _mm256_movemask_ps(_mm256_castsi256_ps(set));
        met |= lines[y] & drawn;
        lines[y] = static_cast<std::uint8_t>(combine(FixedMode, lines[y], drawn, box));
    }
    return met;
}

/// Whether `Lanes` can be used along this axis. The sprite must be at most 16 pixels long, and no coordinate
/// outside it may wrap round to one inside when cut to 32 bits.
bool fits_lanes(const Warp::Axis& axis, Size area) {
    constexpr std::int64_t largest = std::int64_t{16} << fraction_bits, wrap = std::int64_t{1} << 32;
    const std::int64_t across = (area.width - 1) * axis.per_column, down = (area.height - 1) * axis.per_line,
                       zero = 0;
    return axis.end <= largest &&
           axis.start + std::min(across, zero) + std::min(down, zero) >= axis.end - wrap &&
           axis.start + std::max(across, zero) + std::max(down, zero) < wrap;
}

template <Mode FixedMode>
INKMINE_AVX2 bool blit_small(Sprite& target, Rect area, const Sprite& source, const Warp::Axis& u,
                             const Warp::Axis& v) {
    const __m256i sprite = load_small(source);
    Lines met = 0;
    for (int left = area.x & ~7; left < area.right(); left += 8) {
        const int x = left - area.x;
        const int clip = 0xFF >> std::max(0, -x) & 0xFF00 >> std::min(8, area.width - x);
        met |= blit_strip<FixedMode>(target.strip(left >> 3) + area.y, area.height, clip, sprite, {u, x},
                                     {v, x});
    }
    return met != 0;
}

#endif

}  // namespace

Warp::Axis::Axis(double at_corner, double column_step, double line_step, int side, bool reversed)
    // A sample may fall exactly between two sprite pixels. The small nudge sends all such samples the same
    // way, whatever the rounding.
    : start{to_fixed(at_corner + (std::abs(column_step) + std::abs(line_step)) * 0x1p-16)},
      per_column{to_fixed(column_step)},
      per_line{to_fixed(line_step)},
      end{std::int64_t{side} << fraction_bits} {
    if (reversed) {
        start = end - 1 - start;
        per_column = -per_column;
        per_line = -per_line;
    }
    // If the coordinate does not change down a column, a huge number stands in for dividing by zero. Each
    // column then comes out wholly in range or wholly out of it.
    const double lines_per_unit = per_line == 0 ? 0x1p20 : 1 / static_cast<double>(per_line);
    const double low = (static_cast<double>(-start) - 0.5) * lines_per_unit;
    const double high = (static_cast<double>(end - start) - 0.5) * lines_per_unit;
    enters = std::min(low, high);
    leaves = std::max(low, high);
    drift = static_cast<double>(-per_column) * lines_per_unit;
}

Warp::Warp(const Sprite& source, const Affine& placing, Flip flip, Rect clip) : source_{source} {
    constexpr double huge = 1e100;
    const Affine back = placing.inverse();
    // These limits also keep every value of an Axis within 63 bits.
    if (source.bounds().empty() || !within(placing.across, huge) || !within(placing.down, huge) ||
        !within(placing.offset, huge) || !within(back.across, Sprite::max_side) ||
        !within(back.down, Sprite::max_side)) {
        return;
    }
    const Rect box = bounding_box(source.size(), placing, clip);
    const Affine::Vector corner = back({box.x + 0.5, box.y + 0.5});
    if (box.empty() || !within(corner, 0x1p30)) return;
    area_ = box;
    u_ = {corner.x, back.across.x, back.down.x, source.width(), is_mirrored(flip)};
    v_ = {corner.y, back.across.y, back.down.y, source.height(), is_upended(flip)};
}

ColumnSpan Warp::span(int x) const {
    x -= area_.x;
    const double u_shift = x * u_.drift, v_shift = x * v_.drift, lines = area_.height;
    const auto line_after = [lines](double line) {
        return static_cast<int>(std::min(std::max(line + 1, 0.0), lines));
    };
    int top = line_after(std::max(u_.enters + u_shift, v_.enters + v_shift));
    int bottom = line_after(std::min(u_.leaves + u_shift, v_.leaves + v_shift));
    // That estimate is in floating point. Trim it with the exact fixed-point test, so that no sample falls
    // outside the sprite.
    while (top < bottom && !(u_.covers(x, top) && v_.covers(x, top))) ++top;
    while (top < bottom && !(u_.covers(x, bottom - 1) && v_.covers(x, bottom - 1))) --bottom;
    return {area_.y + top, area_.y + bottom};
}

bool Warp::pixel(Point p) const {
    p = p - area_.corner();
    return sample(source_.strip(0), source_.height(), u_.at(p.x, p.y), v_.at(p.x, p.y)) != 0;
}

template <Mode FixedMode>
bool Warp::blit_spans(Sprite& target) const {
    const std::uint8_t* const strips = source_.strip(0);
    const std::int64_t height = source_.height(), u_step = u_.per_line, v_step = v_.per_line;
    Lines met = 0;
    for (int x = area_.x; x < area_.right(); ++x) {
        const auto [top, bottom] = span(x);
        std::uint8_t* const lines = target.strip(x >> 3);
        const Lines bit = 0x80 >> (x & 7);
        std::int64_t u = u_.at(x - area_.x, top - area_.y), v = v_.at(x - area_.x, top - area_.y);
        for (int y = top; y < bottom; ++y, u += u_step, v += v_step) {
            const Lines drawn = bit * sample(strips, height, u, v);
            met |= lines[y] & drawn;
            lines[y] = static_cast<std::uint8_t>(combine(FixedMode, lines[y], drawn, bit));
        }
    }
    return met != 0;
}

bool Warp::blit(Sprite& target, Mode mode) const {
    if (area_.empty()) return false;
    return with_mode(mode, [&](auto fixed_mode) {
#ifdef INKMINE_AVX2
        if (__builtin_cpu_supports("avx2") && fits_lanes(u_, area_.size()) && fits_lanes(v_, area_.size())) {
            return blit_small<fixed_mode()>(target, area_, source_, u_, v_);
        }
#endif
        return blit_spans<fixed_mode()>(target);
    });
}

TriangleWarp::TriangleWarp(Size texture, const TexturedTriangle& triangle, Flip flip, Rect clip)
    : spans_{triangle.a.at, triangle.b.at, triangle.c.at, clip},
      last_{texture.width - 1, texture.height - 1} {
    const auto& [a, b, c] = triangle;
    constexpr double huge = 1e100;
    if (Rect::at({}, texture).empty() || !within(a.from, huge) || !within(b.from, huge) ||
        !within(c.from, huge))
        return;
    area_ = spans_.area();
    const auto unit_to = [](Affine::Vector origin, Affine::Vector one, Affine::Vector other) {
        return Affine{{one.x - origin.x, one.y - origin.y}, {other.x - origin.x, other.y - origin.y}, origin};
    };
    Affine back = unit_to(a.at, b.at, c.at).inverse().then(unit_to(a.from, b.from, c.from));
    const Affine::Vector centre{area_.x + 0.5, area_.y + 0.5};
    // A sliver too thin to sample must still cover its pixels, or a mesh would have holes.
    if (!within(back.across, Sprite::max_side) || !within(back.down, Sprite::max_side) ||
        !within(back(centre), 0x1p30)) {
        back = {{0, 0},
                {0, 0},
                {std::clamp<double>(a.from.x, 0, last_.x), std::clamp<double>(a.from.y, 0, last_.y)}};
    }
    const Affine::Vector corner = back(centre);
    u_ = {corner.x, back.across.x, back.down.x, texture.width, is_mirrored(flip)};
    v_ = {corner.y, back.across.y, back.down.y, texture.height, is_upended(flip)};
}

}  // namespace inkmine
