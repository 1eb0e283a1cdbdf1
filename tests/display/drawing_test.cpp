// The word-wide rasteriser against references that work a pixel at a time.
#include <inkmine/display/canvas.hpp>

#include "support/catch.hpp"
#include "support/random_pictures.hpp"

#include <climits>
#include <cmath>
#include <functional>
#include <limits>
#include <numbers>

using namespace inkmine;
using namespace inkmine::test;

namespace {

constexpr double quarter_turn = std::numbers::pi / 2;

/// Nothing outside the sprite's box.
std::optional<bool> look_up(const Sprite& sprite, Point p, Flip flip) {
    if (!sprite.bounds().contains(p)) return {};
    if (flip == Flip::horizontal || flip == Flip::both) p.x = sprite.width() - 1 - p.x;
    if (flip == Flip::vertical || flip == Flip::both) p.y = sprite.height() - 1 - p.y;
    return sprite.pixel(p);
}

bool combined(Mode mode, bool old, bool drawn) {
    if (mode == Mode::merge) return old || drawn;
    if (mode == Mode::toggle) return old != drawn;
    return mode == Mode::mask ? old && !drawn : drawn;
}

/// Draws the shape that `shape` describes, whose bounding box is `box`.
bool reference_draw(Canvas& canvas, Rect box, const Pen& pen,
                    const std::function<std::optional<bool>(Point)>& shape) {
    bool met = false;
    each_pixel(canvas.size(), [&](Point p) {
        const std::optional<bool> drawn = shape(p);
        const bool old = canvas.pixels().pixel(p);
        const bool shows_paper = pen.paper && (pen.mode == Mode::overwrite || !old);
        if (canvas.cell_size() == CellSize::one_by_one ? drawn && (*drawn || shows_paper) : box.contains(p)) {
            const Attribute was = canvas.attribute(p);
            canvas.attribute(p) =
                Attribute::of(pen.ink.value_or(was.ink()), pen.paper.value_or(was.paper()),
                              pen.bright.value_or(was.bright()), pen.flash.value_or(was.flash()));
        }
        if (!drawn) return;
        met = met || (old && *drawn);
        canvas.pixels().set_pixel(p, combined(pen.mode, old, *drawn));
    });
    return met;
}

Rect bounding_box(Size size, const Affine& placing) {
    const double w = size.width, h = size.height;
    const auto a = placing({0, 0}), b = placing({w, 0}), c = placing({0, h}), d = placing({w, h});
    const auto [left, right] = std::minmax({a.x, b.x, c.x, d.x});
    const auto [top, bottom] = std::minmax({a.y, b.y, c.y, d.y});
    const Point corner{static_cast<int>(std::floor(left)), static_cast<int>(std::floor(top))};
    return Rect::at(corner, {static_cast<int>(std::ceil(right)) - corner.x,
                             static_cast<int>(std::ceil(bottom)) - corner.y});
}

Affine::Vector as_vector(Point p) {
    return {static_cast<double>(p.x), static_cast<double>(p.y)};
}

}  // namespace

TEST_CASE("A blit changes exactly the pixels under the sprite and inside the clip") {
    Random random{1};
    for (int round = 0; round < 1500; ++round) {
        Sprite target = any_sprite(random, any_size(random, 32)), expected = target;
        const Sprite source = any_sprite(random, any_size(random, 24));
        const Point at = any_place(random, source.size(), target.size());
        const Rect window = Rect::at({random.between(-4, 12), random.between(-4, 12)}, any_size(random, 32));
        const Rect clip = random.one_in(2) ? target.bounds() : intersection(target.bounds(), window);
        const Pen pen = any_pen(random);
        bool met = false;
        each_pixel(target.size(), [&](Point p) {
            const auto drawn = look_up(source, p - at, pen.flip);
            if (!drawn || !clip.contains(p)) return;
            met = met || (*drawn && target.pixel(p));
            expected.set_pixel(p, combined(pen.mode, target.pixel(p), *drawn));
        });
        CAPTURE(round);
        REQUIRE(blit(target, clip, source, at, pen.mode, pen.flip) == met);
        REQUIRE(target == expected);
    }
}

TEST_CASE("Sprites collide only where both have a set pixel") {
    Random random{2};
    int hits = 0;
    for (int round = 0; round < 1500; ++round) {
        const Sprite a = any_sprite(random, any_size(random, 24), 6),
                     b = any_sprite(random, any_size(random, 24), 6);
        const Point origin{random.between(-500, 500), random.between(-500, 500)},
            at = any_place(random, b.size(), a.size());
        const Flip flip = any_pen(random).flip;
        bool met = false;
        each_pixel(a.size(),
                   [&](Point p) { met = met || (a.pixel(p) && look_up(b, p - at, flip).value_or(false)); });
        hits += met ? 1 : 0;
        CAPTURE(round);
        REQUIRE(collides(a, origin, b, origin + at, flip) == met);
    }
    CHECK(hits > 200);
    CHECK(hits < 1300);
}

