#include <inkmine/base/error.hpp>
#include <inkmine/platform/screen.hpp>

#include "gl/pictures.hpp"
#include "support/catch.hpp"
#include "support/random_pictures.hpp"

#include <climits>

using namespace inkmine;
using namespace inkmine::test;

namespace {

Image picture(const Display& display) {
    return to_image(display, FlashPhase::normal, Framing::picture_only);
}

/// A few boxes of random pixels and colours, some with paper.
void doodle(Canvas& canvas, Random& random) {
    for (int count = 0; count < 20; ++count) {
        Pen pen{.ink = colour_number(random.between(0, 7)),
                .bright = random.one_in(2),
                .flash = random.one_in(5)};
        if (random.one_in(3)) pen.paper = colour_number(random.between(0, 7));
        pen.pattern.lines = static_cast<Lines>(random.between(0, 1 << 30)) * 0x9E3779B97F4A7C15U;
        canvas.fill({random.between(-20, 250), random.between(-20, 190), random.between(1, 60),
                     random.between(1, 60)},
                    pen);
    }
}

/// `Blend::over`, a pixel at a time.
Canvas laid_over(const Canvas& beneath, const Layer& layer) {
    Canvas result = beneath;
    const Size cell = beneath.cell_pixels();
    for (int y = 0; y < 192; ++y) {
        for (int x = 0; x < 256; ++x) {
            const Attribute own = layer.attribute({x, y}), old = beneath.attribute({x, y});
            const bool set = layer.pixels().pixel({x, y}), solid = own.paper() != layer.key();
            result.pixels().set_pixel({x, y}, set || (!solid && beneath.pixels().pixel({x, y})));
            Attribute& colours = result.attribute({x - x % cell.width, y - y % cell.height});
            if (solid) {
                colours = own;
            } else if (set || own.ink() != Colour::white || own.bright() || own.flash()) {
                colours = Attribute::of(own.ink(), old.paper(), own.bright() || old.bright(),
                                        own.flash() || old.flash());
            }
        }
    }
    return result;
}

}  // namespace

TEST_CASE("A display with nothing added is its canvas in its border") {
    Display display;
    scribble(display.canvas(), 1);
    display.palette() = odd_palette();
    display.border().stripe(-10, 50, Colour::red);
    const Image plain = to_image(display.canvas(), FlashPhase::swapped, odd_palette());
    const Image framed = with_border(plain, display.border(), odd_palette());
    CHECK(difference(to_image(display, FlashPhase::swapped), framed) == "none");
    CHECK(difference(to_image(display, FlashPhase::swapped, Framing::picture_only), plain) == "none");

    SECTION("and so is one whose layers are empty, hidden, removed or cleared") {
        display.layer(1).blend = Blend::invert;
        display.layer(2).print("Hidden", {8, 8});
        display.layer(2).visible = false;
        display.layer(3).print("Removed", {8, 8});
        display.remove_layer(3);
        display.layer(4).print("Cleared", {8, 8}, {.paper = Colour::red});
        display.layer(4).set_colour_swap({{Colour::magenta, Colour::red}});
        display.layer(4).clear();
        display.overlay().print("Hidden", {8, 8});
        display.overlay().visible = false;
        CHECK(difference(to_image(display, FlashPhase::swapped), framed) == "none");
    }
}

TEST_CASE("Layers combine in order of their numbers, as they would a pixel at a time") {
    Display display;
    display.canvas().set_cell_size(GENERATE(from_range(cell_sizes)));
    scribble(display.canvas(), 2);
    Random random{3};
    display.layer(-4).set_key(Colour::black);
    for (const int number : {7, -4, 2}) doodle(display.layer(number), random);
    Canvas wanted = display.canvas(), scratch;
    for (const int number : {-4, 2, 7}) wanted = laid_over(wanted, display.layer(number));
    CHECK(display.composed(scratch) == wanted);
    CHECK_FALSE(wanted == display.canvas());
}

TEST_CASE("Ink on a layer clashes as if it were drawn on the canvas") {
    Display display;
    display.canvas().clear(Attribute::of(Colour::yellow, Colour::blue, true));
    display.canvas().print("Beneath", {10, 10});
    Canvas direct = display.canvas(), scratch;
    direct.print("Above", {21, 13}, {.ink = Colour::red});
    display.layer(1).print("Above", {21, 13}, {.ink = Colour::red});
    CHECK(display.composed(scratch) == direct);
}

TEST_CASE("Paper on a layer hides what is beneath, even black paper") {
    Display display;
    scribble(display.canvas(), 4);
    display.layer(1).colour({0, 0, 256, 192}, Tint::of({}, Colour::black));
    CHECK(difference(picture(display), Image{screen_size}) == "none");
}

