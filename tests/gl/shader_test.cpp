#include <inkmine/gl/clash.hpp>
#include <inkmine/gl/presenter.hpp>
#include <inkmine/platform/window.hpp>

#include "gl/pictures.hpp"
#include "support/catch.hpp"
#include "support/random_pictures.hpp"

using namespace inkmine;
using namespace inkmine::test;

namespace {

/// Runs through all 256 attributes, cell by cell, with set pixels and then with their opposites.
Canvas every_attribute(CellSize cell_size) {
    Canvas canvas{screen_size, cell_size};
    const Size cell = canvas.cell_pixels();
    for (int y = 0; y < screen_size.height; ++y) {
        for (int x = 0; x < screen_size.width; ++x) {
            const int number = y / cell.height * canvas.cells().width + x / cell.width;
            canvas.attribute({x, y}) = {static_cast<std::uint8_t>(number)};
            canvas.pixels().set_pixel({x, y}, (x + number / 256) % 2 == 0);
        }
    }
    return canvas;
}

struct Graphics {
    Window window{{.hidden = true}};
    gl::Clash clash;
};

}  // namespace

TEST_CASE_METHOD(Graphics,
                 "The shader shows every attribute as the reference does, in both phases and "
                 "at every cell size") {
    for (const CellSize cell_size : cell_sizes) {
        const Canvas canvas = every_attribute(cell_size);
        for (const FlashPhase phase : {FlashPhase::normal, FlashPhase::swapped}) {
            for (const Palette& palette : {spectrum_palette, odd_palette()}) {
                CAPTURE(cell_size, phase);
                clash.render(canvas, palette, phase);
                CHECK(difference(clash.output().read(), to_image(canvas, phase, palette)) == "none");
            }
        }
    }
}

TEST_CASE_METHOD(Graphics, "One clash stage colours canvases of any size into the same texture") {
    const unsigned texture = clash.output().texture();
    std::vector<Size> sizes{{1, 1}, {8, 8}, {4099, 9}, {3, 4097}};
    Random random{1};
    for (int count = 0; count < 12; ++count) sizes.push_back({random.between(1, 150), random.between(1, 99)});
    for (const Size size : sizes) {
        for (const CellSize cell_size : cell_sizes) {
            CAPTURE(size.width, size.height, cell_size);
            Canvas canvas{size, cell_size};
            scribble(canvas, size.width);
            clash.render(canvas, odd_palette(), FlashPhase::swapped);
            CHECK(difference(clash.output().read(), to_image(canvas, FlashPhase::swapped, odd_palette())) ==
                  "none");
        }
    }
    CHECK(clash.output().texture() == texture);
}

TEST_CASE_METHOD(Graphics, "What a shader draws in the three targets goes through the clash") {
    gl::Pass top_left{{"top_left.frag", R"(
        uniform int value;
        in vec2 uv;
        out vec4 colour;
        void main() {
            if (uv.x > 0.5 || uv.y > 0.5) discard;
            colour = vec4(float(value) / 255.0);
        })"}};
    const auto paint = [&](gl::Target& target, int value) {
        target.draw_to();
        top_left.set("value", value);
        top_left.draw();
    };
    clash.load(Canvas{});
    paint(clash.sprite(), 255);
    paint(clash.ink(), palette_index(Colour::green, true) + gl::Clash::flash_bit);
    paint(clash.paper(), palette_index(Colour::red, true));

    Canvas wanted;
    for (int cell = 0; cell < 16 * 12; ++cell) {
        wanted.draw(Sprite::from_lines(~Lines{0}), Cell{cell % 16, cell / 16}.corner(),
                    {.ink = Colour::green, .paper = Colour::red, .bright = true, .flash = true});
    }
    for (const FlashPhase phase : {FlashPhase::normal, FlashPhase::swapped}) {
        clash.resolve(spectrum_palette, phase);
        CHECK(difference(clash.output().read(), to_image(wanted, phase)) == "none");
    }
}

TEST_CASE_METHOD(Graphics, "Every shader compiles in the context's own GLSL") {
    REQUIRE(gl::shader_files().size() > 1);
    for (const EmbeddedFile& file : gl::shader_files()) {
        std::string text{file.contents};
        if (file.name == "prelude.glsl") text += "int draw(vec2 p) { return RED; }";
        if (file.name.ends_with(".vert")) {
            CHECK_NOTHROW(gl::Pass{gl::shader_file("copy.frag"), file});
        } else {
            CHECK_NOTHROW(gl::Pass{{file.name, text}});
        }
    }
    const EmbeddedFile desktop_only{"loose.frag", "out vec4 colour; void main() { colour = vec4(0.5 * 2); }"};
    if (gl::is_es()) {
        CHECK_THROWS(gl::Pass{desktop_only});
    } else {
        CHECK_NOTHROW(gl::Pass{desktop_only});
    }
}

TEST_CASE_METHOD(Graphics, "A picture uploaded into part of a colour target reads back in its place") {
    const gl::Format format = GENERATE(gl::Format::colour, gl::Format::interface_colour);
    gl::Target target{format, {7, 5}};
    Image wanted{target.size(), {1, 2, 3}};
    target.upload(wanted.pixels);
    const Image part{{3, 2}, {250, 100, 50}};
    target.upload(part, {4, 1});
    paste(wanted, part, {4, 1});
    CHECK(difference(target.read(), wanted) == "none");
}

TEST_CASE_METHOD(Graphics, "A broken shader is refused with its name and line") {
    const EmbeddedFile broken{"broken.frag", "void main() {\n  nonsense;\n}"};
    CHECK_THROWS_WITH(gl::Pass{broken}, says("broken.frag:2: ") && says("nonsense"));
}

TEST_CASE_METHOD(Graphics, "A target too large for the driver is refused") {
    CHECK_THROWS_WITH(gl::Target(gl::Format::byte, {1 << 20, 1}), says("too large"));
}
