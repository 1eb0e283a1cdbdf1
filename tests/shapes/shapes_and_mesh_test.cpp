#include <inkmine/base/files.hpp>
#include <inkmine/display/mesh_painter.hpp>
#include <inkmine/display/shapes.hpp>
#include <inkmine/formats/obj.hpp>

#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/random.hpp"

#include <fmt/core.h>

#include <climits>
#include <cmath>
#include <numbers>

using namespace inkmine;

namespace {

/// A canvas with some pixels set, and any cell size, camera and clip.
Canvas random_canvas(test::Random& random) {
    Canvas canvas{{37, 29}, static_cast<CellSize>(random.between(0, 3))};
    for (int count = 0; count < 200; ++count)
        canvas.pixels().set_pixel({random.between(0, 36), random.between(0, 28)});
    canvas.set_camera({random.between(-9, 9), random.between(-9, 9)});
    if (random.one_in(3))
        canvas.set_clip({random.between(0, 12), random.between(0, 12), random.between(0, 30), 15});
    return canvas;
}

/// The reference: each pixel that `covers` accepts, drawn by itself.
Canvas with_pixels(Canvas canvas, const Pen& pen, const auto& covers) {
    const Rect view = canvas.visible();
    for (int y = view.y; y < view.bottom(); ++y) {
        for (int x = view.x; x < view.right(); ++x) {
            if (covers(Point{x, y})) draw_pixel(canvas, {x, y}, pen);
        }
    }
    return canvas;
}

/// The pixels of a filled shape that have a neighbour outside it.
auto rim_of(const auto& covers) {
    return [covers](Point p) {
        return covers(p) && !(covers(p + Point{1, 0}) && covers(p - Point{1, 0}) && covers(p + Point{0, 1}) &&
                              covers(p - Point{0, 1}));
    };
}

bool on_line(Point p, Point a, Point b) {
    if (b.x < a.x) std::swap(a, b);
    const Point step = b - a, offset = p - a;
    if (a == b) return p == a;
    const bool shallow = step.x > std::abs(step.y);
    const int done = shallow      ? offset.x
                     : step.y < 0 ? -offset.y
                                  : offset.y,
              length = std::max(step.x, std::abs(step.y));
    const auto part = [&](int whole) { return std::lround(static_cast<double>(whole) * done / length); };
    return done >= 0 && done <= length && offset.x == part(step.x) && offset.y == part(step.y);
}

int count_pixels(const Canvas& canvas) {
    int count = 0;
    for (const std::string& line : canvas.pixels().art())
        count += static_cast<int>(std::ranges::count(line, '#'));
    return count;
}

}  // namespace

