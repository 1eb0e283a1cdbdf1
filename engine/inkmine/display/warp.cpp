#include <inkmine/display/warp.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace inkmine {
namespace {

constexpr int fraction_bits = 32;

std::int64_t to_fixed(double value) {
    return static_cast<std::int64_t>(value * 0x1p32);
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

/// Reads a sprite of any size where it lies.
class PackedSampler {
public:
    explicit PackedSampler(const Sprite& sprite) : bytes_{sprite.strip(0)}, height_{sprite.height()} {}

    /// 0xFF for a set pixel, or 0.
    std::uint8_t operator()(std::int64_t u, std::int64_t v) const {
        const std::int64_t x = u >> fraction_bits;
        const auto line =
            static_cast<std::int8_t>(bytes_[(x >> 3) * height_ + (v >> fraction_bits)] << (x & 7));
        return static_cast<std::uint8_t>(line >> 7);
    }

private:
    const std::uint8_t* bytes_;
    std::int64_t height_;
};

/// Reads a small sprite from a copy with a byte for each pixel, which halves the work of a sample.
class UnpackedSampler {
public:
    static constexpr int max_side = 64;

    explicit UnpackedSampler(const Sprite& sprite) {
        for (int column = 0; column < sprite.strips(); ++column) {
            const std::uint8_t* const strip = sprite.strip(column);
            for (int y = 0, height = sprite.height(); y < height; ++y)
                store_lines(&pixels_[y][column * 8], spread[strip[y]]);
        }
    }

    std::uint8_t operator()(std::int64_t u, std::int64_t v) const {
        return pixels_[v >> fraction_bits][u >> fraction_bits];
    }

private:
    static constexpr std::array<std::uint64_t, 256> spread = [] {
        std::array<std::uint64_t, 256> table{};
        for (int line = 0; line < 256; ++line) {
            for (int x = 0; x < 8; ++x)
                table[line] |= std::uint64_t{(line & (0x80 >> x)) != 0 ? 0xFFU : 0U} << x * 8;
        }
        return table;
    }();

    std::array<std::array<std::uint8_t, max_side>, max_side> pixels_;
};

}  // namespace

Warp::Axis::Axis(double at_corner, double column_step, double line_step, int side, bool reversed)
    // The nudge keeps rounding from splitting samples that fall exactly between two sprite pixels.
    : start{to_fixed(at_corner + (std::abs(column_step) + std::abs(line_step)) * 0x1p-16)},
      per_column{to_fixed(column_step)},
      per_line{to_fixed(line_step)},
      end{std::int64_t{side} << fraction_bits} {
    if (reversed) {
        start = end - 1 - start;
        per_column = -per_column;
        per_line = -per_line;
    }
    // A level axis counts as one so nearly level that each column is wholly in range or wholly out.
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

Warp::Span Warp::span(int x) const {
    x -= area_.x;
    const double u_shift = x * u_.drift, v_shift = x * v_.drift, lines = area_.height;
    const auto line_after = [lines](double line) {
        return static_cast<int>(std::min(std::max(line + 1, 0.0), lines));
    };
    int top = line_after(std::max(u_.enters + u_shift, v_.enters + v_shift));
    int bottom = line_after(std::min(u_.leaves + u_shift, v_.leaves + v_shift));
    // The whole numbers have the last word, so that rounding can never lead outside the sprite.
    while (top < bottom && !(u_.covers(x, top) && v_.covers(x, top))) ++top;
    while (top < bottom && !(u_.covers(x, bottom - 1) && v_.covers(x, bottom - 1))) --bottom;
    return {area_.y + top, area_.y + bottom};
}

bool Warp::pixel(Point p) const {
    p = p - area_.corner();
    return PackedSampler{source_}(u_.at(p.x, p.y), v_.at(p.x, p.y)) != 0;
}

template <Mode FixedMode, class Sampler>
bool Warp::blit(Sprite& target, const Sampler& sampler) const {
    const std::int64_t u_step = u_.per_line, v_step = v_.per_line;
    std::uint8_t met = 0;
    for (int x = area_.x; x < area_.right(); ++x) {
        const auto [top, bottom] = span(x);
        std::uint8_t* const strip = target.strip(x >> 3);
        const auto bit = static_cast<std::uint8_t>(0x80 >> (x & 7));
        std::int64_t u = u_.at(x - area_.x, top - area_.y), v = v_.at(x - area_.x, top - area_.y);
        for (int y = top; y < bottom; ++y, u += u_step, v += v_step) {
            const std::uint8_t drawn = sampler(u, v) & bit;
            met |= strip[y] & drawn;
            strip[y] = static_cast<std::uint8_t>(combine(FixedMode, strip[y], drawn, bit));
        }
    }
    return met != 0;
}

bool Warp::blit(Sprite& target, Mode mode) const {
    if (area_.empty()) return false;
    return with_mode(mode, [&](auto fixed_mode) {
        if (std::max(source_.width(), source_.height()) <= UnpackedSampler::max_side) {
            return blit<fixed_mode()>(target, UnpackedSampler{source_});
        }
        return blit<fixed_mode()>(target, PackedSampler{source_});
    });
}

}  // namespace inkmine
