// Scanline effects: every line slides by its own amount and has its own colours, while the overlay stays
// still. The bars and the level meters keep time with a tune, by reading its position.

#include <inkmine/display/shapes.hpp>
#include <inkmine/display/text.hpp>
#include <inkmine/platform/program.hpp>

#include <cmath>
#include <numbers>

namespace inkmine::demos {
namespace {

constexpr Rect panel{40, 16, 176, 88};

Score tune() {
    return {.tempo = 132,
            .steps_per_beat = 4,
            .melody = parse_voice("A4 - C5 E5 | A5 - - G5 | E5 - C5 - | D5 E5 - r |"
                                  "F5 - - E5 | C5 - A4 - | C5 - F5 - | E5 - D5 C5 |"
                                  "G4 - C5 E5 | G5 - - F5 | E5 - C5 - | E5 G5 - r |"
                                  "D5 - - B4 | G4 - B4 - | D5 - G5 - | F5 E5 D5 B4 |"
                                  "A4 - C5 E5 | A5 - - B5 | C6 - B5 - | A5 E5 - r |"
                                  "A5 - - G5 | F5 - C5 - | F5 - A5 - | G5 - F5 E5 |"
                                  "D5 - F5 A5 | F5 - D5 - | E5 - G#5 B5 | G#5 - E5 - |"
                                  "A5 - E5 - | C5 - E5 - | A4 - - - | r r E4 G#4"),
            .bass = parse_voice("A2 - A3 r | A2 - A3 r | A2 - A3 r | G2 - G3 r |"
                                "F2 - F3 r | F2 - F3 r | F2 - F3 r | A2 - B2 r |"
                                "C3 - C4 r | C3 - C4 r | C3 - C4 r | A2 - A3 r |"
                                "G2 - G3 r | G2 - G3 r | G2 - G3 r | G#2 - G#3 r |"
                                "A2 - A3 r | A2 - A3 r | A2 - A3 r | G2 - G3 r |"
                                "F2 - F3 r | F2 - F3 r | F2 - F3 r | E2 - E3 r |"
                                "D2 - D3 r | D2 - D3 r | E2 - E3 r | E2 - E3 r |"
                                "A2 - A3 r | E2 - E3 r | A2 - - - | r r E2 r")};
}

/// 1 on the beat, falling to 0 before the next.
double pulse(TunePosition tune) {
    return std::pow(1 - tune.within_beat(), 2);
}

int wave(double angle, int reach) {
    return static_cast<int>(std::lround(reach * std::sin(angle)));
}

/// Goes from 0 to `length` and back, for ever.
int bounce(int distance, int length) {
    return length - std::abs(distance % (2 * length) - length);
}

Rgb dimmed(Rgb colour, double level) {
    const auto dim = [level](std::uint8_t channel) { return static_cast<std::uint8_t>(channel * level); };
    return {dim(colour.red), dim(colour.green), dim(colour.blue)};
}

/// The picture is drawn straight. Only the scanlines bend it.
void draw_picture(Canvas& canvas, const Sprite& message, int number) {
    canvas.clear(Attribute::of(Colour::blue, Colour::black));
    for (int y = 0; y < 192; y += 16) {
        for (int x = y % 32; x < 256; x += 32) canvas.fill({x, y, 16, 16});
    }
    canvas.fill({0, 128, 256, 48}, {.ink = Colour::yellow, .mode = Mode::mask});
    const int left = 16 - number * 2 % (message.width() * 4);
    for (const int x : {left, left + message.width() * 4}) {
        canvas.draw(message, Affine{}.scaled({4, 4}).translated({1.0 * x, 136}));
    }
}

void bend_and_colour(Scanlines& lines, double time, TunePosition tune) {
    for (int y = -48; y < 240; ++y) {
        const bool in_message = y >= 128 && y < 176;
        lines.set_offset(y, in_message ? wave(y / 9.0 + time * 4, 2 + static_cast<int>(5 * pulse(tune)))
                                       : wave(y / 17.0 + time * 2, 14) + wave(y / 41.0 - time, 20));
        lines.set_colour(y, Colour::black, {8, 4, 28});
        lines.set_colour(y, Colour::blue,
                         {static_cast<std::uint8_t>(50 + wave(y / 50.0 + time, 30)), 24, 120});
        if (in_message)
            lines.set_colour(y, Colour::yellow,
                             {255, static_cast<std::uint8_t>(255 - (y - 128) * 3),
                              static_cast<std::uint8_t>(235 - (y - 128) * 5)});
    }
    // Copper bars are only a change to what black and blue look like, so they run on through the border.
    constexpr std::array<Rgb, 5> bars{
        {{170, 70, 255}, {40, 170, 255}, {50, 230, 110}, {255, 190, 40}, {255, 60, 70}}};
    for (std::size_t bar = 0; bar < bars.size(); ++bar) {
        const int middle = 52 + wave(tune.beats * std::numbers::pi / 4 + 0.33 * static_cast<double>(bar), 66);
        for (int y = -7; y <= 7; ++y) {
            const double level = std::cos(y / 5.5) * (0.8 + 0.2 * pulse(tune));
            lines.set_colour(middle + y, Colour::black, dimmed(bars[bar], level));
            lines.set_colour(middle + y, Colour::blue, dimmed(bars[bar], level * 0.75));
        }
    }
}

void draw_overlay(Layer& overlay) {
    // Paper makes cells of the overlay solid. These posts hide the edges, where the lines wrap round.
    for (const int x : {0, 248}) {
        overlay.fill({x, 128, 8, 48},
                     {.ink = Colour::white, .paper = Colour::red, .pattern = {0x1E3C78F0E1C3870F}});
    }
    overlay.fill(panel, {.ink = Colour::cyan, .paper = Colour::black, .bright = true});
    overlay.fill({panel.x + 2, panel.y + 2, panel.width - 4, panel.height - 4}, {.mode = Mode::mask});
    overlay.draw(text_sprite("OVERLAY"), Affine{}.scaled({2, 3}).translated({72, 28}),
                 {.ink = Colour::white});
    print(overlay, "Every line behind me moves, but I keep still. Mind the hole!", {48, 62},
          {.ink = Colour::cyan},
          {.font = proportional_font(), .width = 160, .align = Align::centre, .line_spacing = 2});
}

/// A row of bars, one for each pitch. Each jumps when its note is struck, and sinks over the next beat.
void draw_meters(Layer& overlay, const Score& score, TunePosition tune) {
    constexpr int lowest = 30, foot = 192, height = 15;
    overlay.fill({0, foot - 16, 256, 16},
                 {.ink = Colour::green, .paper = Colour::black, .bright = true, .mode = Mode::mask});
    for (int x = 0; x < 256; x += 4) overlay.fill({x, foot - 1, 3, 1});
    for (const Voice* voice : {&score.melody, &score.bass}) {
        for (const Note& note : voice->notes) {
            const double age = (tune.step - note.start) / score.steps_per_beat;
            const int bar = age < 0 ? 0 : static_cast<int>(height * (1 - age / 1.5));
            if (bar > 0) overlay.fill({(note.pitch - lowest) * 4, foot - bar, 3, bar});
        }
    }
}

/// The hole bounces on every second beat.
void cut_hole(Canvas& holes, int number, TunePosition tune) {
    constexpr int radius = 22;
    constexpr int margin = radius + 4;
    const Point centre{panel.x + margin + bounce(number, panel.width - 2 * margin),
                       panel.bottom() - margin -
                           std::abs(wave(tune.beats * std::numbers::pi / 2, panel.height - 2 * margin))};
    holes.clear();
    fill_circle(holes, centre, radius);
}

}  // namespace

Program scroller() {
    const Sprite message =
        text_sprite("Hello from Inkmine! One offset and one palette for each line make all these waves ... ",
                    {.font = proportional_font()});

    const auto draw = [message, score = tune()](Frame& frame) {
        if (frame.number == 0) draw_overlay(frame.display.overlay());
        draw_picture(frame.canvas, message, frame.number);
        bend_and_colour(frame.display.scanlines(), frame.seconds(), frame.tune);
        draw_meters(frame.display.overlay(), score, frame.tune);
        cut_hole(frame.display.holes(), frame.number, frame.tune);
    };
    return {.title = "Scroller", .draw = draw, .tune = tune()};
}

}  // namespace inkmine::demos