TEST_CASE("A draw sets the pixels and colours of the reference at every cell size") {
    Random random{3};
    for (int round = 0; round < 1000; ++round) {
        Canvas canvas = any_canvas(random, any_size(random, 32)), expected = canvas;
        const Sprite sprite = any_sprite(random, any_size(random, 24));
        const Point at = any_place(random, sprite.size(), canvas.size());
        const Pen pen = any_pen(random);
        const bool met = reference_draw(expected, Rect::at(at, sprite.size()), pen,
                                        [&](Point p) { return look_up(sprite, p - at, pen.flip); });
        CAPTURE(round);
        REQUIRE(canvas.touches(sprite, at, pen.flip) == met);
        REQUIRE(canvas.draw(sprite, at, pen) == met);
        REQUIRE(canvas == expected);
    }
}

TEST_CASE("Pasting copies pixels, and gives each cell the colours of the first pixel pasted into it") {
    Random random{4};
    for (int round = 0; round < 400; ++round) {
        Canvas canvas = any_canvas(random, any_size(random, 32)), expected = canvas;
        const Canvas source = round % 8 == 0 ? canvas : any_canvas(random, any_size(random, 24));
        const Point at = any_place(random, source.size(), canvas.size());
        each_pixel(canvas.size(), [&](Point back) {
            const Point p = Point{canvas.size().width - 1, canvas.size().height - 1} - back;
            if (!source.bounds().contains(p - at)) return;
            expected.pixels().set_pixel(p, source.pixels().pixel(p - at));
            expected.attribute(p) = source.attribute(p - at);
        });
        canvas.paste(round % 8 == 0 ? canvas : source, at);
        CAPTURE(round);
        REQUIRE(canvas == expected);
    }
}

TEST_CASE("Nothing drawn far away reaches the canvas") {
    Random random{5};
    const Sprite sprite = any_sprite(random, {13, 11});
    for (const int far : {INT_MIN, INT_MIN + 5, -65536, 65536, INT_MAX - 5, INT_MAX}) {
        for (const Point at : {Point{far, 0}, Point{0, far}, Point{far, far}}) {
            Canvas canvas = any_canvas(random, {24, 24});
            const Canvas before = canvas;
            const Pen pen{.ink = Colour::red, .mode = Mode::overwrite, .flip = any_pen(random).flip};
            CHECK_FALSE(canvas.draw(sprite, at, pen));
            CHECK_FALSE(canvas.draw(sprite, Affine{}.rotated(1).translated(as_vector(at)), pen));
            CHECK_FALSE(canvas.touches(sprite, at));
            canvas.print("far\naway", at, pen);
            canvas.paste(before, at);
            canvas.colour(Rect::at(at, {99, 99}), pen.tint());
            CHECK(canvas == before);
            CHECK(collides(sprite, at, sprite, at));
        }
    }
    CHECK_FALSE(collides(sprite, {INT_MAX, 0}, sprite, {INT_MIN, 0}));
}

TEST_CASE("An affine draw shows the sprite pixel under each pixel's centre") {
    Random random{6};
    const auto real = [&](int low, int high) { return random.between(low * 9973, high * 9973) / 9973.0; };
    int compared = 0;
    for (int round = 0; round < 1200; ++round) {
        Canvas canvas = any_canvas(random, any_size(random, 32)), expected = canvas;
        // Sizes on both sides of 16 take both of the blit's routes.
        const Sprite sprite = any_sprite(random, any_size(random, round % 2 == 0 ? 16 : 40));
        Affine placing = Affine{}.translated({sprite.width() / -2.0, sprite.height() / -2.0});
        if (random.one_in(2)) placing = placing.scaled({real(-3, 3), real(-3, 3)});
        if (random.one_in(3)) placing = placing.sheared({real(-1, 1), real(-1, 1)});
        if (!random.one_in(5)) placing = placing.rotated(real(-4, 4));
        placing = placing.translated({real(-4, canvas.size().width + 4), real(-4, canvas.size().height + 4)});
        const Affine back = placing.inverse();
        const double doubt =
            4e-5 * (1 + std::hypot(back.across.x, back.across.y) + std::hypot(back.down.x, back.down.y));
        const Pen pen = any_pen(random);
        bool on_an_edge = false;
        const bool met = reference_draw(expected, bounding_box(sprite.size(), placing), pen, [&](Point p) {
            const auto [u, v] = back({p.x + 0.5, p.y + 0.5});
            on_an_edge =
                on_an_edge || std::abs(u - std::round(u)) < doubt || std::abs(v - std::round(v)) < doubt;
            return look_up(sprite, {static_cast<int>(std::floor(u)), static_cast<int>(std::floor(v))},
                           pen.flip);
        });
        if (on_an_edge) continue;  // Either neighbour is right there.
        ++compared;
        CAPTURE(round);
        REQUIRE(canvas.draw(sprite, placing, pen) == met);
        REQUIRE(canvas == expected);
    }
    CHECK(compared > 900);
}

