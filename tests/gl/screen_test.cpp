#include <inkmine/platform/screen.hpp>

#include "gl/pictures.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"

#include <SDL.h>

#include <cmath>
#include <cstdlib>

using namespace inkmine;
using namespace inkmine::test;

namespace {

Image reference(Screen& screen, FlashPhase phase = FlashPhase::normal) {
    return with_border(to_image(screen.canvas(), phase, screen.palette()), screen.border(), screen.palette());
}

/// What the scaler draws for `frame` in a window `box.area` large.
Image scaled(const Image& frame, const Letterbox& box) {
    const Window window{{.size = box.area, .hidden = true}};
    gl::Target target{gl::Format::colour, frame.size};
    target.upload(frame.pixels);
    gl::Scaler{}.draw(target, box);
    return gl::read_window(box.area);
}

/// Sends a key through SDL, and returns what the screen makes of it.
Event send_key(Screen& screen, Uint32 type, Uint16 modifiers, bool repeat = false) {
    while (screen.poll()) continue;
    SDL_Event raw{};
    raw.key = {.type = type, .repeat = repeat, .keysym = {SDL_SCANCODE_RETURN, SDLK_RETURN, modifiers}};
    SDL_PushEvent(&raw);
    return screen.poll().value();
}

}  // namespace

TEST_CASE("The window shows the picture in a border of any width, with a colour for each scanline") {
    const Size size = GENERATE(Size{640, 480}, Size{811, 603}, Size{400, 1001});
    Screen screen{{.window_size = size, .hidden = true}};
    screen.palette() = odd_palette();
    scribble(screen.canvas(), 1);
    Random random{3};
    for (const bool striped : {false, true}) {
        for (int y = 0; y < Border::line_count; ++y) {
            screen.border().stripe(Border::first_line + y, 1,
                                   colour_number(striped ? random.between(0, 7) : 2));
        }
        for (const auto width :
             {BorderWidth::none, BorderWidth::narrow, BorderWidth::standard, BorderWidth::full}) {
            CAPTURE(size.width, width, striped);
            screen.border().set_width(width);
            const Image frame = reference(screen, FlashPhase::swapped);
            const Image large =
                enlarged(frame, std::min(size.width / frame.size.width, size.height / frame.size.height));
            Image wanted{size};
            paste(wanted, large,
                  {(size.width - large.size.width) / 2, (size.height - large.size.height) / 2});
            CHECK(difference(screen.screenshot(FlashPhase::swapped), wanted) == "none");
        }
    }
}

TEST_CASE("Whole-number scaling stays exact in a very large window") {
    Screen screen{{.window_size = Size{2240, 1680}, .hidden = true}};
    scribble(screen.canvas(), 4);
    CHECK(difference(screen.screenshot(), enlarged(reference(screen), 7)) == "none");
}

TEST_CASE("Fitted pixels are even and sharp") {
    const Size area = GENERATE(Size{480, 360}, Size{733, 600}, Size{1440, 1080});
    const bool across = GENERATE(true, false);
    CAPTURE(area.width, across);
    Image stripes{{320, 240}};
    for (int y = 0; y < 240; ++y) {
        for (int x = 0; x < 320; ++x) stripes.at({x, y}).green = (across ? x : y) % 4 == 1 ? 255 : 0;
    }
    const auto box = Letterbox::of(stripes.size, area, Scaling::fit);
    const Image shown = scaled(stripes, box);

    // Every stripe gives the same amount of light, and has at most one mixed pixel on each side.
    const int length = across ? box.viewport.width : box.viewport.height, count = across ? 80 : 60;
    std::vector<int> light(count), mixed(count);
    for (int step = 0; step < length; ++step) {
        const int level = shown.at(box.viewport.corner() + (across ? Point{step, 9} : Point{9, step})).green;
        light[step * count / length] += level;
        mixed[step * count / length] += level > 0 && level < 255 ? 1 : 0;
    }
    for (int stripe = 0; stripe < count; ++stripe) {
        REQUIRE(light[stripe] == Approx(255.0 * length / count / 4).margin(4));
        REQUIRE(mixed[stripe] <= 2);
    }
}

