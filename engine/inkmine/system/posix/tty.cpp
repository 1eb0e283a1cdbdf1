#include <inkmine/system/tty.hpp>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace inkmine::os {
namespace {

// Asks for a screen of our own, no cursor, no wrapping, and reports of the focus and the mouse. The last two
// sequences turn on the kitty keyboard protocol and ask whether it is on. Terminals without it ignore them.
constexpr std::string_view entering =
    "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[?1003h\x1b[?1006h\x1b[>15u\x1b[?u";
// Our screen is cleared first, or tmux keeps part of it if it was resized.
constexpr std::string_view leaving =
    "\x1b[?2026l\x1b[<u\x1b[?1006l\x1b[?1003l\x1b[?1004l\x1b[0m\x1b[2J\x1b[?7h\x1b[?25h\x1b[?1049l";

constexpr std::array ending{SIGINT, SIGTERM, SIGHUP};
constexpr std::array noted{SIGWINCH, SIGTSTP, SIGCONT};
constexpr std::array fatal{SIGQUIT, SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL};

bool among(const auto& signals, int signal) {
    return std::ranges::find(signals, signal) != signals.end();
}

/// Gives up if the terminal has closed, which the next `wait` reports.
void write_all(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return;
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
}

std::string read_some(int descriptor) {
    std::array<char, 4096> buffer{};
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

}  // namespace

/// Static, because a signal handler cannot be passed an object. `leave` is safe to call there.
struct Tty::State {
    termios original{};
    std::array<int, 2> signal_pipe{};  ///< The handler writes each signal's number, which ends a `wait`.
    std::array<void (*)(int), NSIG> previous{};
    std::atomic<bool> entered = false, asked_to_end = false;

    ~State() { leave(); }

    void enter() {
        termios raw = original;
        raw.c_lflag &= ~(ICANON | ECHO | IEXTEN);
        raw.c_iflag &= ~(IXON | ICRNL);
        raw.c_cc[VMIN] = 1;
        raw.c_cc[VTIME] = 0;
        tcsetattr(STDIN_FILENO, TCSADRAIN, &raw);
        if (!entered.exchange(true)) write_all(entering);
    }
    void leave() {
        if (!entered.exchange(false)) return;
        write_all(leaving);
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &original);  // Flushed, so that no stray key reaches the shell.
    }
    static void for_each_signal(auto visit) {
        std::ranges::for_each(ending, visit);
        std::ranges::for_each(noted, visit);
        std::ranges::for_each(fatal, visit);
    }
};

Tty::State& Tty::state() {
    static State state;
    return state;
}

void Tty::on_signal(int signal) {
    State& shared = state();
    if (among(fatal, signal) ||
        (among(ending, signal) && signal != SIGHUP && shared.asked_to_end.exchange(true))) {
        shared.leave();
        std::signal(signal, SIG_DFL);
        std::raise(signal);
        return;
    }
    const int error = errno;
    const auto number = static_cast<char>(signal);
    [[maybe_unused]] const ssize_t count = ::write(shared.signal_pipe[1], &number, 1);
    errno = error;
}

Tty::Tty() : state_{state()} {
    if (tcgetattr(STDIN_FILENO, &state_.original) != 0 || pipe(state_.signal_pipe.data()) != 0)
        throw std::system_error{errno, std::generic_category(), "cannot use the terminal"};
    for (const int end : state_.signal_pipe) fcntl(end, F_SETFL, O_NONBLOCK);
    state_.asked_to_end = false;
    State::for_each_signal([this](int signal) { state_.previous[signal] = std::signal(signal, on_signal); });
    state_.enter();
}

Tty::~Tty() {
    state_.leave();
    State::for_each_signal([this](int signal) { std::signal(signal, state_.previous[signal]); });
    for (const int end : state_.signal_pipe) close(end);
}

Tty::Size Tty::size() const {
    winsize window{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    // A serial line does not know its size.
    if (window.ws_col == 0 || window.ws_row == 0) return {80, 24};
    return {window.ws_col, window.ws_row};
}

void Tty::write(std::string_view bytes) {
    if (!bytes.empty()) write_all("\x1b[?2026h" + std::string{bytes} + "\x1b[?2026l");
}

Tty::Input Tty::wait(std::chrono::duration<double> timeout) {
    using Seconds = std::chrono::duration<double>;
    const auto nap =
        std::chrono::ceil<std::chrono::milliseconds>(std::clamp(timeout, Seconds{}, Seconds{3600}));
    std::array watched{pollfd{STDIN_FILENO, POLLIN, 0}, pollfd{state_.signal_pipe[0], POLLIN, 0}};
    poll(watched.data(), watched.size(), static_cast<int>(nap.count()));

    Input input;
    if (watched[0].revents != 0) {
        input.bytes = read_some(STDIN_FILENO);
        input.quit = input.bytes.empty();
    }
    for (const char byte : read_some(state_.signal_pipe[0])) {
        const int signal = static_cast<unsigned char>(byte);
        if (signal == SIGTSTP) {
            state_.leave();
            std::signal(SIGTSTP, SIG_DFL);
            std::raise(SIGTSTP);
            std::signal(SIGTSTP, on_signal);
        }
        if (signal == SIGTSTP || signal == SIGCONT) {
            state_.enter();
            input.resumed = true;
        }
        input.quit = input.quit || among(ending, signal);
        input.resized = input.resized || signal == SIGWINCH;
    }
    return input;
}

void Tty::suspend() {
    state_.leave();  // First, because the shell takes over as soon as a script that started us stops.
    kill(0, SIGTSTP);
}

}  // namespace inkmine::os
