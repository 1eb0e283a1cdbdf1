// A first program: a border, a sprite and some text. To make any demo a program of its own, add
//
//     int main(int argc, char** argv) { return inkmine::run(argc, argv, inkmine::demos::hello()); }

#include <inkmine/platform/program.hpp>

#include <cmath>

namespace inkmine::demos {

Program hello() {
    const Sprite gem = Sprite::from_art(
        {"..####..", ".#.####.", "#.######", "########", ".######.", "..####..", "...##...", "........"});

    // This is called 50 times a second.
    const auto draw = [gem](Frame& frame) {
        frame.display.border().fill(Colour::blue);
        frame.canvas.clear();
        frame.canvas.print("Hello, world!", {76, 92}, {.ink = Colour::yellow, .bright = true});
        for (int i = 0; i < 18; ++i) {
            const double angle = frame.seconds() + i * 0.349;
            const Point at{124 + static_cast<int>(96 * std::cos(angle)),
                           92 + static_cast<int>(64 * std::sin(angle))};
            frame.canvas.draw(gem, at, {.ink = colour_number(2 + i % 6), .bright = true});
        }
    };
    return {"Hello", draw};
}

}  // namespace inkmine::demos
