// A program whose state is in `main`, as a desktop program's may be. Each press of Jump changes the border
// to the next colour, and the third ends it.

#include <inkmine/platform/program.hpp>

#include <vector>

int main(int argc, char** argv) {
    using namespace inkmine;
    std::vector colours{Colour::green, Colour::red, Colour::blue};
    const auto draw = [&colours](Frame& frame) {
        if (frame.pressed.has(Button::jump)) colours.pop_back();
        frame.quit = colours.empty();
        if (!frame.quit) frame.display.border().fill(colours.back());
    };
    return run(argc, argv, {"Counter", draw});
}
