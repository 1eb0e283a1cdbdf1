// Times whole frames of one scene, and prints "inkmine SCENE MILLISECONDS" with their median. A frame polls
// for input, clears the canvas, draws the scene and presents it inside a red border, with vsync off. Nothing
// is kept from one frame to the next. The script `display` runs this beside love/main.lua.
#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/display/affine.hpp>
#include <inkmine/formats/png.hpp>
#include <inkmine/platform/screen.hpp>

#include <algorithm>
#include <cstdlib>
#include <map>

namespace {

using namespace inkmine;
using Sprites = std::vector<Sprite>;

/// Sprites 0 to 95 are 8×8 and 96 to 111 are 16×16. About two pixels in five are ink.
Sprites make_sprites() {
    Sprites sprites;
    for (int id = 0; id < 112; ++id) {
        const int side = id < 96 ? 8 : 16;
        Sprite& sprite = sprites.emplace_back(Size{side, side});
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) sprite.set_pixel({x, y}, (x * x + 3 * y + x * y + id) % 5 < 2);
        }
    }
    return sprites;
}

template <int Count, bool Spinning>
void movers(Canvas& canvas, const Sprites& sprites, int frame) {
    for (int i = 0; i < Count; ++i) {
        const Sprite& sprite = sprites[96 + (i + frame) % 16];
        const Point at{(i * 37 + frame * 2) % 240, (i * 53 + frame) % 176};
        const Pen pen{.ink = colour_number(1 + i % 7)};
        if constexpr (Spinning) {
            const Affine turned = Affine{}.rotated((i + frame) * 0.05, {8, 8});
            canvas.draw(sprite, turned.translated({1.0 * at.x, 1.0 * at.y}), pen);
        } else {
            canvas.draw(sprite, at, pen);
        }
    }
}

void room(Canvas& canvas, const Sprites& sprites, int frame) {
    for (int row = 0; row < 16; ++row) {
        for (int column = 0; column < 32; ++column) {
            const int tile = (column * 3 + row * 5) % 8;
            canvas.draw(sprites[tile], Point{column * 8, row * 8},
                        {.ink = colour_number(7 - tile), .paper = colour_number(tile % 3)});
        }
    }
    for (int i = 0; i < 96; ++i) {
        canvas.draw(sprites[(i + frame) % 96], Point{i % 32 * 8, 128 + i / 32 * 16},
                    {.ink = Colour::yellow, .paper = Colour::black});
    }
    movers<9, false>(canvas, sprites, frame);
}

void text(Canvas& canvas, const Sprites& sprites, int frame) {
    for (int i = 0; i < 768; ++i) {
        canvas.draw(sprites[(i + frame) % 96], Point{i % 32 * 8, i / 32 * 8},
                    {.ink = colour_number(1 + i % 7), .paper = Colour::black});
    }
}

constexpr Size small_window{640, 480}, full_hd{1920, 1080};

struct Scene {
    /// Null for an empty frame, which only clears the window and swaps: the cost of the driver alone.
    void (*draw)(Canvas&, const Sprites&, int frame) = nullptr;
    Size window = small_window;
    Scaling scaling = Scaling::whole;
    bool crt = false;
};

/// The median time of a whole frame. Saves frame 0 if there is a `picture`.
Seconds measure(const Scene& scene, Seconds duration, const char* picture) {
    Screen screen{{.title = "Inkmine display benchmark",
                   .window_size = scene.window,
                   .scaling = scene.scaling,
                   .crt = scene.crt,
                   .vsync = false}};
    if (screen.window().drawable_size() != scene.window) {
        fail("the desktop does not allow a window of {}×{} pixels", scene.window.width, scene.window.height);
    }
    screen.border().fill(Colour::red);
    const Sprites sprites = make_sprites();
    const auto render = [&](int frame) {
        while (screen.poll()) continue;
        if (scene.draw == nullptr) {
            gl::clear_window(scene.window);
            screen.window().swap();
            return;
        }
        screen.canvas().clear(Attribute::of(Colour::black, Colour::black));
        scene.draw(screen.canvas(), sprites, frame);
        screen.present();
    };

    render(0);  // This also compiles the shaders, so it is not timed.
    if (picture != nullptr) write_file(to_path(picture), encode_png(screen.screenshot()));

    std::vector<Seconds> times;
    for (const Stopwatch total; total.elapsed() < duration || times.size() < 3;) {
        const Stopwatch frame;
        render(static_cast<int>(times.size()) + 1);
        times.push_back(frame.elapsed());
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

}  // namespace

int main(int argc, char** argv) try {
    const std::map<std::string_view, Scene> scenes{
        {"empty", {}},
        {"room", {room}},
        {"text", {text}},
        {"swarm", {movers<10000, false>}},
        {"spin", {movers<1000, true>}},
        {"1080p-empty", {.window = full_hd}},
        {"1080p", {.draw = room, .window = full_hd}},
        {"1080p-fit", {.draw = room, .window = full_hd, .scaling = Scaling::fit}},
        {"1080p-crt", {.draw = room, .window = full_hd, .crt = true}},
        {"1080p-fit-crt", {.draw = room, .window = full_hd, .scaling = Scaling::fit, .crt = true}}};
    const auto scene = scenes.find(argc > 1 ? argv[1] : "");
    char* rest = nullptr;
    const Seconds duration{std::strtod(argc > 2 ? argv[2] : "2", &rest)};
    if (scene == scenes.end() || *rest != '\0' || argc > 4) {
        std::string names;
        for (const auto& each : scenes) names += fmt::format(" {}", each.first);
        fail("usage: display-bench SCENE [SECONDS] [PICTURE.png]\nscenes:{}", names);
    }
    const Seconds time = measure(scene->second, duration, argc > 3 ? argv[3] : nullptr);
    fmt::print("inkmine {} {:.3f}\n", scene->first, time.count() * 1000);
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
