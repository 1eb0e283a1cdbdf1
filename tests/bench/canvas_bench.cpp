// Fills, affine and coloured sprites, textured triangles and tile maps: small, large and mostly off the
// screen.
#include <inkmine/display/compose.hpp>
#include <inkmine/display/tile_map.hpp>

#include "measure.hpp"
#include "support/random.hpp"

namespace inkmine::bench {
namespace {

/// Random pixels, and random colours in every cell, which is the most clash there can be.
ColourSprite noise(Size size, test::Random& random) {
    Canvas canvas{size};
    for (int x = 0; x < size.width; ++x) {
        for (int y = 0; y < size.height; ++y) {
            canvas.pixels().set_pixel({x, y}, random.one_in(2));
            canvas.attribute({x, y}).bits = static_cast<std::uint8_t>(random.between(0, 127));
        }
    }
    return ColourSprite{canvas};
}

double microseconds(auto&& work) {
    constexpr int batch = 16;
    return 1e6 / batch * median_seconds([&] {
               for (int count = 0; count < batch; ++count) work();
           });
}

TexturedTriangle triangle(double side, double texture) {
    return {{{128 - side, 96 - side / 2}, {0, 0}},
            {{128 + side, 96 - side / 2}, {texture, 0}},
            {{128, 96 + side}, {0, texture}}};
}

void measure(Report& report) {
    test::Random random{1};
    Canvas canvas;
    const auto time = [](std::string_view what, auto&& work) {
        const double taken = microseconds(work);
        Report::figure(what, taken, "µs");
        return taken;
    };
    const Pen pen{.ink = Colour::red, .pattern = {0x55AA'55AA'55AA'55AA}};
    time("fill, one column of 100", [&] { canvas.fill({9, 9, 1, 100}, pen); });
    time("fill, one line of 100", [&] { canvas.fill({9, 9, 100, 1}, pen); });
    time("fill, 2 million square", [&] { canvas.fill({-1'000'000, -1'000'000, 2'000'000, 2'000'000}, pen); });

    const ColourSprite small = noise({16, 16}, random), large = noise({512, 512}, random);
    const auto turned = [](double middle, double scale) {
        return Affine::place({middle, middle}, {128, 96}, 0.5, {scale, scale});
    };
    const auto affine = [&](std::string_view kind, auto&& put) {
        time(fmt::format("{}, 16×16 turned", kind), [&] { put(small, turned(8, 1)); });
        time(fmt::format("{}, 512×512 turned, mostly off", kind), [&] {
            put(large, turned(256, 1).translated({-380, -180}));
        });
        const double full = time(fmt::format("{}, 512×512 turned, filling the screen", kind),
                                 [&] { put(large, turned(256, 1)); });
        const double huge = microseconds([&] { put(large, turned(256, 10'000)); });
        report.at_most(fmt::format("{}, scaled 10,000 times, against that", kind), huge / full, 1.1, "×");
    };
    affine("sprite", [&](const ColourSprite& source, const Affine& placing) {
        canvas.draw(source.canvas().pixels(), placing, pen);
    });
    affine("coloured",
           [&](const ColourSprite& source, const Affine& placing) { draw(canvas, source, placing); });
    time("coloured, 16×16 off the grid", [&] { draw(canvas, small, {99, 99}); });
    time("coloured, filling the screen on the grid", [&] { draw(canvas, large, {-8, -8}); });
    time("coloured, filling the screen off the grid", [&] { draw(canvas, large, {-3, -5}); });

    for (const double side : {8.0, 1e6}) {
        time(fmt::format("sprite triangle, {} wide", 2 * side),
             [&] { draw_triangle(canvas, small.canvas().pixels(), triangle(side, 16), pen); });
        time(fmt::format("coloured triangle, {} wide", 2 * side),
             [&] { draw_triangle(canvas, small, triangle(side, 16)); });
    }

    for (const int side : {40, 4000}) {
        TileMap map{{side, side}, {{'a', noise({8, 8}, random)}, {'b', noise({8, 8}, random)}}};
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column)
                map.set({column, row}, random.one_in(2) ? 'a' : 'b');
        }
        time(fmt::format("tile map, {0}×{0} on the grid", side), [&] { draw(canvas, map, {-8, -8}); });
        time(fmt::format("tile map, {0}×{0} off the grid", side), [&] { draw(canvas, map, {-3, -5}); });
    }
}

}  // namespace
}  // namespace inkmine::bench

int main() {
    return inkmine::bench::run(inkmine::bench::measure);
}
