// GLSL passes: shader.glsl draws into the sprite, ink and paper planes before the clash. Run this from the
// source tree, or beside a copy of shader.glsl, and each save of that file shows at once.

#include <inkmine/base/embedded.hpp>
#include <inkmine/display/text.hpp>
#include <inkmine/platform/program.hpp>

#include <algorithm>
#include <cmath>

namespace inkmine::demos {

/// The .glsl files of this folder, compiled in.
std::span<const EmbeddedFile> demo_shaders();

namespace {

/// The file to follow, or nothing.
std::string file_to_edit() {
    for (const char* file : {"shader.glsl", "samples/demos/shader.glsl"}) {
        std::error_code unreadable;
        if (std::filesystem::is_regular_file(file, unreadable)) return file;
    }
    return {};
}

void add_passes(Display& display) {
    const std::string file = file_to_edit();
    // Paper goes last, since all three read it to see where they may draw.
    for (const Plane plane : {Plane::sprite, Plane::ink, Plane::paper}) {
        display.add_pass(
            file.empty()
                ? ShaderPass::from_text(plane, find_embedded(demo_shaders(), "shader.glsl"), "shader.glsl")
                : ShaderPass::from_file(plane, file));
    }
}

void show_error(Canvas& canvas, const std::string& error) {
    std::string first_line = error.substr(0, error.find('\n'));
    std::replace(first_line.begin(), first_line.end(), '`',
                 '\'');  // A Spectrum shows that one as a pound sign.
    const Rect banner{0, 0, 256, 32};
    canvas.fill(banner, {.paper = Colour::red, .mode = Mode::mask});
    print_in(canvas, first_line, banner, {}, {.font = proportional_font(), .align = Align::centre},
             VerticalAlign::middle);
}

void draw(Frame& frame) {
    if (frame.number == 0) add_passes(frame.display);

    frame.canvas.clear(Attribute::of(Colour::white, Colour::green));
    frame.canvas.colour({0, 176, 256, 16}, Tint::of({}, Colour::black));
    print(frame.canvas, "A GLSL lava lamp, two colours a cell", {128, 181},
          {.ink = Colour::yellow, .bright = true}, {.font = proportional_font(), .align = Align::centre});

    // The hottest blob follows the mouse.
    const double time = frame.seconds();
    const double x = frame.pointer ? frame.pointer->x : 128 + 60 * std::sin(time * 0.7);
    const double y = frame.pointer ? frame.pointer->y : 88 + 40 * std::sin(time * 1.1);
    for (ShaderPass& pass : frame.display.passes()) {
        pass.set("lamp", {x, y});
        // A broken edit leaves the last good shader running, and says what is wrong.
        if (!pass.error().empty()) show_error(frame.canvas, pass.error());
    }
}

}  // namespace

Program shader() {
    return {"Shader", draw};
}

}  // namespace inkmine::demos
