// A model from an OBJ file, spinning over a starfield. Jump changes how it is drawn.

#include <inkmine/base/embedded.hpp>
#include <inkmine/display/mesh_painter.hpp>
#include <inkmine/display/shapes.hpp>
#include <inkmine/display/text.hpp>
#include <inkmine/formats/obj.hpp>
#include <inkmine/platform/program.hpp>

#include <cmath>
#include <random>

namespace inkmine::demos {

// The build compiles rocket.obj and rocket.mtl in. `load_obj("rocket.obj")` would read them from the disk.
std::span<const EmbeddedFile> model_files();

namespace {

void draw_space(Canvas& canvas, int frame) {
    // The same seed gives the same stars on every frame. Nearer ones move faster and leave a streak.
    std::minstd_rand random{7};
    for (int star = 0; star < 90; ++star) {
        const int speed = star < 55 ? 1 : star < 80 ? 2 : 5;
        const int x = static_cast<int>(random() % 256), y = static_cast<int>(random() % 192);
        const int travel = frame % 1536 * speed / 2;
        const Point at{(x - travel) & 255, (y + travel) % 192};
        draw_line(canvas, at, at + Point{speed / 3 * 2, speed / 3 * -2},
                  {.ink = speed == 1 ? Colour::cyan : Colour::white, .bright = speed > 1});
    }
    // A planet is ever smaller discs in ever lighter shades.
    for (int step = 0; step < 8; ++step) {
        fill_circle(canvas, {214 - 2 * step, 150 - 2 * step}, 33 - 4 * step,
                    {.ink = Colour::magenta,
                     .bright = false,
                     .mode = Mode::overwrite,
                     .pattern = shade(0.125 * (step + 1))});
    }
}

}  // namespace

Program mesh() {
    const Materials materials = decode_mtl(find_embedded(model_files(), "rocket.mtl"));
    const Mesh rocket = normalised(decode_obj(find_embedded(model_files(), "rocket.obj"), materials));

    const auto draw = [rocket, painter = MeshPainter{}, presses = 0](Frame& frame) mutable {
        frame.canvas.clear();
        draw_space(frame.canvas, frame.number);

        // Spin it about its own axis, nod it, lean it, and move it away from the eye.
        const double time = frame.seconds();
        const Pose pose = Pose{}
                              .rotated(1.1 * time + 0.4, {0, 1, 0})
                              .rotated(0.6 * std::sin(0.7 * time), {1, 0, 0})
                              .rotated(-0.75 + 0.25 * std::sin(0.45 * time), {0, 0, 1})
                              .translated({0, 0.08, -3});

        if (frame.pressed.has(Button::jump)) ++presses;
        const int look = (frame.number / 300 + presses) % 3;
        const std::array surfaces{Surface::outlined, Surface::shaded, Surface::wireframe};
        const std::array names{"Outlined", "Shaded", "Wireframe"};
        painter.draw(frame.canvas, rocket, pose, {.surface = surfaces[look], .zoom = 280});

        print(frame.canvas, names[look], {8, 8},
              {.ink = Colour::yellow, .bright = true, .mode = Mode::overwrite}, {proportional_font()});
        print(frame.canvas, "SPACE CHANGES THE LOOK", {8, 17},
              {.ink = Colour::white, .bright = false, .mode = Mode::overwrite}, {tiny_font()});
    };
    return {"Mesh", draw};
}

}  // namespace inkmine::demos
