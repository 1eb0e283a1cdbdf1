// How much memory a running Screen holds beyond an empty OpenGL window. Linux only.
//
// That a steady frame allocates nothing is a test, tests/gl/allocation_test.cpp. It counts calls to operator
// new, so it does not see the driver's own calls to malloc.
#include <inkmine/base/error.hpp>
#include <inkmine/platform/screen.hpp>

#include <fstream>

namespace {

using namespace inkmine;

constexpr Size window_size{1280, 960};
constexpr int frames = 100;
constexpr double target_megabytes = 30;

double resident_megabytes() {
    std::ifstream status{"/proc/self/status"};
    for (std::string word; status >> word;) {
        if (double kibibytes = 0; word == "VmRSS:" && status >> kibibytes) return kibibytes * 1024 / 1e6;
    }
    fail("/proc/self/status does not give the resident size");
}

double with_empty_window() {
    Window window{{.size = window_size, .vsync = false}};
    for (int frame = 0; frame < frames; ++frame) {
        gl::clear_window(window.drawable_size());
        window.swap();
    }
    return resident_megabytes();
}

double with_screen(Screen& screen) {
    for (int frame = 0; frame < frames; ++frame) {
        while (screen.poll()) continue;
        screen.canvas().print("Inkmine", {frame, frame}, {.ink = colour_number(frame)});
        screen.present();
    }
    return resident_megabytes();
}

}  // namespace

int main() try {
    const double empty = with_empty_window();
    Screen screen{{.window_size = window_size, .vsync = false}};
    const double plain = with_screen(screen) - empty;
    screen.set_crt(true);
    const double crt = with_screen(screen) - empty;
    fmt::print(
        "{}\nempty window {:.1f} MB, Screen {:+.1f} MB, with the CRT look {:+.1f} MB (target under {})\n",
        gl::renderer_name(), empty, plain, crt, target_megabytes);
    return std::max(plain, crt) < target_megabytes ? 0 : 1;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
