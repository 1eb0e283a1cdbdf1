// Shapes, text, meshes and picture conversion, on small, large and mostly off-screen inputs.
#include <inkmine/display/mesh_painter.hpp>
#include <inkmine/display/picture.hpp>
#include <inkmine/display/shapes.hpp>
#include <inkmine/display/text.hpp>
#include <inkmine/formats/obj.hpp>

#include "bench/measure.hpp"

namespace inkmine::bench {
namespace {

void time_call(std::string_view what, const std::function<void()>& call) {
    constexpr int calls = 20;
    const double seconds = median_seconds([&] {
        for (int count = 0; count < calls; ++count) call();
    });
    Report::figure(what, seconds / calls * 1e6, "µs");
}

void measure_all(Report& /*report*/) {
    Canvas canvas;
    const Pen pen{.ink = Colour::red, .pattern = shade(0.4)};
    constexpr int million = 1'000'000;
    time_call("fill_rect, the screen", [&] { fill_rect(canvas, canvas.bounds(), pen); });
    time_call("draw_rect, the screen", [&] { draw_rect(canvas, canvas.bounds(), pen); });
    time_call("draw_pixel", [&] { draw_pixel(canvas, {9, 9}, pen); });
    time_call("draw_line, 10 pixels", [&] { draw_line(canvas, {3, 3}, {12, 8}, pen); });
    time_call("draw_line, corner to corner", [&] { draw_line(canvas, {0, 0}, {255, 191}, pen); });
    time_call("draw_line, from a million away", [&] {
        draw_line(canvas, {-million, -750'000}, {million, 750'000}, pen);
    });
    for (const auto& shape :
         {std::pair{"draw_circle", &draw_circle}, std::pair{"fill_circle", &fill_circle}}) {
        const auto time_circle = [&](std::string_view what, Point centre, int radius) {
            time_call(fmt::format("{}, {}", shape.first, what),
                      [&] { shape.second(canvas, centre, radius, pen); });
        };
        time_circle("radius 8", {50, 50}, 8);
        time_circle("radius 95", {128, 96}, 95);
        time_circle("radius a million, round the screen", {128, 96}, million);
        time_circle("radius a million, across the screen", {128 + 600'000, 96 + 800'000}, million);
    }
    time_call("fill_ellipse, the screen", [&] { fill_ellipse(canvas, canvas.bounds(), pen); });
    time_call("draw_triangle, large", [&] { draw_triangle(canvas, {0, 0}, {255, 60}, {90, 191}, pen); });
    time_call("fill_triangle, small", [&] { fill_triangle(canvas, {3, 3}, {18, 6}, {9, 18}, pen); });
    time_call("fill_triangle, a million across", [&] {
        fill_triangle(canvas, {-million, -million}, {million, 0}, {0, million}, pen);
    });

    std::string page;
    for (int count = 0; count < 30; ++count) page += "Mind the loose pit props. ";
    const TextStyle style{proportional_font(), 256, Align::centre};
    time_call("print, a word", [&] { print(canvas, "Score", {99, 9}, pen, style); });
    time_call("print, 780 characters wrapped", [&] { print(canvas, page, {}, pen, style); });
    time_call("print, the same mostly off screen", [&] { print(canvas, page, {0, 184}, pen, style); });

    const Mesh rocket = normalised(load_obj(to_path(INKMINE_SOURCE_DIR) / "samples/demos/rocket.obj"));
    MeshPainter painter;
    const Pose pose = Pose{}.rotated(1, {1, 2, 3}).translated({0, 0, -3});
    time_call("mesh of 57 faces, small", [&] { painter.draw(canvas, rocket, pose, {.zoom = 40}); });
    time_call("mesh, large", [&] { painter.draw(canvas, rocket, pose, {.zoom = 280}); });
    time_call("mesh, large wireframe",
              [&] { painter.draw(canvas, rocket, pose, {.surface = Surface::wireframe, .zoom = 280}); });
    time_call("mesh, zoomed 10,000 times", [&] { painter.draw(canvas, rocket, pose, {.zoom = 2.8e6}); });

    Image image{{1920, 1080}};
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            image.at({x, y}) = {static_cast<std::uint8_t>(x / 8), static_cast<std::uint8_t>(y / 5), 99};
        }
    }
    Report::figure("to_canvas, 1920×1080 dithered",
                   median_seconds([&] { canvas = to_canvas(image, {.dither = true}); }) * 1e3, "ms");
}

}  // namespace
}  // namespace inkmine::bench

int main() {
    return inkmine::bench::run(inkmine::bench::measure_all);
}
