// Attribute clash. A cell has one ink, so where balls overlap the last one drawn colours the others.
// The cell size changes every three seconds; press Left or Right to choose it yourself.

#include <inkmine/display/shapes.hpp>
#include <inkmine/display/text.hpp>
#include <inkmine/platform/program.hpp>

#include <cmath>

namespace inkmine::demos {
namespace {

struct Setting {
    CellSize cells;
    std::string_view name, remark;
};
constexpr std::array settings{Setting{CellSize::eight_by_eight, "8x8", "As on the Spectrum"},
                              Setting{CellSize::eight_by_two, "8x2", "Multicolour, by racing the beam"},
                              Setting{CellSize::eight_by_one, "8x1", "An ink for every byte"},
                              Setting{CellSize::one_by_one, "1x1", "No clash at all"}};

/// A sprite can be drawn rather than typed: this one is shaded with dithered circles.
Sprite make_ball() {
    Canvas canvas{{41, 41}};
    fill_circle(canvas, {20, 20}, 20, {.pattern = shade(0.25)});
    fill_circle(canvas, {18, 18}, 17, {.pattern = shade(0.5)});
    fill_circle(canvas, {15, 15}, 11);
    draw_circle(canvas, {20, 20}, 20);
    return canvas.pixels();
}

/// The border has a colour for each scanline. A tape begins with a steady tone, and then come its bits.
void draw_loading_stripes(Border& border, int frame) {
    const bool tone = frame % 300 < 100;
    unsigned noise = frame;
    for (int y = Border::first_line - (tone ? frame % 20 : 0); y < Border::first_line + Border::line_count;) {
        noise = noise * 1664525 + 1013904223;
        const int height = tone ? 10 : 3 << (noise >> 31);
        border.stripe(y, height, tone ? Colour::red : Colour::blue);
        border.stripe(y + height, height, tone ? Colour::cyan : Colour::yellow);
        y += 2 * height;
    }
}

void draw_captions(Canvas& canvas, int chosen) {
    const TextStyle centred{.font = proportional_font(), .align = Align::centre};
    print(canvas, "ATTRIBUTE CLASH", {128, 8}, {.ink = Colour::white, .bright = true},
          {.align = Align::centre});
    for (int i = 0; i < 4; ++i) {
        const Rect tab{40 + 48 * i, 160, 32, 16};
        canvas.colour(tab, i == chosen ? Tint::of(Colour::black, Colour::yellow, true)
                                       : Tint::of(Colour::white, Colour::blue));
        canvas.print(settings[i].name, tab.corner() + Point{4, 4});
    }
    print(canvas, settings[chosen].remark, {128, 180}, {.ink = Colour::cyan}, centred);
}

}  // namespace

Program clash() {
    auto draw = [ball = make_ball(), chosen = 0, by_hand = false](Frame& frame) mutable {
        if (frame.pressed.has(Button::left) || frame.pressed.has(Button::right)) {
            chosen = (chosen + (frame.pressed.has(Button::left) ? 3 : 1)) % 4;
            by_hand = true;
        }
        if (!by_hand) chosen = frame.number / 150 % 4;

        draw_loading_stripes(frame.display.border(), frame.number);
        frame.canvas.set_cell_size(settings[chosen].cells);
        frame.canvas.clear();
        for (int i = 0; i < 6; ++i) {
            const double turn = frame.seconds() * 0.7 + i * 0.36;
            const Point at{108 + static_cast<int>(92 * std::sin(turn - 0.9)),
                           67 + static_cast<int>(42 * std::sin(2 * turn - 1.8))};
            frame.canvas.draw(ball, at, {.ink = colour_number(2 + i), .bright = true});
        }
        draw_captions(frame.canvas, chosen);
    };
    return {"Clash", draw};
}

}  // namespace inkmine::demos
