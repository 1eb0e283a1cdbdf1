#pragma once
#include <chrono>
#include <string>
#include <string_view>

namespace inkmine::os {

/// Takes over the terminal on standard input and output: keys arrive at once and are not echoed, and the
/// program gets a blank screen with no cursor. The terminal is put back on destruction, `exit` or a crash,
/// and for as long as Ctrl+Z has the program stopped. Keep one at a time.
class Tty {
public:
    /// Standard input and output must be a terminal. Throws std::system_error if it cannot be taken over.
    Tty();
    ~Tty();
    Tty(const Tty&) = delete;
    Tty& operator=(const Tty&) = delete;

    struct Size {
        int columns = 0, rows = 0;
    };
    [[nodiscard]] Size size() const;
    /// Asks the terminal to show all the bytes at once.
    void write(std::string_view bytes);

    struct Input {
        std::string bytes;
        /// Ctrl+C, SIGTERM or the terminal closing. A second Ctrl+C or SIGTERM kills the program.
        bool quit = false;
        bool resized = false;
        bool resumed = false;  ///< After being stopped. The screen is blank.
    };
    /// Sleeps until something arrives or the time is up. Any timeout is fine, however long.
    [[nodiscard]] Input wait(std::chrono::duration<double> timeout);

    /// Does what Ctrl+Z does, for a terminal that sends it as a key.
    void suspend();

private:
    struct State;
    [[nodiscard]] static State& state();
    static void on_signal(int signal);

    State& state_;
};

}  // namespace inkmine::os
