#include <inkmine/platform/program.hpp>

using namespace inkmine;

int main(int argc, char** argv) {
    Point at{108, 92};
    const auto draw = [&](Frame& frame) {
        if (frame.held.has(Button::left)) --at.x;
        if (frame.held.has(Button::right)) ++at.x;
        frame.display.border().fill(Colour::blue);
        frame.canvas.clear();
        frame.canvas.print("Hello", at, {.ink = Colour::yellow});
    };
    return run(argc, argv, {"Hello", draw});
}