TEST_CASE("An inversion layer shows on every pair of colours") {
    const CellSize cell_size = GENERATE(from_range(cell_sizes));
    Display display;
    display.canvas().set_cell_size(cell_size);
    scribble(display.canvas(), 5);
    Layer& layer = display.layer(1);
    layer.blend = Blend::invert;
    layer.fill({0, 0, 256, 192}, {.pattern = {0x1122448811224488}});
    Canvas scratch;
    const Canvas& result = display.composed(scratch);

    int faint = 0, disturbed = 0;
    for (int y = 0; y < 192; ++y) {
        for (int x = 0; x < 256; ++x) {
            const Attribute old = display.canvas().attribute({x, y}), now = result.attribute({x, y});
            const auto gap = [](Colour a, Colour b) {
                return std::abs(static_cast<int>(a) - static_cast<int>(b));
            };
            const Colour before = display.canvas().pixels().pixel({x, y}) ? old.ink() : old.paper();
            const Colour after = result.pixels().pixel({x, y}) ? now.ink() : now.paper();
            if (layer.pixels().pixel({x, y})) {
                faint += static_cast<int>(gap(now.ink(), now.paper()) < 2 || after == before);
            } else if (gap(old.ink(), old.paper()) != 1) {
                disturbed += static_cast<int>(after != before);
            }
        }
    }
    CHECK(faint == 0);
    CHECK(disturbed == 0);
}

TEST_CASE("A line's offset slides it right and wraps, however large") {
    Display display;
    scribble(display.canvas(), 6);
    const Image still = picture(display);
    const auto [offset, slide] =
        GENERATE(table<int, int>({{3, 3}, {-1, 255}, {260, 4}, {INT_MIN, 0}, {INT_MAX, 255}}));
    for (const int y : {9, INT_MIN, INT_MAX, -5}) display.scanlines().set_offset(y, offset);
    Image wanted = still;
    for (int x = 0; x < 256; ++x) wanted.at({(x + slide) % 256, 9}) = still.at({x, 9});
    CHECK(difference(picture(display), wanted) == "none");
}

TEST_CASE("A line's colours change that line of the picture and of the border") {
    Display display;
    constexpr Rgb orange{255, 128, 0};
    display.scanlines().set_colour(5, Colour::black, orange);
    display.scanlines().set_palette(-3, odd_palette());
    display.scanlines().set_colour(7, Colour::red, orange);
    Image wanted{{320, 240}};
    paste(wanted, Image{{320, 1}, orange}, {0, 24 + 5});
    paste(wanted, Image{{320, 1}, odd_palette()[0]}, {0, 24 - 3});
    CHECK(difference(to_image(display), wanted) == "none");
    display.clear();
    CHECK(difference(to_image(display), Image{{320, 240}}) == "none");
}

TEST_CASE("Scanline effects leave the overlay alone, and show through its holes") {
    Display display;
    scribble(display.canvas(), 7);
    for (int y = 0; y < 192; ++y) {
        display.scanlines().set_offset(y, y);
        display.scanlines().set_palette(y, odd_palette());
    }
    Image wanted = picture(display);
    const Rect panel{16, 16, 64, 32};
    display.overlay().colour(panel, Tint::of({}, Colour::blue));
    display.overlay().print("Steady as it goes", {20, 20}, {.ink = Colour::yellow});
    display.holes().print("Holes", {31, 23});
    for (int y = 0; y < 192; ++y) {
        for (int x = 0; x < 256; ++x) {
            if (display.holes().pixels().pixel({x, y})) continue;
            if (panel.contains({x, y})) wanted.at({x, y}) = spectrum_palette[1];
            if (display.overlay().pixels().pixel({x, y})) wanted.at({x, y}) = spectrum_palette[6];
        }
    }
    CHECK(difference(picture(display), wanted) == "none");
}

TEST_CASE("Layers over a canvas of another size are refused") {
    Display display;
    display.canvas() = Canvas{{64, 64}};
    display.layer(1).clear();
    CHECK_THROWS_WITH(to_image(display), says("not 64×64"));
}

TEST_CASE("The window shows exactly the reference, with every mix of layers, scanlines and overlay") {
    Screen screen{{.window_size = Size{640, 480}, .hidden = true}};
    Display& display = screen.display();
    display.palette() = odd_palette();
    Random random{8};
    for (int parts = 15; parts >= 0; --parts) {
        CAPTURE(parts);
        display.clear();
        display.canvas().set_cell_size(random.pick(cell_sizes));
        scribble(display.canvas(), parts);
        display.border().fill(Colour::cyan);
        if ((parts & 1) != 0) {
            doodle(display.layer(1), random);
            display.layer(2).blend = Blend::invert;
            doodle(display.layer(2), random);
        }
        for (int y = -30; y < 220 && (parts & 2) != 0; ++y) {
            display.scanlines().set_offset(y, random.between(-600, 600));
            display.scanlines().set_colour(y, colour_number(y), {static_cast<std::uint8_t>(y), 7, 200});
            if (random.one_in(4)) display.scanlines().set_palette(y, spectrum_palette);
        }
        display.overlay().visible = (parts & 4) != 0;
        display.overlay().set_cell_size(random.pick(cell_sizes));
        doodle(display.overlay(), random);
        doodle(display.holes(), random);
        if ((parts & 8) != 0) display.border().stripe(random.between(-20, 100), 30, Colour::red);
        const auto phase = random.one_in(2) ? FlashPhase::normal : FlashPhase::swapped;
        CHECK(difference(screen.screenshot(phase), enlarged(to_image(display, phase), 2)) == "none");
    }
}

TEST_CASE("The GPU wraps lines of any width") {
    const Window window{{.hidden = true}};
    gl::DisplayRenderer renderer;
    Display display;
    display.canvas() = Canvas{{GENERATE(13, 701), 150}};
    scribble(display.canvas(), 9);
    for (int y = 0; y < 150; ++y) display.scanlines().set_offset(y, y * 5);
    CHECK(difference(renderer.read(display, FlashPhase::normal, Framing::with_border), to_image(display)) ==
          "none");
}
