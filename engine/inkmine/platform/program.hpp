#pragma once
// The quickest way to a picture on the screen. This is a whole program:
//
//     #include <inkmine/platform/program.hpp>
//     using namespace inkmine;
//
//     int main(int argc, char** argv) {
//         return run(argc, argv, {"Hello", [](Frame& frame) {
//             frame.canvas.clear();
//             frame.canvas.print("Hello", {frame.number % 256, 92}, {.ink = Colour::yellow});
//         }});
//     }

#include <inkmine/display/display.hpp>
#include <inkmine/platform/controls.hpp>
#include <inkmine/platform/options.hpp>
#include <inkmine/sound/score.hpp>

#include <algorithm>
#include <functional>
#include <span>
#include <string>

namespace inkmine {

/// What a program is given for each frame: somewhere to draw, the time and the input.
struct Frame {
    Display& display;  ///< It keeps its contents from one frame to the next.
    Canvas& canvas;    ///< The display's own.

    int number = 0;  ///< From 0. None is skipped, however slow the machine.
    Seconds time{};  ///< `number` divided by the program's rate, so frame N is the same on every run.
    /// The place in the program's tune that is being heard. Where there is no sound, as for a picture of one
    /// frame, it is worked out from `time`.
    TunePosition tune;

    Buttons held;               ///< Those that are down, or were tapped since the last frame.
    Buttons pressed;            ///< Those that went down since the last frame.
    std::span<const Key> keys;  ///< Likewise, for every key on the keyboard.

    std::optional<Point> pointer;  ///< The canvas pixel under the mouse, if it is over the canvas.
    bool pointer_held = false;     ///< The left button is down.
    bool clicked = false;          ///< The left button went down since the last frame.

    bool quit = false;  ///< Set it to make this frame the last.

    /// `time` as a number, for sines and speeds.
    [[nodiscard]] double seconds() const { return time.count(); }
    [[nodiscard]] bool key_pressed(Key key) const { return std::ranges::find(keys, key) != keys.end(); }
};

/// A game or a demo. It keeps its state in what `draw` captures.
struct Program {
    std::string title = "Inkmine";
    /// Moves things on by one frame, and draws them.
    std::function<void(Frame&)> draw;
    double rate = 50;          ///< Frames a second, whatever the monitor's rate.
    bool escape_quits = true;  ///< Otherwise Escape is only Button::back.
    Score tune;                ///< Played from the first frame, over and over.
};

/// Runs a program as its command line asks, and returns its exit code. With no arguments it opens a window;
/// `--terminal` shows it in the terminal, and `--frame N -o F.png` writes one frame. An exception is reported
/// on standard error, and after a double-click in a message box too, and gives 2. F12 saves a screenshot, and
/// F11 starts and stops a GIF.
int run(int argc, char** argv, const Program& program) noexcept;

/// The same without a command line. It returns when the program ends, and throws an Error if it cannot run.
void run(const Program& program, const RunOptions& options = {});

}  // namespace inkmine
