// What layers, scanline effects, the overlay and shader passes add to a frame.
#include <inkmine/platform/screen.hpp>

#include "bench/measure.hpp"

using namespace inkmine;

namespace {

void compose(bench::Report& report, std::string_view what, CellSize cell_size, Blend blend, Rect area) {
    Display display;
    display.canvas().set_cell_size(cell_size);
    display.layer(1).blend = blend;
    display.layer(1).fill(area, {.ink = Colour::red});
    Canvas scratch;
    const double seconds = bench::median_seconds([&] { static_cast<void>(display.composed(scratch)); });
    report.at_most(fmt::format("Compose {}", what), seconds * 1e6, 1000, "µs");
}

void measure(bench::Report& report) {
    constexpr Rect small{100, 90, 16, 16}, whole = Rect::at({}, screen_size);
    compose(report, "a layer with one sprite", CellSize::eight_by_eight, Blend::over, small);
    compose(report, "a full layer", CellSize::eight_by_eight, Blend::over, whole);
    compose(report, "a full inversion layer", CellSize::eight_by_eight, Blend::invert, whole);
    compose(report, "a layer with one sprite, 1×1 cells", CellSize::one_by_one, Blend::over, small);
    compose(report, "a full layer, 1×1 cells", CellSize::one_by_one, Blend::over, whole);

    Screen screen{{.window_size = Size{320, 240}, .vsync = false, .hidden = true}};
    Display& display = screen.display();
    // Reading the window back makes the driver finish the frame.
    const auto frame = [&](std::string_view what) {
        bench::Report::figure(
            what, 1e3 * bench::median_seconds([&] { static_cast<void>(screen.screenshot()); }), "ms");
    };
    frame("Draw and read a 320×240 window");
    for (int y = 0; y < screen_size.height; ++y) display.scanlines().set_offset(y, y);
    frame("  with scanline effects");
    display.overlay().print("Overlay", {8, 8});
    frame("  and an overlay");
    display.add_pass(
        ShaderPass::from_text(Plane::sprite, "bool draw(vec2 p) { return dither(p, p.x / 256.0); }"));
    frame("  and a sprite pass");
}

}  // namespace

int main() {
    return bench::run(measure);
}
