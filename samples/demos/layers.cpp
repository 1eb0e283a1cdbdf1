// Layers and scene objects. Flowers play chained animations, the sun draws itself, and wrapped text on an
// inverting layer stays readable whatever passes behind it.

#include <inkmine/display/cast.hpp>
#include <inkmine/display/shapes.hpp>
#include <inkmine/display/text.hpp>
#include <inkmine/platform/program.hpp>

#include <cmath>

namespace inkmine::demos {
namespace {

constexpr int ground = 168;
constexpr std::string_view story =
    "This text wraps by itself, on a layer that swaps ink and paper. So you can read it against the sky, "
    "the sun, or both at once.";

/// One frame of a flower's head, which is 24 pixels square.
Sprite make_bloom(int radius, double turn) {
    Canvas canvas{{24, 24}};
    canvas.fill({11, 12, 2, 12});
    for (int petal = 0; petal < 5; ++petal) {
        const double angle = turn + petal * 1.257;
        const Point offset{static_cast<int>(std::lround(radius * std::sin(angle))),
                           static_cast<int>(std::lround(-radius * std::cos(angle)))};
        fill_circle(canvas, Point{11, 12} + offset, 1 + radius / 2);
    }
    fill_circle(canvas, {11, 12}, radius / 2, {.mode = Mode::mask});
    draw_pixel(canvas, {11, 12});
    return canvas.pixels();
}

/// Frames 0 to 6 open, and 7 to 11 sway. It waits as a bud, opens, sways three times, closes, and begins
/// again.
Animation make_flower() {
    std::vector<Sprite> frames(12);
    for (int i = 0; i < 12; ++i) frames[i] = i < 7 ? make_bloom(i + 1, 0) : make_bloom(7, (i - 7) * 0.15);
    return Animation{frames, {.last = 0, .rate = 1}}
        .then({.first = 1, .last = 6})
        .then({.first = 7, .last = 11, .rate = 8, .repeat = Repeat::ping_pong, .passes = 3})
        .then({.first = 6, .last = 1})
        .looped();
}

void paint_sun(Canvas& canvas, const SceneObject& sun, Seconds age) {
    const Point centre = sun.position + Point{static_cast<int>(84 * std::sin(age.count() * 0.5)), 0};
    fill_circle(canvas, centre, 46, {.ink = Colour::yellow});
}

void paint_stem(Canvas& canvas, const SceneObject& stem, Seconds /*age*/) {
    const auto [x, y] = stem.position;
    canvas.fill({x + 11, y, 2, ground - y}, stem.pen);
    fill_triangle(canvas, {x + 11, ground - 2}, {x + 2, ground - 12}, {x + 8, ground - 10}, stem.pen);
    fill_triangle(canvas, {x + 12, ground - 4}, {x + 21, ground - 15}, {x + 15, ground - 12}, stem.pen);
}

Cast make_garden() {
    constexpr std::array inks{Colour::magenta, Colour::white, Colour::cyan, Colour::yellow};
    const Animation flower = make_flower();
    Cast cast;
    for (int i = 0; i < 8; ++i) {
        const Point at{4 + 32 * i, 120 + 8 * (i % 2)};
        // An earlier start puts each flower at a different point of the same animation.
        cast.add({.position = at,
                  .layer = 2,
                  .look = flower,
                  .pen = {.ink = inks[i % 4]},
                  .start = Seconds{-0.6 * i}});
        cast.add(
            {.position = at + Point{0, 24}, .layer = 1, .look = paint_stem, .pen = {.ink = Colour::green}});
    }
    cast.add({.position = {128, 62}, .layer = 0, .look = paint_sun});  // Added last, but drawn first.
    return cast;
}

}  // namespace

Program layers() {
    auto draw = [cast = make_garden()](Frame& frame) mutable {
        frame.display.clear(Attribute::of(Colour::white, Colour::blue, true));
        frame.canvas.fill({0, ground, 256, 24},
                          {.ink = Colour::green, .paper = Colour::black, .pattern = shade(0.25)});
        frame.canvas.fill({0, ground, 256, 8}, {.pattern = shade(0.75)});
        cast.draw(frame.canvas, frame.time);

        Layer& words = frame.display.layer(1);
        words.blend = Blend::invert;
        const int width = 180 + static_cast<int>(40 * std::sin(frame.seconds() * 0.3));
        print_in(words, story, {128 - width / 2, 14, width, 96}, {},
                 {.font = proportional_font(), .align = Align::centre, .line_spacing = 3},
                 VerticalAlign::middle);
    };
    return {"Layers", draw};
}

}  // namespace inkmine::demos
