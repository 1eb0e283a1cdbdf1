// The camera, clip, swaps, coloured sources, triangles and tile maps, against references that work a pixel at
// a time.
#include <inkmine/display/compose.hpp>
#include <inkmine/display/image.hpp>
#include <inkmine/display/scopes.hpp>
#include <inkmine/display/tile_map.hpp>

#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/random_pictures.hpp"

#include <climits>
#include <cmath>
#include <limits>
#include <numbers>

using namespace inkmine;
using namespace inkmine::test;
using enum Colour;

namespace {

using Vector = Affine::Vector;
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

Point any_point(Random& random, int low, int high) {
    return {random.between(low, high), random.between(low, high)};
}

Vector as_vector(Point p) {
    return {static_cast<double>(p.x), static_cast<double>(p.y)};
}

ColourSprite any_colour_sprite(Random& random, Size size) {
    ColourSprite sprite{any_canvas(random, size)};
    if (random.one_in(2)) sprite.shape() = any_sprite(random, size);
    return sprite;
}

Colour seen(const Canvas& canvas, Point p) {
    return colour_number(shown_colour(canvas, p, FlashPhase::normal));
}

Affine slanted(Point at) {
    return Affine::place({4, 4}, as_vector(at), 0.7, {1.5, -1.25});
}

TexturedTriangle triangle_at(Point at) {
    const Vector p = as_vector(at);
    return {{p, {0, 0}}, {{p.x + 16, p.y}, {9, 1}}, {{p.x + 4, p.y + 32}, {2, 11}}};
}

constexpr int kinds_of_call = 12;

/// Makes one of the drawing calls. The same seed gives the same arguments.
void any_call(int kind, int seed, Canvas& canvas, Point at) {
    Random random{static_cast<std::uint64_t>(seed)};
    const Sprite sprite = any_sprite(random, any_size(random, 16));
    const ColourSprite coloured = any_colour_sprite(random, any_size(random, 16));
    const Pen pen = any_pen(random);
    const Look look{.flip = pen.flip};
    switch (kind) {
        case 0: canvas.draw(sprite, at, pen); break;
        case 1: canvas.draw(Sprite::from_lines(0x1234'5678'9ABC'DEF0), at, {.ink = red}); break;
        case 2: canvas.draw(sprite, slanted(at), pen); break;
        case 3: canvas.print("Ab\ncd", at, pen); break;
        case 4: canvas.fill(Rect::at(at, sprite.size()), pen); break;
        case 5: canvas.colour(Rect::at(at, sprite.size()), pen.tint()); break;
        case 6: canvas.paste(coloured.canvas(), at); break;
        case 7: draw(canvas, coloured, at, look); break;
        case 8: draw(canvas, coloured, slanted(at), look); break;
        case 9: draw_triangle(canvas, sprite, triangle_at(at), pen); break;
        case 10: draw_triangle(canvas, coloured, triangle_at(at), look); break;
        default: draw(canvas, TileMap::from_text({"#.", "##"}, {{'#', coloured}}), at);
    }
}

}  // namespace

TEST_CASE("Moving the camera is the same as moving what is drawn the other way") {
    Random random{1};
    for (int round = 0; round < 600; ++round) {
        Canvas canvas = any_canvas(random, any_size(random, 32)), expected = canvas;
        const Point at = any_place(random, {16, 16}, canvas.size());
        const Point camera = random.one_in(2) ? Point{8, 8} : any_point(random, -5000, 5000);
        canvas.set_camera(camera);
        any_call(round % kinds_of_call, round, canvas, at + camera);
        any_call(round % kinds_of_call, round, expected, at);
        CAPTURE(round);
        REQUIRE(canvas == expected);
        const Sprite probe = any_sprite(random, {3, 3}, 4);
        REQUIRE(canvas.touches(probe, at + camera) == expected.touches(probe, at));
    }
}

TEST_CASE("Drawing is unchanged inside the clip, and changes no pixel or cell outside it") {
    Random random{2};
    for (int round = 0; round < 600; ++round) {
        const Canvas before = any_canvas(random, {32, 27});
        Canvas canvas = before, unclipped = before;
        const int kind = round % kinds_of_call;
        const Rect clip = Rect::at(any_point(random, -4, 16), any_size(random, 24));
        const Point at = any_point(random, -4, 16);
        canvas.set_clip(clip);
        any_call(kind, round, canvas, at);
        any_call(kind, round, unclipped, at);
        const Size step = canvas.cell_pixels();
        int wrong = 0;
        each_pixel(canvas.size(), [&](Point p) {
            const Rect cell =
                intersection(Rect::at({p.x & -step.width, p.y & -step.height}, step), canvas.bounds());
            const Rect part = intersection(cell, clip);
            if (!clip.contains(p) && canvas.pixels().pixel(p) != before.pixels().pixel(p)) ++wrong;
            if (!part.empty() && part != cell) return;
            const Canvas& expected = part.empty() ? before : unclipped;
            if (canvas.attribute(p) != expected.attribute(p) ||
                canvas.pixels().pixel(p) != expected.pixels().pixel(p))
                ++wrong;
        });
        CAPTURE(round);
        REQUIRE(wrong == 0);
    }
}

TEST_CASE("No camera or place is too far away") {
    Random random{3};
    const Canvas before = any_canvas(random, {24, 24});
    for (int kind = 0; kind < kinds_of_call; ++kind) {
        for (const int camera : {INT_MIN, 0, INT_MAX}) {
            for (const int far : {INT_MIN, INT_MAX}) {
                Canvas canvas = before;
                canvas.set_camera({camera, camera});
                any_call(kind, kind, canvas, {far, far});
                REQUIRE(canvas == before);
            }
        }
    }
}

TEST_CASE("A swap changes the colours of every drawing call, and not those already there") {
    for (int round = 0; round < 10 * kinds_of_call; ++round) {
        Canvas canvas{{24, 24}, CellSize::one_by_one};
        canvas.clear(Attribute::of(white, white));
        Canvas plain = canvas;
        canvas.set_colour_swap({{red, blue}, {blue, red}, {black, green}});
        any_call(round % kinds_of_call, round, canvas, {4, 4});
        any_call(round % kinds_of_call, round, plain, {4, 4});
        constexpr std::array becomes{green, red, blue, magenta, green, cyan, yellow, white};
        each_pixel(plain.size(), [&](Point p) {
            const Attribute was = plain.attribute(p);
            plain.attribute(p) =
                Attribute::of(becomes[was.bits & 7], becomes[was.bits >> 3 & 7], was.bright(), was.flash());
        });
        CAPTURE(round);
        REQUIRE(canvas == plain);
    }
}

TEST_CASE("Scopes nest, and put back what they changed") {
    Canvas canvas{{24, 8}};
    const Sprite block = Sprite::from_lines(~Lines{0});
    {
        const CameraScope camera{canvas, {100, 0}};
        const ClipScope wide{canvas, {0, 0, 16, 8}}, narrow{canvas, {8, 0, 99, 99}};
        const SwapScope outer{canvas, {{green, cyan}}}, inner{canvas, {{red, green}}};
        CHECK(canvas.visible() == Rect{108, 0, 8, 8});
        canvas.clear(Attribute::of(white, red));
        CHECK(seen(canvas, {8, 0}) == cyan);
        CHECK(seen(canvas, {7, 0}) == black);
        draw(canvas, ColourSprite{block, {.ink = blue}}, {104, 0}, {.swap = {{blue, red}}});
        CHECK(canvas.pixels().art()[0] == "........####............");
        CHECK(seen(canvas, {8, 0}) == cyan);
        canvas.set_cell_size(CellSize::eight_by_two);
        CHECK(canvas.visible() == Rect{108, 0, 8, 8});
    }
    canvas.draw(block, {0, 0}, {.ink = red});
    CHECK(seen(canvas, {0, 0}) == red);
    CHECK(canvas.visible() == canvas.bounds());
}

TEST_CASE("A fill draws as a sprite of its pattern would") {
    Random random{4};
    for (int round = 0; round < 500; ++round) {
        Canvas canvas = any_canvas(random, any_size(random, 32)), expected = canvas;
        const Rect area = Rect::at(any_point(random, -8, 20), any_size(random, 32));
        const Sprite pattern = any_sprite(random, {8, 8});
        Sprite sprite{area.size()};
        each_pixel(area.size(), [&](Point p) {
            sprite.set_pixel(p, pattern.pixel({(area.x + p.x) & 7, (area.y + p.y) & 7}));
        });
        Pen pen = any_pen(random);
        pen.pattern = {pattern.lines({})};
        canvas.fill(area, pen);
        expected.draw(sprite, area.corner(), pen.tint(), pen.mode);
        CAPTURE(round);
        REQUIRE(canvas == expected);
    }
}

TEST_CASE("A triangle covers the pixels whose centres lie inside it") {
    Random random{5};
    for (int round = 0; round < 300; ++round) {
        // In half pixels, so that many centres lie exactly on an edge.
        const std::array corners{any_point(random, -9, 50), any_point(random, -9, 50),
                                 any_point(random, -9, 50)};
        const auto half = [&](int index) { return Vector{corners[index].x / 2.0, corners[index].y / 2.0}; };
        const TriangleSpans spans{half(0), half(1), half(2), {0, 0, 20, 20}};
        int wrong = 0;
        each_pixel({20, 20}, [&](Point p) {
            // Ties go to a centre moved a little down, and far less to the right.
            const Vector centre{2 * p.x + 1 + 1e-7, 2 * p.y + 1 + 1e-4};
            int turns = 0;
            for (int index = 0; index < 3; ++index) {
                const Point from = corners[index], edge = corners[(index + 1) % 3] - from;
                const double side = edge.x * (centre.y - from.y) - edge.y * (centre.x - from.x);
                turns += (side > 0 ? 1 : 0) - (side < 0 ? 1 : 0);
            }
            const bool covered =
                spans.area().contains(p) && p.y >= spans.span(p.x).top && p.y < spans.span(p.x).bottom;
            if (covered != (std::abs(turns) == 3)) ++wrong;
        });
        CAPTURE(round);
        REQUIRE(wrong == 0);
    }
}

TEST_CASE("A fan of textured triangles draws every pixel once") {
    Random random{6};
    const Sprite solid = Sprite::from_lines(~Lines{0});
    for (int round = 0; round < 200; ++round) {
        const double grain = round % 2 == 0 ? 2 : 997, reach = round % 3 == 0 ? 1e6 : 40;
        const auto within = [&] { return random.between(0, 24 * static_cast<int>(grain)) / grain; };
        const Vector hub{within(), within()};
        const std::array<Vector, 6> rim{{{-reach, -reach},
                                         {within(), -reach},
                                         {reach, -reach},
                                         {reach, reach},
                                         {-reach, reach},
                                         {-reach, within()}}};
        Canvas canvas{{24, 24}}, expected = canvas;
        for (std::size_t index = 0; index < rim.size(); ++index) {
            draw_triangle(canvas, solid,
                          {{hub, {4, 4}}, {rim[index], {-3, 0}}, {rim[(index + 1) % rim.size()], {1e12, 8}}},
                          {.mode = Mode::toggle});
        }
        expected.fill(expected.bounds());
        CAPTURE(round);
        REQUIRE(canvas == expected);
    }
}

TEST_CASE("Two textured triangles show what the affine sprite does") {
    Random random{7};
    for (int round = 0; round < 200; ++round) {
        const ColourSprite sprite = any_colour_sprite(random, any_size(random, 24));
        const Affine placing =
            Affine::place({3, 3}, {15.13, 16.71}, random.between(0, 999) * 0.0173, {1.37, -0.83});
        const auto corner = [&](int x, int y) {
            const Vector from = as_vector({x * sprite.size().width, y * sprite.size().height});
            return TexturedTriangle::Corner{placing(from), from};
        };
        const Pen pen{.mode = Mode::toggle, .flip = any_pen(random).flip};
        Canvas canvas{{32, 32}, CellSize::one_by_one}, expected = canvas;
        const auto draw_both_ways = [&](const auto& texture, const auto& style) {
            draw_triangle(canvas, texture, {corner(0, 0), corner(1, 0), corner(1, 1)}, style);
            draw_triangle(canvas, texture, {corner(0, 0), corner(0, 1), corner(1, 1)}, style);
        };
        if (round % 2 == 0) {
            draw_both_ways(sprite, Look{.flip = pen.flip});
            draw(expected, sprite, placing, {.flip = pen.flip});
        } else {
            draw_both_ways(sprite.canvas().pixels(), pen);
            expected.draw(sprite.canvas().pixels(), placing, pen);
        }
        CAPTURE(round);
        REQUIRE(canvas == expected);
    }
}

TEST_CASE("Without clash, a coloured sprite keeps every pixel and colour at each quarter turn and flip") {
    Random random{8};
    for (int round = 0; round < 300; ++round) {
        const ColourSprite sprite = any_colour_sprite(random, any_size(random, 24));
        Canvas canvas = any_canvas(random, {32, 32});
        canvas.set_cell_size(CellSize::one_by_one);
        Canvas expected = canvas;
        const Point origin = any_point(random, 0, 12), at = any_point(random, 0, 32);
        const int turns = round % 4, mirror = random.one_in(3) ? -1 : 1;
        each_pixel(sprite.size(), [&](Point from) {
            Point p = from - origin;
            if (mirror < 0) p.x = -1 - p.x;
            for (int turn = 0; turn < turns; ++turn) p = {-1 - p.y, p.x};
            if (!sprite.shape().pixel(from) || !expected.bounds().contains(p + at)) return;
            expected.pixels().set_pixel(p + at, sprite.canvas().pixels().pixel(from));
            expected.attribute(p + at) = sprite.canvas().attribute(from);
        });
        draw(canvas, sprite,
             Affine::place(as_vector(origin), as_vector(at), turns * std::numbers::pi / 2,
                           as_vector({mirror, 1})));
        CAPTURE(round);
        REQUIRE(canvas == expected);
    }
}

TEST_CASE("A plain coloured draw is an affine one that only moves, also of a canvas on itself") {
    Random random{9};
    for (int round = 0; round < 300; ++round) {
        Canvas canvas = any_canvas(random, any_size(random, 32));
        const ColourSprite sprite =
            round % 4 == 0 ? ColourSprite{canvas} : any_colour_sprite(random, any_size(random, 24));
        Canvas expected = canvas;
        const Point at = any_place(random, sprite.size(), canvas.size());
        draw(canvas, round % 4 == 0 ? ColourSource{canvas} : ColourSource{sprite}, at);
        draw(expected, sprite, Affine{}.translated(as_vector(at)));
        CAPTURE(round);
        REQUIRE(canvas == expected);
    }
}

TEST_CASE("A cell that needs only two colours shows both, whichever was ink") {
    Random random{10};
    for (int round = 0; round < 200; ++round) {
        ColourSprite sprite = any_colour_sprite(random, any_size(random, 24));
        each_pixel(sprite.size(), [&](Point p) {
            sprite.canvas().attribute(p) =
                random.one_in(2) ? Attribute::of(red, cyan) : Attribute::of(cyan, red);
        });
        Canvas canvas{{32, 30}, cell_sizes[round % 3]};
        canvas.clear(Attribute::of(green, red));
        Canvas expected = canvas;
        expected.set_cell_size(CellSize::one_by_one);
        const Affine placing = Affine::place({8, 8}, {16, 16}, round);
        draw(canvas, sprite, placing);
        draw(expected, sprite, placing);
        CAPTURE(round);
        REQUIRE(to_image(canvas) == to_image(expected));
    }
}

TEST_CASE("In a crowded cell the commonest new colour shows, with the commonest other") {
    Canvas canvas{{8, 8}};
    canvas.clear(Attribute::of(magenta, blue));
    canvas.fill({0, 7, 8, 1});
    const auto sprite = ColourSprite::from_art({"yyw"}, {{'y', yellow}, {'w', white}});
    Canvas exact = canvas;
    draw(canvas, sprite, {0, 0});
    CHECK(canvas.attribute({}) == Attribute::of(yellow, blue));
    CHECK(canvas.pixels().art()[0] == "###.....");
    CHECK(canvas.pixels().art()[7] == "########");
    draw(exact, sprite, {0, 0}, {.keep_pixels = true});
    CHECK(exact.attribute({}) == Attribute::of(white, blue));
    CHECK(exact.pixels().art()[0] == "..#.....");
}

TEST_CASE("A coloured sprite or triangle that is flat or not a number draws nothing") {
    Random random{11};
    const Canvas before = any_canvas(random, {16, 16}), source = any_canvas(random, {8, 8});
    Canvas canvas = before;
    for (const double bad : {0.0, not_a_number, std::numeric_limits<double>::infinity()}) {
        draw(canvas, source, Affine::place({4, 4}, {8, 8}, 1, {bad, 1}));
        draw_triangle(canvas, source, {{{0, 0}, {0, 0}}, {{bad, 9}, {8, 0}}, {{0, 16}, {0, 8}}});
    }
    draw_triangle(canvas, source, {{{0, 0}, {not_a_number, 0}}, {{9, 9}, {8, 0}}, {{0, 16}, {0, 8}}});
    draw_triangle(canvas, Sprite{}, triangle_at({}));
    CHECK(canvas == before);
}

TEST_CASE("Text art carries its own cell colours") {
    const ArtColours colours{{'r', red}, {'w', white}, {U'█', green, true}, {'k', black}};
    const auto sprite = ColourSprite::from_art({"rw.rrrrr█k"}, colours);
    CHECK(sprite.canvas().attribute({0, 0}) == Attribute::of(white, red));
    CHECK(sprite.canvas().attribute({8, 0}) == Attribute::of(green, black, true));
    CHECK(sprite.canvas().pixels().art()[0] == ".#......#.");
    CHECK(sprite.shape().art()[0] == "##.#######");
    CHECK(seen(ColourSprite::from_art({"rwk"}, colours, CellSize::one_by_one).canvas(), {1, 0}) == white);

    CHECK_THROWS_WITH(
        ColourSprite::from_art({"rw", ".k"}, colours),
        R"(line 2, column 2: "k" is a third colour in a cell that has "r" and "w"; a cell holds two)");
    CHECK_THROWS_WITH(ColourSprite::from_art({"r█"}, colours),
                      R"(line 1, column 2: "█" shares a cell with "r", but only one of them is bright)");
    CHECK_THROWS_WITH(ColourSprite::from_art({"r?"}, colours), R"(line 1, column 2: "?" has no colour)");
    CHECK_THROWS_WITH(ColourSprite::from_art({"rr", "r"}, colours),
                      "line 2 is 1 pixel wide, but line 1 is 2");
}

TEST_CASE("Corners and a colour can be cut from a canvas") {
    ColourSprite card{Canvas{{9, 8}}};
    card.canvas().fill({4, 3, 1, 1}, {.ink = red});
    card.round_corners(99);
    card.cut_out(red);
    CHECK(card.shape().art() == std::vector<std::string>{"..#####..", ".#######.", "#########", "####.####",
                                                         "#########", "#########", ".#######.", "..#####.."});
}

TEST_CASE("A tile map draws as one large picture of its tiles would") {
    Random random{12};
    for (int round = 0; round < 200; ++round) {
        const Size size = any_size(random, 16);
        TileMap map{{random.between(1, 5), random.between(1, 5)},
                    {{'a', any_colour_sprite(random, size)}, {'b', any_colour_sprite(random, size)}}};
        each_pixel(map.grid(), [&](Point p) { map.set({p.x, p.y}, U"ab."[random.between(0, 2)]); });
        ColourSprite whole{Canvas{map.size(), CellSize::one_by_one}};
        each_pixel(map.size(), [&](Point p) {
            const ColourSprite* const tile = map.tile({p.x / size.width, p.y / size.height});
            const Point from{p.x % size.width, p.y % size.height};
            whole.shape().set_pixel(p, tile != nullptr && tile->shape().pixel(from));
            if (tile == nullptr) return;
            whole.canvas().pixels().set_pixel(p, tile->canvas().pixels().pixel(from));
            whole.canvas().attribute(p) = tile->canvas().attribute(from);
        });
        Canvas canvas = any_canvas(random, any_size(random, 32)), expected = canvas;
        const Point at = any_place(random, map.size(), canvas.size());
        draw(canvas, map, at);
        draw(expected, whole, at);
        CAPTURE(round);
        REQUIRE(canvas == expected);
    }
}

TEST_CASE("A tile map is made from text, and can be read and changed") {
    const ColourSprite brick{Sprite::from_lines(~Lines{0}), {.ink = red}}, small{Canvas{{4, 8}}};
    auto map = TileMap::from_text({"#.", " #"}, {{'#', brick}});
    CHECK(map.at(map.under({15, 8})) == U'#');
    CHECK(map.under({-1, 7}) == Cell{-1, 0});
    CHECK(map.at({-1, 0}) == U' ');
    map.set({0, 0}, '.');
    map.replace('#', {Sprite::from_lines(~Lines{0}), {.ink = cyan}});
    Canvas canvas{{16, 16}};
    draw(canvas, map);
    CHECK(seen(canvas, {0, 0}) == black);
    CHECK(seen(canvas, {8, 8}) == cyan);

    CHECK_THROWS_WITH(TileMap::from_text({"#", "?"}, {{'#', brick}}), R"(row 2: "?" has no tile)");
    CHECK_THROWS_WITH(TileMap::from_text({"#", "##"}, {{'#', brick}}),
                      "row 2 is 2 tiles wide, but row 1 is 1");
    CHECK_THROWS_WITH(TileMap({1, 1}, {{'#', brick}, {'#', brick}}), R"("#" stands for two tiles)");
    CHECK_THROWS_WITH(map.replace('#', small), R"(tile "#" is 4×8, but the map's tiles are 8×8)");
    CHECK_THROWS_WITH(TileMap({-1, 1}, {{'#', brick}}), "a tile map cannot be -1×1 tiles of 8×8 pixels");
}