TEST_CASE("Every shape is its pixels drawn once each, with any pen, cells, camera and clip") {
    test::Random random{1};
    for (int trial = 0; trial < 400; ++trial) {
        CAPTURE(trial);
        const Canvas before = random_canvas(random);
        const Pen pen{.ink = Colour::red,
                      .paper = Colour::blue,
                      .mode = static_cast<Mode>(random.between(0, 3)),
                      .pattern = shades[random.one_in(2) ? 64 : random.between(0, 64)]};
        const auto matches = [&](const auto& covers, auto draw, auto... arguments) {
            Canvas canvas = before;
            draw(canvas, arguments..., pen);
            return canvas == with_pixels(before, pen, covers);
        };
        const int reach = random.one_in(3) ? 8 : random.one_in(2) ? 30 : 90;
        const auto point = [&] {
            return Point{15 + random.between(-reach, reach), 15 + random.between(-reach, reach)};
        };
        const Point a = point(), b = point(), c = point();
        const Rect box{a.x, a.y, random.between(-1, 2 * reach), random.between(-1, 2 * reach)};
        const int radius = random.between(-1, reach);

        REQUIRE(matches([&](Point p) { return on_line(p, a, b); }, draw_line, a, b));
        REQUIRE(matches([&](Point p) { return on_line(p, a, b); }, draw_line, b, a));

        const auto in_box = [&](Point p) { return box.contains(p); };
        REQUIRE(matches(in_box, fill_rect, box));
        REQUIRE(matches(rim_of(in_box), draw_rect, box));

        const auto in_circle = [&](Point p) { return std::hypot(p.x - a.x, p.y - a.y) < radius + 0.5; };
        REQUIRE(matches(in_circle, fill_circle, a, radius));
        REQUIRE(matches(rim_of(in_circle), draw_circle, a, radius));

        const auto in_ellipse = [&](Point p) {
            const double x = 2 * (p.x - box.x) + 1 - box.width, y = 2 * (p.y - box.y) + 1 - box.height;
            return box.contains(p) &&
                   (std::abs(x) <= 1 || std::abs(y) <= 1 || std::hypot(x / box.width, y / box.height) <= 1);
        };
        REQUIRE(matches(in_ellipse, fill_ellipse, box));
        REQUIRE(matches(rim_of(in_ellipse), draw_ellipse, box));

        const auto on_sides = [&](Point p) {
            return on_line(p, a, b) || on_line(p, b, c) || on_line(p, c, a);
        };
        const auto in_triangle = [&](Point p) {
            const auto turn = [p](Point u, Point v) {
                return (v.x - u.x) * (p.y - u.y) - (v.y - u.y) * (p.x - u.x);
            };
            const auto [least, most] = std::minmax({turn(a, b), turn(b, c), turn(c, a)});
            return least > 0 || most < 0 || on_sides(p);
        };
        REQUIRE(matches(on_sides, draw_triangle, a, b, c));
        REQUIRE(matches(in_triangle, fill_triangle, a, b, c));
    }
}

TEST_CASE("Shapes as large as an int allows are exact where they show") {
    const Canvas blank{{40, 40}};
    Canvas canvas = blank;
    SECTION("A line") {
        draw_line(canvas, {INT_MIN, INT_MIN}, {INT_MAX, INT_MAX});
        CHECK(canvas == with_pixels(blank, {}, [](Point p) { return p.x == p.y; }));
    }
    SECTION("A triangle") {
        fill_triangle(canvas, {INT_MIN, INT_MIN}, {INT_MAX, INT_MAX}, {INT_MIN, INT_MAX});
        CHECK(canvas == with_pixels(blank, {}, [](Point p) { return p.x <= p.y; }));
    }
    SECTION("A circle's edge") {
        const auto inside = [](Point p) { return std::hypot(p.x + 600'000, p.y + 799'980) < 1'000'000.5; };
        draw_circle(canvas, {-600'000, -799'980}, 1'000'000);
        CHECK(count_pixels(canvas) > 20);
        CHECK(canvas == with_pixels(blank, {}, rim_of(inside)));
    }
    SECTION("Outlines round the screen, and then a disc over it") {
        draw_circle(canvas, {}, INT_MAX);
        draw_rect(canvas, {-9, -9, INT_MAX, INT_MAX});
        draw_rect(canvas, {INT_MAX, INT_MAX, INT_MAX, INT_MAX});
        fill_ellipse(canvas, {INT_MIN, INT_MIN, INT_MAX, INT_MAX});
        CHECK(canvas == blank);
        fill_circle(canvas, {}, INT_MAX);
        CHECK(count_pixels(canvas) == 1600);
    }
}

TEST_CASE("Each shade adds one pixel to the last, and a sprite repeats into a pattern") {
    for (int level = 1; level <= 64; ++level) {
        CHECK(std::popcount(shade(level / 64.0).lines) == level);
        CHECK((shades[level - 1].lines & ~shades[level].lines) == 0);
    }
    CHECK(shade(0.5) == pattern_of(Sprite::from_art({"#.", ".#"})));
    CHECK(shade(NAN).lines == 0);
    CHECK(shade(1e300) == Pattern{});
}

namespace {

Mesh cube() {
    return decode_obj(
        "v -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1\nv -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\n"
        "f 1 2 3 4\nf 8 7 6 5\nf 2 6 7 3\nf 5 1 4 8\nf 4 3 7 8\nf 5 6 2 1\n");
}

Canvas picture_of(const Mesh& mesh, const Pose& pose, const MeshStyle& style) {
    Canvas canvas{{64, 64}};
    MeshPainter{}.draw(canvas, mesh, pose, style);
    return canvas;
}

Sprite filled(Rect area) {
    Canvas canvas{{64, 64}};
    canvas.fill(area);
    return canvas.pixels();
}

constexpr MeshStyle flat{.projection = Projection::orthographic, .zoom = 10, .ambient = 1};

}  // namespace

