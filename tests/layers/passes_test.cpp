#include <inkmine/base/files.hpp>
#include <inkmine/platform/offscreen.hpp>
#include <inkmine/platform/screen.hpp>

#include "gl/pictures.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

using namespace inkmine;
using namespace inkmine::test;

namespace {

struct Passes {
    Offscreen offscreen;
    Display display{BorderWidth::none};

    ShaderPass& add(Plane plane, std::string_view glsl) {
        return display.add_pass(ShaderPass::from_text(plane, glsl, "mine.glsl"));
    }
    /// The palette entry at the top left.
    std::ptrdiff_t corner() {
        const Palette& palette = display.palette() = odd_palette();
        return std::find(palette.begin(), palette.end(), offscreen.picture(display).at({0, 0})) -
               palette.begin();
    }
};

}  // namespace

TEST_CASE_METHOD(Passes, "Only a display with an enabled pass needs a GPU") {
    CHECK_FALSE(display.needs_gpu());
    ShaderPass& pass = add(Plane::paper, "int draw(vec2 p) { return RED + BRIGHT; }");
    CHECK(display.needs_gpu());
    CHECK(corner() == 10);
    pass.enabled = false;
    CHECK_FALSE(display.needs_gpu());
    CHECK(corner() == 0);
}

TEST_CASE_METHOD(Passes, "Passes that return what was there change nothing") {
    display.canvas().set_cell_size(
        GENERATE(CellSize::eight_by_eight, CellSize::eight_by_two, CellSize::one_by_one));
    scribble(display.canvas(), 1);
    display.border().set_width(BorderWidth::full);
    display.layer(1).print("A layer", {30, 30}, {.ink = Colour::red});
    display.overlay().print("An overlay", {30, 60}, {.paper = Colour::blue});
    display.scanlines().set_offset(62, 9);
    display.scanlines().set_colour(-9, Colour::black, {1, 2, 3});
    add(Plane::paper, "int draw(vec2 p) { return paper_at(p); }");
    add(Plane::ink, "int draw(vec2 p) { return ink_at(p); }");
    add(Plane::sprite, "bool draw(vec2 p) { return pixel_at(p); }");
    for (const Framing framing : {Framing::with_border, Framing::picture_only}) {
        CHECK(difference(offscreen.picture(display, FlashPhase::swapped, framing),
                         to_image(display, FlashPhase::swapped, framing)) == "none");
    }
}

TEST_CASE_METHOD(Passes,
                 "Passes draw before the clash, in order, colours by the cell and pixels by the pixel") {
    display.canvas().print("Moved", {40, 40});
    add(Plane::sprite, "bool draw(vec2 p) { return pixel_at(p - vec2(3, 5)); }");
    add(Plane::sprite, "bool draw(vec2 p) { return pixel_at(p) || p.y > resolution.y - 11.0; }");
    add(Plane::paper, "int draw(vec2 p) { return p.x < 99.0 ? BLUE : paper_at(p); }");
    add(Plane::ink, "int draw(vec2 p) { return paper_at(p) == BLUE ? YELLOW : ink_at(p); }");
    Canvas wanted;
    wanted.print("Moved", {43, 45});
    wanted.fill({0, 181, 256, 11});
    wanted.colour({0, 0, 96, 192}, Tint::of(Colour::yellow, Colour::blue));
    for (int frame = 0; frame < 2; ++frame)
        CHECK(difference(offscreen.picture(display), to_image(wanted)) == "none");
}

TEST_CASE_METHOD(Passes, "A dither sets its share of the pixels") {
    add(Plane::sprite, "bool draw(vec2 p) { return dither(p, floor(p.x / 8.0) / 16.0); }");
    const Image image = offscreen.picture(display);
    for (int column = 0; column <= 16; ++column) {
        int set = 0;
        for (int pixel = 0; pixel < 64; ++pixel)
            set += static_cast<int>(image.at({column * 8 + pixel % 8, pixel / 8}) != Rgb{});
        CHECK(set == column * 4);
    }
}

TEST_CASE_METHOD(Passes, "A pass sees the time, and its uniforms in the types that it declares") {
    display.set_time(std::chrono::milliseconds{2500});
    ShaderPass& pass = add(Plane::paper, R"(
        uniform float a; uniform int b; uniform bool c; uniform vec3 d; uniform ivec2 e[3]; uniform mat2 f;
        uniform uint g; uniform int shade;
        int draw(vec2 p) {
            bool right = time == 2.5 && a == 3.0 && b == -4 && c && d == vec3(1, 0.5, 0) && e[1] == ivec2(3, 4) &&
                         e[2] == ivec2(5, 0) && f[1][0] == 3.0 && g == 9u;
            return right ? shade : BLACK;
        })");
    pass.set("a", 3)
        .set("b", -4.0)
        .set("c", 1)
        .set("d", {1, 0.5})
        .set("e", {1, 2, 3, 4, 5})
        .set("f", {1, 2, 3, 4});
    pass.set("g", {9, 8, 7}).set("unused", 1).set("shade", Colour::cyan);
    CHECK(corner() == 5);
    pass.set("shade", Colour::red);
    CHECK(corner() == 2);
}

TEST_CASE_METHOD(Passes, "A pass that does not compile is refused with its name and its own line") {
    SECTION("a mistake") {
        add(Plane::ink, "// One\nint draw(vec2 p) {\n    return PURPLE;\n}");
        CHECK_THROWS_WITH(corner(), says("mine.glsl:3: ") && says("PURPLE"));
    }
    SECTION("the wrong kind of draw") {
        add(Plane::sprite, "\nint draw(vec2 p) { return RED; }");
        CHECK_THROWS_WITH(corner(), says("mine.glsl:2: ") && says("draw"));
    }
    SECTION("no draw") {
        add(Plane::sprite, "");
        CHECK_THROWS_WITH(corner(), says("mine.glsl: ") && says("draw"));
    }
}

TEST_CASE_METHOD(Passes, "A pass follows its file, and keeps the last good shader through a broken edit") {
    const ScratchFolder folder;
    const auto file = folder / "sky.glsl";
    CHECK_THROWS_WITH(ShaderPass::from_file(Plane::paper, file), says("sky.glsl"));

    write_file(file, "\xEF\xBB\xBFuniform int base;\r\nint draw(vec2 p) { return base + 1; }");
    const ShaderPass& pass = display.add_pass(ShaderPass::from_file(Plane::paper, file)).set("base", 2);
    CHECK(corner() == 3);
    write_file(file, "uniform int base;\nint draw(vec2 p) { return base + 2; }");
    CHECK(corner() == 4);

    write_file(file, "uniform int base;\nint draw(vec2 p) { return base + ; }");
    CHECK(corner() == 4);
    CHECK_THAT(pass.error(), says("sky.glsl:2: "));
    std::filesystem::remove(file);
    CHECK(corner() == 4);

    write_file(file, "uniform int base;\nint draw(vec2 p) { return base + 3; }");
    CHECK(corner() == 5);
    CHECK(pass.error().empty());
}

TEST_CASE("A screenshot includes the passes, until they are removed") {
    Screen screen{{.window_size = Size{320, 240}, .hidden = true}};
    screen.display().add_pass(ShaderPass::from_text(Plane::paper, "int draw(vec2 p) { return GREEN; }"));
    const Image green = with_border(Image{screen_size, spectrum_palette[4]}, screen.border());
    CHECK(difference(screen.picture(), green) == "none");
    CHECK(difference(screen.screenshot(), green) == "none");
    screen.display().passes().clear();
    CHECK(difference(screen.screenshot(), Image{{320, 240}}) == "none");
}
