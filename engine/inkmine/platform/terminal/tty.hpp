#pragma once
#include <inkmine/base/geometry.hpp>
#include <inkmine/platform/clock.hpp>

#include <string>
#include <string_view>

namespace inkmine::terminal {

/// Takes over the terminal on standard input and output: keys come at once and unseen, and there is a screen
/// of its own with no cursor. The terminal is put back on destruction, `exit` or a crash, and for as long as
/// Ctrl+Z has the program stopped. Keep one at a time.
class Tty {
public:
    /// Throws an Error if standard input or output is not a terminal.
    Tty();
    ~Tty();
    Tty(const Tty&) = delete;
    Tty& operator=(const Tty&) = delete;

    /// In characters.
    [[nodiscard]] Size size() const;
    /// Asks the terminal to show all the bytes at once.
    void write(std::string_view bytes);

    struct Arrival {
        std::string bytes;
        /// Ctrl+C, SIGTERM or the terminal closing. A program that has not ended by the second is killed.
        bool quit = false;
        bool resized = false;
        bool resumed = false;  ///< After being stopped. The screen is blank.
    };
    /// Sleeps until something arrives or the time is up. Seconds::max() is fine.
    [[nodiscard]] Arrival wait(Seconds timeout);

    /// Does what Ctrl+Z does, for a terminal that sends it as a key.
    void suspend();

private:
    struct State;
    [[nodiscard]] static State& state();
    static void on_signal(int signal);

    State& state_;
};

}  // namespace inkmine::terminal