TEST_CASE("Quarter turns are exact") {
    Random random{7};
    for (int round = 0; round < 300; ++round) {
        const Sprite sprite = any_sprite(random, any_size(random, 24));
        const int turns = random.between(-4, 8);
        const Pen pen = any_pen(random);
        Sprite turned = flipped(sprite, pen.flip);
        for (int turn = 0; turn < (turns & 3); ++turn) {
            Sprite next{{turned.height(), turned.width()}};
            each_pixel(turned.size(), [&](Point p) {
                next.set_pixel({turned.height() - 1 - p.y, p.x}, turned.pixel(p));
            });
            turned = next;
        }
        Canvas canvas = any_canvas(random, {32, 32}), expected = canvas;
        const Affine placing = Affine{}
                                   .rotated(static_cast<float>(turns * quarter_turn))
                                   .translated(as_vector({random.between(0, 32), random.between(0, 32)}));
        Pen unflipped = pen;
        unflipped.flip = Flip::none;
        CAPTURE(round);
        REQUIRE(canvas.draw(sprite, placing, pen) ==
                expected.draw(turned, bounding_box(sprite.size(), placing).corner(), unflipped));
        REQUIRE(canvas == expected);
    }
}

TEST_CASE("A sprite placed between pixels keeps its shape") {
    Random random{8};
    const Sprite sprite = any_sprite(random, {GENERATE(9, 23), 12});
    Canvas canvas{{32, 32}}, expected = canvas;
    canvas.draw(sprite, Affine{}.translated({3.5, 4.5}));
    expected.draw(sprite, {3, 4});
    CHECK(canvas == expected);
}

TEST_CASE("A sprite scaled 10,000 times has its edges in the right place") {
    Sprite sprite{{GENERATE(2, 40), 2}};
    sprite.set_pixel({1, 1});
    Canvas canvas;
    canvas.draw(sprite, Affine{}.scaled({10000, 10000}, {1, 1}).translated({199, 149}));
    Sprite expected{screen_size};
    each_pixel(screen_size, [&](Point p) { expected.set_pixel(p, p.x >= 200 && p.y >= 150); });
    CHECK(canvas.pixels() == expected);
}

TEST_CASE("A transformation that is flat or not a number draws and colours nothing") {
    constexpr double nan = std::numeric_limits<double>::quiet_NaN(),
                     infinity = std::numeric_limits<double>::infinity();
    const Affine middle = Affine{}.translated({5.3, 5.3});
    for (const Affine& placing :
         {middle.scaled({0, 1}, {3, 3}), middle.scaled({0, 0}), middle.sheared({1, 1}), middle.rotated(nan),
          middle.rotated(infinity), middle.scaled({nan, 1}), middle.scaled({infinity, 1}),
          middle.scaled({1e-30, 1e-30}), middle.translated({nan, 0}), middle.translated({0, -infinity}),
          middle.translated({1e300, 0})}) {
        Canvas canvas{{16, 16}};
        CHECK_FALSE(canvas.draw(Sprite::from_lines(~Lines{0}), placing, {.paper = Colour::red}));
        CHECK(canvas == Canvas{{16, 16}});
    }
}

TEST_CASE("Extreme transformations change nothing outside their box") {
    Random random{9};
    const auto extreme = [&] { return random.between(-9, 9) * std::pow(10.0, random.between(-6, 5)); };
    for (int round = 0; round < 500; ++round) {
        const Sprite sprite = any_sprite(random, any_size(random, 24));
        const Affine placing = Affine{}
                                   .translated({-1, -1})
                                   .scaled({extreme(), extreme()})
                                   .rotated(extreme())
                                   .translated({9, 9});
        Canvas canvas{{21, 21}};
        canvas.draw(sprite, placing);
        blit(canvas.pixels(), intersection(bounding_box(sprite.size(), placing), canvas.bounds()),
             Sprite{canvas.size()}, {}, Mode::overwrite);
        REQUIRE(canvas == Canvas{{21, 21}});
    }
}

TEST_CASE("Affine steps apply in the order written, about their origins") {
    using Vector = Affine::Vector;
    CHECK(Affine{}.rotated(quarter_turn, {8, 8})({0, 0}) == Vector{16, 0});
    CHECK(Affine{}.translated({1, 0}).scaled({2, 3})({1, 1}) == Vector{4, 3});
    CHECK(Affine{}.scaled({2, 3}, {1, 1}).translated({1, 0})({2, 2}) == Vector{4, 4});
    CHECK(Affine{}.sheared({0.5, 0}, {0, 4})({0, 8}) == Vector{2, 8});
    const Affine placing = Affine{}.scaled({2, 4}).rotated(quarter_turn).translated({3, 5});
    CHECK(placing.then(placing.inverse()) == Affine{});
}
