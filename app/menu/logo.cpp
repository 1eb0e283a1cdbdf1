#include "app/menu/logo.hpp"

#include "player/ui/paint.hpp"

namespace inkmine::menu {
namespace {

using player::fill_box;

constexpr int brick = 5, rail = 42;
// clang-format off
constexpr std::array<std::string_view, 5> letters{
    "####.##..##.##.##.##...##.####.##..##.####",
    ".##..###.##.####..###.###..##..###.##.##..",
    ".##..######.###...#######..##..######.###.",
    ".##..##.###.####..##.#.##..##..##.###.##..",
    "####.##..##.##.##.##...##.####.##..##.####"};
// clang-format on
constexpr int columns = letters[0].size(), brick_width = 6;
constexpr Point corner{(screen_size.width - columns * brick_width) / 2, 1};
constexpr std::array row_colours{Colour::red, Colour::yellow, Colour::green, Colour::cyan, Colour::magenta};

void draw_letters(Canvas& canvas, int frame) {
    const int glint = frame % 200 - 20;
    for (int row = 0; row < std::ssize(letters); ++row) {
        for (int column = 0; column < columns; ++column) {
            if (letters[row][column] != '#') continue;
            const Point at = corner + Point{column * brick_width, row * brick};
            const bool lit = std::abs(column + row - glint) <= 1;
            fill_box(canvas, {at.x + 2, at.y + 2, brick_width, brick}, Colour::blue);
            fill_box(canvas, {at.x, at.y, brick_width, brick}, Colour::black);
            fill_box(canvas, {at.x, at.y, brick_width - 1, brick - 1}, lit ? Colour::white : row_colours[row],
                     true);
            fill_box(canvas, {at.x, at.y, 2, 1}, Colour::white, true);
        }
    }
}

void draw_drips(Canvas& canvas, int frame) {
    constexpr int swelling = 40, top = corner.y + 5 * brick - 1;
    for (const int column : {1, 10, 15, 24, 31, 40}) {
        const int age = (frame + column * 53) % (150 + column);
        const int x = corner.x + column * brick_width + 2, falling = std::max(0, age - swelling);
        const int y = top + falling * falling / 12, length = std::min(3, 1 + age / 14);
        if (y + length <= rail) fill_box(canvas, {x, y, 2, length}, row_colours.back(), true);
    }
}

void draw_railway(Canvas& canvas, int frame) {
    static const Sprite load = Sprite::from_art({"....###..##.....", "..############.."});
    static const Sprite tub = Sprite::from_art(
        {"################", ".#.##.####.##.#.", ".##############.", "..############..", "..############.."});
    static const std::array wheels{Sprite::from_art({".##.", "#.##", "##.#", ".##."}),
                                   Sprite::from_art({".##.", "##.#", "#.##", ".##."})};
    fill_box(canvas, {0, rail, screen_size.width, 1}, Colour::white);
    for (int x = 2; x < screen_size.width; x += 8) fill_box(canvas, {x, rail + 1, 4, 1}, Colour::red);

    int x = (frame / 2 + 110) % (screen_size.width + 100) - 20;
    for (const Colour ink : {Colour::magenta, Colour::cyan, Colour::yellow}) {
        canvas.draw(load, {x, rail - 11}, Pen{.ink = ink, .bright = true});
        canvas.draw(tub, {x, rail - 9}, Pen{.ink = Colour::red, .bright = true});
        for (const int axle : {2, 10})
            canvas.draw(wheels[frame / 6 % 2], {x + axle, rail - 4}, Pen{.ink = Colour::white});
        if (ink != Colour::yellow) fill_box(canvas, {x - 4, rail - 5, 6, 1}, Colour::white);
        x -= 18;
    }
}

}  // namespace

void draw_logo(Canvas& canvas, Seconds age) {
    const int frame = static_cast<int>(static_cast<std::int64_t>(age.count() * 50) % 1'000'000);
    draw_letters(canvas, frame);
    draw_drips(canvas, frame);
    draw_railway(canvas, frame);
}

}  // namespace inkmine::menu