TEST_CASE("A cube in perspective covers the pixels whose rays hit it, even through the near plane") {
    test::Random random{4};
    for (int trial = 0; trial < 30; ++trial) {
        const double angle = random.between(0, 628) / 100.0;
        const Vector3 axis{1, random.between(-9, 9) / 3.0, random.between(-9, 9) / 3.0},
            at{1.1, -0.4, random.between(-50, 5) / 10.0};
        const Canvas canvas = picture_of(cube(), Pose{}.rotated(angle, axis).translated(at),
                                         {.zoom = 30, .near_plane = 0.5, .back_faces = true, .ambient = 1});
        const auto in_cube = [&](Vector3 p) {
            const Vector3 v =
                Pose{}.translated({p.x - at.x, p.y - at.y, p.z - at.z}).rotated(-angle, axis).columns[3];
            return std::array{v.x, v.y, v.z};
        };
        const auto eye = in_cube({});
        const Canvas expected = with_pixels(Canvas{{64, 64}}, {}, [&](Point p) {
            const auto ahead = in_cube({(p.x - 31.5) / 30, (31.5 - p.y) / 30, -1});
            double enter = 0.5, leave = 1e9;
            for (int n = 0; n < 3; ++n) {
                const double one = (-1 - eye[n]) / (ahead[n] - eye[n]),
                             other = (1 - eye[n]) / (ahead[n] - eye[n]);
                enter = std::max(enter, std::min(one, other));
                leave = std::min(leave, std::max(one, other));
            }
            return enter < leave;
        });
        CAPTURE(trial);
        REQUIRE(canvas.pixels() == expected.pixels());
    }
}

TEST_CASE("A concave face is filled exactly, and only from the front") {
    const Mesh ell{{{2, 0, 0}, {2, 1, 0}, {1, 1, 0}, {1, 2, 0}, {0, 2, 0}, {0, 0, 0}},
                   {{{1, 2, 3, 4, 5, 0}}}};
    Canvas expected{{64, 64}};
    expected.fill({32, 22, 20, 10});
    expected.fill({32, 12, 10, 10});
    CHECK(picture_of(ell, {}, flat) == expected);
    CHECK(count_pixels(picture_of(ell, Pose{}.rotated(std::numbers::pi, {0, 1, 0}), flat)) == 0);
    CHECK(count_pixels(picture_of(ell, {{{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {}}}}, flat)) == 300);
    CHECK(picture_of(ell, Pose{}.rotated(std::numbers::pi / 2, {0, 0, 1}), flat).pixels().pixel({13, 30}));
}

TEST_CASE("The nearer mesh hides the further, whichever is given first") {
    Mesh red = cube();
    for (Face& face : red.faces) face.material = {Colour::red, true};
    const Mesh white = cube();
    std::array<PosedMesh, 2> meshes{{{red, Pose{}.translated({0, 0, 3})}, {white, {}}}};
    if (GENERATE(false, true)) std::swap(meshes[0], meshes[1]);
    Canvas canvas{{64, 64}};
    MeshPainter{}.draw(canvas, meshes, flat);
    CHECK(canvas.pixels() == filled({22, 22, 20, 20}));
    CHECK(canvas.attribute({32, 32}) == Attribute::of(Colour::red, Colour::black, true));
    CHECK(canvas.attribute({8, 8}) == Canvas::white_on_black);
}

TEST_CASE("A face's shade is the cosine of its angle to the light") {
    MeshStyle style = flat;
    style.ambient = 0;
    style.light = {std::sqrt(3.0), 0, 1};
    CHECK(count_pixels(picture_of(cube(), {}, style)) == 200);
}

