#include <inkmine/display/dither.hpp>
#include <inkmine/display/picture.hpp>

#include <algorithm>
#include <limits>

namespace inkmine {
namespace {

using Wide = std::int64_t;

/// For resizing a line of `from` pixels to `to` pixels. Calls `add(source, weight)` for each old pixel that
/// overlaps the new pixel `index`. The weights add up to `from`.
template <class Add>
void for_each_overlap(int index, int from, int to, Add add) {
    const Wide start = Wide{index} * from, end = start + from;
    for (Wide source = start / to; source * to < end; ++source) {
        add(static_cast<int>(source), std::min(end, (source + 1) * to) - std::max(start, source * to));
    }
}

Image resized(const Image& image, Size size) {
    Image result{size};
    const Wide total = Wide{image.size.width} * image.size.height;
    const auto mean = [total](Wide sum) { return static_cast<std::uint8_t>((sum + total / 2) / total); };
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            Wide red = 0, green = 0, blue = 0;
            for_each_overlap(y, image.size.height, size.height, [&](int source_y, Wide height) {
                for_each_overlap(x, image.size.width, size.width, [&](int source_x, Wide width) {
                    const Rgb pixel = image.at({source_x, source_y});
                    red += pixel.red * width * height;
                    green += pixel.green * width * height;
                    blue += pixel.blue * width * height;
                });
            });
            result.at({x, y}) = {mean(red), mean(green), mean(blue)};
        }
    }
    return result;
}

/// The dot product of the steps from `origin` to `a` and to `b`.
int dot(Rgb origin, Rgb a, Rgb b) {
    return (a.red - origin.red) * (b.red - origin.red) + (a.green - origin.green) * (b.green - origin.green) +
           (a.blue - origin.blue) * (b.blue - origin.blue);
}

/// The best that a cell's two colours can do for one pixel.
struct Match {
    double ink = 0;  ///< How much of the mix is ink, from 0 to 1.
    double error = 0;
};

Match match(Rgb pixel, Attribute colours, const Conversion& conversion) {
    const Rgb paper = conversion.palette[palette_index(colours.paper(), colours.bright())],
              ink = conversion.palette[palette_index(colours.ink(), colours.bright())];
    const double contrast = dot(paper, ink, ink), along = dot(paper, pixel, ink);
    const double mix = contrast > 0 ? std::clamp(along / contrast, 0.0, 1.0) : 0;
    const double share = conversion.dither ? mix : mix > 0.5 ? 1 : 0;
    const double distance = dot(paper, pixel, pixel) - 2 * share * along + share * share * contrast;
    return {share, distance + share * (1 - share) * contrast / 32};
}

Attribute best_colours(const Image& image, Rect cell, const Conversion& conversion) {
    Attribute best;
    double least = std::numeric_limits<double>::infinity();
    for (int bits = 0; bits < 128; ++bits) {
        const Attribute colours{static_cast<std::uint8_t>(bits)};
        if (colours.ink() <= colours.paper()) continue;  // Each pair is tried one way round only.
        double error = 0;
        for (int y = cell.y; y < cell.bottom() && error < least; ++y) {
            for (int x = cell.x; x < cell.right(); ++x)
                error += match(image.at({x, y}), colours, conversion).error;
        }
        if (error < least) {
            least = error;
            best = colours;
        }
    }
    return best;
}

}  // namespace

Image fitted(const Image& image, Size size) {
    Image result{size};
    if (image.pixels.empty() || result.pixels.empty()) return result;
    const auto side = [](Wide length, Wide to, Wide from, int limit) {
        return static_cast<int>(std::clamp<Wide>((length * to + from / 2) / from, 1, limit));
    };
    const Size inner{side(image.size.width, size.height, image.size.height, size.width),
                     side(image.size.height, size.width, image.size.width, size.height)};
    paste(result, resized(image, inner), {(size.width - inner.width) / 2, (size.height - inner.height) / 2});
    return result;
}

Canvas to_canvas(const Image& image, const Conversion& conversion) {
    Canvas canvas{conversion.size, conversion.cell_size};
    const Image source = fitted(image, canvas.size());
    const Size step = canvas.cell_pixels();
    for (int y = 0; y < source.size.height; ++y) {
        for (int x = 0; x < source.size.width; ++x) {
            const Point p{x, y};
            if (x % step.width == 0 && y % step.height == 0) {
                canvas.attribute(p) =
                    best_colours(source, intersection(Rect::at(p, step), canvas.bounds()), conversion);
            }
            const double ink = match(source.at(p), canvas.attribute(p), conversion).ink;
            canvas.pixels().set_pixel(p, ink * 128 >= 2 * dither_rank(p) + 1);
        }
    }
    return canvas;
}

}  // namespace inkmine