TEST_CASE("Each fitted pixel is the mean of the part of the frame that it covers") {
    const Size area = GENERATE(Size{500, 400}, Size{641, 700}, Size{1001, 777}, Size{1440, 1080});
    CAPTURE(area.width);
    Canvas canvas{{320, 240}};
    scribble(canvas, 5);
    const Image frame = to_image(canvas, FlashPhase::normal, odd_palette());
    const auto box = Letterbox::of(frame.size, area, Scaling::fit);
    const Image shown = scaled(frame, box);

    // Along one axis: the first frame pixel under a screen pixel, and how much of the screen pixel it covers.
    const auto under = [](int pixel, int screen_pixels, int frame_pixels) {
        const int first = pixel * frame_pixels / screen_pixels;
        return std::pair{first, std::min(1.0, (first + 1.0) * screen_pixels / frame_pixels - pixel)};
    };
    double worst_mixed = 0, worst_unmixed = 0;
    for (int y = 0; y < box.viewport.height; ++y) {
        const auto [row, upper] = under(y, box.viewport.height, 240);
        for (int x = y % 7; x < box.viewport.width; x += 7) {
            const auto [column, left] = under(x, box.viewport.width, 320);
            const auto mean = [&, column = column, left = left](int line) {
                return std::lerp(frame.at({std::min(column + 1, 319), line}).red,
                                 frame.at({column, line}).red, left);
            };
            const double wanted = std::lerp(mean(std::min(row + 1, 239)), mean(row), upper);
            double& worst = left == 1 && upper == 1 ? worst_unmixed : worst_mixed;
            worst = std::max(worst, std::abs(shown.at(box.viewport.corner() + Point{x, y}).red - wanted));
        }
    }
    CHECK(worst_unmixed == 0);
    CHECK(worst_mixed <= 3);  // Drivers filter with 8-bit weights, and round along each axis.
}

TEST_CASE("A plain border has exactly the colour asked for, and the bars are black") {
    const Window window{{.size = {8, 4}, .hidden = true}};
    const gl::Target frame{gl::Format::colour};
    gl::Scaler scaler;
    for (int level = 0; level < 256; ++level) {
        const Rgb border{static_cast<std::uint8_t>(level), static_cast<std::uint8_t>(255 - level), 7};
        scaler.draw_framed(frame, Letterbox::of(frame.size(), {8, 4}, Scaling::whole), {1, 0, 6, 4}, border);
        const Image shown = gl::read_window({8, 4});
        REQUIRE(shown.at({1, 0}) == border);
        REQUIRE(shown.at({0, 0}) == Rgb{});
    }
}

TEST_CASE("The pointer lands on the pixel drawn under it, also at 150% and on HiDPI") {
    const double density = GENERATE(1.0, 1.5, 2.0);
    const Scaling scaling = GENERATE(Scaling::whole, Scaling::fit);
    CAPTURE(density, scaling);
    const Size window{502, 360};
    const auto on_screen = [&](double position) { return static_cast<int>(position * density); };
    // Red tells the column and green the row, far enough apart that a mix is nearer to the larger share.
    Image frame{{320, 240}};
    const auto level = [](int position) { return static_cast<std::uint8_t>(position % 2 * 255); };
    for (int y = 0; y < 240; ++y) {
        for (int x = 0; x < 320; ++x) frame.at({x, y}) = {level(x), level(y), 255};
    }
    const auto box = Letterbox::of(frame.size, {on_screen(window.width), on_screen(window.height)}, scaling);
    const Image shown = scaled(frame, box);

    int misses = 0;
    for (int y = 0; y < window.height; ++y) {
        for (int x = 0; x < window.width; ++x) {
            const Rgb seen = shown.at({on_screen(x + 0.5), on_screen(y + 0.5)});
            const Point pixel = box.pixel_under({x, y}, window);
            const Rgb wanted = Rect::at({}, frame.size).contains(pixel) ? frame.at(pixel) : Rgb{};
            const bool hit = seen.blue == wanted.blue && std::abs(seen.red - wanted.red) <= 130 &&
                             std::abs(seen.green - wanted.green) <= 130;
            misses += hit ? 0 : 1;
        }
    }
    CHECK(misses == 0);
}