TEST_CASE("A wireframe has no diagonals, and draws a shared edge once") {
    MeshStyle style = flat;
    style.surface = Surface::wireframe;
    Canvas square{{64, 64}};
    draw_rect(square, {22, 22, 21, 21});
    CHECK(picture_of(cube(), {}, style) == square);
    style.pen.mode = Mode::toggle;
    CHECK(picture_of(cube(), Pose{}.rotated(std::numbers::pi / 4, {0, 1, 0}).translated({0.05, 0, 0}), style)
              .pixels()
              .pixel({32, 32}));
}

TEST_CASE("A mesh that is not a number, has no size or is behind the viewer draws nothing") {
    const MeshStyle style{.surface = static_cast<Surface>(GENERATE(0, 1, 2))};
    for (const double scale : {0.0, std::nan(""), HUGE_VAL, 1e300}) {
        CHECK(count_pixels(picture_of(cube(), Pose{}.scaled(scale).translated({0, 0, -5}), style)) == 0);
    }
    CHECK(count_pixels(picture_of(cube(), Pose{}.translated({0, 0, 5}), style)) == 0);
    CHECK_THROWS_WITH(picture_of({{}, {{{0, 1, 2}}}}, {}, style),
                      "face 0 names vertex 0, but the mesh has 0");
}

TEST_CASE("A normalised mesh just fits the unit sphere") {
    CHECK(normalised({{{1, 2, 3}, {1, 2, 11}}, {}}).vertices == std::vector<Vector3>{{0, 0, -1}, {0, 0, 1}});
}

TEST_CASE("An OBJ file takes colours from the caller, then from its MTL files, and is otherwise white") {
    const test::ScratchFolder folder;
    write_file(folder.path() / "a cart.mtl",
               "newmtl rust\nKd 0.5 0.1 0\nnewmtl gold\nKd 1 0.8 0.1\nnewmtl coal\nKd 0 0 0\n");
    write_file(folder.path() / "cart.obj",
               "mtllib a cart.mtl\r\nmtllib lost.mtl\r\nv 0 0 0\r\nv 1 0 0 # east\r\nv 0 +1e0 0\r\n"
               "usemtl rust \r\nf 1/1/1 2//1 3/1 # first\r\nusemtl gold\r\nf -1 -2 -3\r\nusemtl coal\r\nf 1 "
               "2 3\r\nusemtl tin\r\nf 1 2 3");
    const Mesh mesh = load_obj(folder.path() / "cart.obj", {{"coal", {Colour::blue}}});
    REQUIRE(mesh.faces.size() == 4);
    CHECK(mesh.faces[0].corners == std::vector{0, 1, 2});
    CHECK(mesh.faces[1].corners == std::vector{2, 1, 0});
    CHECK(mesh.faces[0].material == Material{Colour::red});
    CHECK(mesh.faces[1].material == Material{Colour::yellow, true});
    CHECK(mesh.faces[2].material == Material{Colour::blue});
    CHECK(mesh.faces[3].material == Material{});
}

TEST_CASE("A bad OBJ file is refused with the line and the cause") {
    using Catch::Matchers::StartsWith;
    const std::string three = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    CHECK_THROWS_WITH(decode_obj(three), "the OBJ file has no faces");
    CHECK_THROWS_WITH(decode_obj({"\x89PNG\0", 5}), "this is not an OBJ file, which is plain text");
    CHECK_THROWS_WITH(decode_obj(three + "f 1 2 9\nf 1 2 3\n"),
                      "line 4: there is no vertex 9; the file has 3");
    CHECK_THROWS_WITH(decode_obj(three + "\nf 1 2"), "line 5: a face needs at least 3 corners, not 2");
    for (const std::string corner : {"0", "-4", "x", "2.5", "4294967297"}) {
        CHECK_THROWS_WITH(decode_obj(fmt::format("{}f 1 2 {}", three, corner)),
                          StartsWith(fmt::format("line 4: \"{}\" is not a vertex", corner)));
    }
    for (const std::string vertex : {"1 2", "1 two 3", "1 nan 3", "1 2 1e99", "1,5 2 3"}) {
        CHECK_THROWS_WITH(decode_obj("#\nv " + vertex),
                          "line 2: a vertex needs three numbers under 1e38, not \"" + vertex + "\"");
    }
}
