#include <inkmine/platform/terminal/mosaic.hpp>

#include <algorithm>
#include <limits>

namespace inkmine::terminal {
namespace {

/// The pixels along one axis that a quarter of a character covers: at least one.
struct Span {
    int begin, end;
};

/// The span of each half character of a terminal's row or column. The picture is `pixels` long, covers
/// `covered` characters from `start`, and lies in the middle of an image that is `framed` long.
std::vector<Span> spans(int characters, int start, int covered, int pixels, int framed) {
    const auto edge = [&](int half) {
        return (framed - pixels) / 2 + divide_down((half - 2 * start) * pixels, 2 * covered);
    };
    std::vector<Span> result(static_cast<std::size_t>(characters) * 2);
    for (int half = 0; half < 2 * characters; ++half) {
        const int begin = std::clamp(edge(half), 0, framed - 1);
        result[half] = {begin, std::clamp(edge(half + 1), begin + 1, framed)};
    }
    return result;
}

/// A weighted mean of colours.
struct Mix {
    int red = 0, green = 0, blue = 0, weight = 0;

    void add(Rgb colour, int times = 1) {
        red += colour.red * times;
        green += colour.green * times;
        blue += colour.blue * times;
        weight += times;
    }
    [[nodiscard]] Rgb mean() const {
        const auto part = [this](int sum) { return static_cast<std::uint8_t>(sum / std::max(weight, 1)); };
        return {part(red), part(green), part(blue)};
    }
};

Rgb shrunk(const Image& image, Span across, Span down) {
    const auto for_each_pixel = [&](auto visit) {
        for (int y = down.begin; y < down.end; ++y) {
            for (int x = across.begin; x < across.end; ++x) visit(image.at({x, y}));
        }
    };
    // Boyer and Moore's vote finds the colour of the majority, if there is one.
    Rgb common;
    int lead = 0, total = 0;
    for_each_pixel([&](Rgb colour) {
        if (lead == 0) common = colour;
        lead += colour == common ? 1 : -1;
        ++total;
    });
    if (lead == total) return common;

    Mix rest;
    for_each_pixel([&](Rgb colour) {
        if (colour != common) rest.add(colour);
    });
    // The rarer colours get extra weight, so that thin lines show: a share of 0 to 50% counts as 30 to 50%.
    const int share = 100 * rest.weight / total, weight = std::max(share, 30 + share * 2 / 5);
    Mix mix;
    mix.add(rest.mean(), weight);
    mix.add(common, 100 - weight);
    return mix.mean();
}

int distance(Rgb a, Rgb b) {
    const int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return red * red + green * green + blue * blue;
}

/// The character and the two colours that come closest to four.
TextCell closest_cell(const std::array<Rgb, 4>& quarters, Depth depth) {
    TextCell best;
    int least_error = std::numeric_limits<int>::max();
    // The last quarter is always paper: the other eight characters are these with their colours exchanged.
    for (int shape = 0; shape < 8 && least_error > 0; ++shape) {
        std::array<Mix, 2> sides;
        for (int quarter = 0; quarter < 4; ++quarter) sides[shape >> quarter & 1].add(quarters[quarter]);
        const std::array means{sides[0].mean(), sides[1].mean()};
        int error = 0;
        for (int quarter = 0; quarter < 4; ++quarter)
            error += distance(quarters[quarter], means[shape >> quarter & 1]);
        if (error >= least_error) continue;
        least_error = error;
        best = {quadrants[shape], nearest(means[1], depth), nearest(means[0], depth)};
    }
    return best.ink == best.paper ? TextCell{.paper = best.paper} : best;
}

}  // namespace

Layout Layout::of(Size picture, Size characters) {
    int columns = std::min(characters.width, 2 * characters.height * picture.width / picture.height);
    if (columns >= picture.width) columns -= columns % picture.width;
    columns = std::max(columns, 1);
    const int rows = std::max((columns * picture.height + picture.width) / (2 * picture.width), 1);
    return {characters,
            picture,
            {(characters.width - columns) / 2, (characters.height - rows) / 2, columns, rows}};
}

Point Layout::pixel_under(Point character) const {
    return {divide_down((2 * (character.x - area.x) + 1) * picture.width, 2 * area.width),
            divide_down((2 * (character.y - area.y) + 1) * picture.height, 2 * area.height)};
}

TextScreen mosaic(const Image& framed, const Layout& layout, Depth depth) {
    TextScreen screen{layout.characters};
    const std::vector<Span> across =
        spans(screen.size.width, layout.area.x, layout.area.width, layout.picture.width, framed.size.width);
    const std::vector<Span> down = spans(screen.size.height, layout.area.y, layout.area.height,
                                         layout.picture.height, framed.size.height);
    for (int y = 0; y < screen.size.height; ++y) {
        for (int x = 0; x < screen.size.width; ++x) {
            std::array<Rgb, 4> quarters;
            for (int quarter = 0; quarter < 4; ++quarter)
                quarters[quarter] = shrunk(framed, across[2 * x + quarter % 2], down[2 * y + quarter / 2]);
            screen.at({x, y}) = closest_cell(quarters, depth);
        }
    }
    return screen;
}

}  // namespace inkmine::terminal