TEST_CASE("Pointer positions count from the canvas, not the border") {
    const Screen screen{{.window_size = Size{700, 480}, .hidden = true}};
    CHECK(screen.pixel_at({94, 48}) == Point{0, 0});
    CHECK(screen.pixel_at({93, 47}) == Point{-1, -1});
    CHECK(screen.pixel_at({605, 431}) == Point{255, 191});
    CHECK_FALSE(screen.pointer());
}

TEST_CASE("The CRT look is off by default, and adds scanlines without changing colours") {
    Screen screen{{.window_size = Size{1280, 960}, .hidden = true}};
    screen.canvas().clear(Attribute::of(Colour::black, Colour::green));
    const Image plain = screen.screenshot();
    CHECK(plain.at({640, 481}) == plain.at({640, 483}));

    screen.set_crt(true);
    const Image crt = screen.screenshot();
    const Rgb beam = crt.at({640, 481}), gap = crt.at({640, 483});
    CHECK(beam.green == Approx(215).margin(40));
    CHECK(gap.green < beam.green * 3 / 4);
    CHECK(beam.red + beam.blue == 0);
}

TEST_CASE("The CRT look's glow surrounds a lone dot, and ends within three pixels") {
    Screen screen{{.window_size = Size{1280, 960}, .crt = true, .hidden = true}};
    screen.canvas().clear(Attribute::of(Colour::red, Colour::black));
    const Point dot{100, 80};
    screen.canvas().pixels().set_pixel(dot, true);
    const Image crt = screen.screenshot();
    const auto near_dot = [&](Point offset) {
        const Point pixel = screen.border().margin() + dot + offset;
        return crt.at({pixel.x * 4 + 2, pixel.y * 4 + 1});
    };
    CHECK(near_dot({}).red == Approx(215).margin(40));
    CHECK(near_dot({}).green + near_dot({}).blue == 0);
    for (const Point side : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
        CAPTURE(side.x, side.y);
        CHECK(near_dot(side).red > 0);
        CHECK(near_dot(side).red < 100);
        CHECK(near_dot({side.x * 3, side.y * 3}) == Rgb{});
    }
}

TEST_CASE("Alt+Enter toggles full screen and is never seen as Enter") {
    Screen screen{{.hidden = true}};
    CHECK(std::holds_alternative<RedrawNeeded>(send_key(screen, SDL_KEYDOWN, KMOD_LALT)));
    CHECK(screen.window().full_screen());
    CHECK(std::holds_alternative<RedrawNeeded>(send_key(screen, SDL_KEYDOWN, KMOD_LALT, true)));
    CHECK(std::holds_alternative<RedrawNeeded>(send_key(screen, SDL_KEYDOWN, KMOD_NONE, true)));
    CHECK(std::holds_alternative<RedrawNeeded>(send_key(screen, SDL_KEYUP, KMOD_NONE)));
    CHECK(std::holds_alternative<KeyDown>(send_key(screen, SDL_KEYDOWN, KMOD_NONE)));
    CHECK(std::holds_alternative<KeyUp>(send_key(screen, SDL_KEYUP, KMOD_LALT)));
    CHECK(screen.window().full_screen());
    send_key(screen, SDL_KEYDOWN, KMOD_RALT);
    CHECK_FALSE(screen.window().full_screen());
}

TEST_CASE("A driver without OpenGL is named as the cause") {
    const Environment driver{"SDL_VIDEODRIVER", "dummy"};
    CHECK_THROWS_WITH(Window{}, says("OpenGL 3.3"));
}
