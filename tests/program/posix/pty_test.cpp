// A real program on a pseudo-terminal, under a tiny shell that does job control.

#include <inkmine/base/error.hpp>
#include <inkmine/platform/program.hpp>

#include "support/catch.hpp"

#include <poll.h>
#include <pty.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace inkmine::test {
namespace {

constexpr std::string_view own_screen = "\x1b[?1049h", end_of_frame = "\x1b[?2026l";
constexpr std::string_view red_paper = "\x1b[48;5;160m";

void draw(Frame& frame) {
    if (frame.key_pressed(Key::e)) fail("it went wrong");
    if (frame.key_pressed(Key::k)) std::abort();
    if (frame.held.has(Button::right)) frame.display.border().fill(Colour::red);
}

[[noreturn]] void be_the_program(bool piped) {
    setpgid(0, 0);
    std::signal(SIGTTOU, SIG_IGN);
    tcsetpgrp(STDIN_FILENO, getpid());
    for (const int signal : {SIGTTOU, SIGINT, SIGTERM, SIGABRT}) std::signal(signal, SIG_DFL);
    const rlimit none{};
    setrlimit(RLIMIT_CORE, &none);
    unsetenv("COLORTERM");
    if (std::array<int, 2> ends{}; piped && pipe(ends.data()) == 0) dup2(ends[1], STDOUT_FILENO);
    std::string name = "test", option = "--terminal";
    std::array arguments{name.data(), option.data()};
    _exit(run(2, arguments.data(), {"Test", draw}));
}

/// Says when the program stops or ends, and then keeps the terminal open until it is killed.
[[noreturn]] void be_the_shell(bool piped) {
    const pid_t job = fork();
    if (job == 0) be_the_program(piped);
    for (int status = 0; waitpid(job, &status, WUNTRACED) == job;) {
        const int code = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
        dprintf(STDOUT_FILENO, "[%s %d]", WIFSTOPPED(status) ? "stopped" : "ended", code);
    }
    pause();
    _exit(0);
}

class Pty {
public:
    explicit Pty(bool piped = false) {
        const winsize size{24, 80};
        shell_ = forkpty(&terminal_, nullptr, nullptr, &size);
        if (shell_ == 0) be_the_shell(piped);
        REQUIRE(shell_ > 0);
    }
    Pty(const Pty&) = delete;
    Pty& operator=(const Pty&) = delete;
    ~Pty() {
        kill(shell_, SIGKILL);
        waitpid(shell_, nullptr, 0);
        close(terminal_);
    }

    /// The output up to and including `text`.
    std::string await(std::string_view text) {
        while (unread_.find(text) == std::string::npos) {
            std::array<char, 4096> buffer{};
            pollfd watched{terminal_, POLLIN, 0};
            const ssize_t count =
                poll(&watched, 1, 20'000) == 1 ? read(terminal_, buffer.data(), buffer.size()) : 0;
            if (count <= 0) fail("the terminal never got \"{}\"", text);
            unread_.append(buffer.data(), count);
        }
        std::string output = unread_.substr(0, unread_.find(text) + text.size());
        unread_.erase(0, output.size());
        return output;
    }
    void type(std::string_view keys) const { REQUIRE(write(terminal_, keys.data(), keys.size()) > 0); }
    void send(int signal) const {
        const pid_t job = tcgetpgrp(terminal_);
        REQUIRE(job > 1);
        kill(job, signal);
    }
    void resize(const winsize& size) const { ioctl(terminal_, TIOCSWINSZ, &size); }

    [[nodiscard]] bool takes_lines() const {
        termios modes{};
        tcgetattr(terminal_, &modes);
        return (modes.c_lflag & ICANON) != 0 && (modes.c_lflag & ECHO) != 0 && (modes.c_iflag & ICRNL) != 0;
    }
    void check_restored_by(std::string_view text) {
        const std::string output = await(text);
        for (const char* undoing : {"[?1049l", "[?25h", "[?7h", "[?1003l", "[?1004l", "[<u", "[0m"})
            CHECK_THAT(output, says(undoing));
        CHECK(takes_lines());
    }

private:
    int terminal_ = -1;
    pid_t shell_ = 0;
    std::string unread_;
};

}  // namespace

TEST_CASE("The terminal is restored however the program ends") {
    Pty pty;
    pty.await(own_screen);
    pty.await(end_of_frame);
    CHECK_FALSE(pty.takes_lines());
    std::string_view last_words = "[ended 0]";
    SECTION("Escape") {
        pty.type("\x1b");
    }
    SECTION("Ctrl+C") {
        pty.type("\x03");
    }
    SECTION("Ctrl+C by the kitty protocol") {
        pty.type("\x1b[?15u\x1b[99;5u");
    }
    SECTION("SIGTERM") {
        pty.send(SIGTERM);
    }
    SECTION("An error, whose message must come afterwards") {
        pty.type("e");
        last_words = "it went wrong";
    }
    SECTION("A crash") {
        pty.type("k");
        last_words = "[ended 134]";
    }
    pty.check_restored_by(last_words);
}

TEST_CASE("Ctrl+Z restores the terminal until the program continues, and it is then redrawn") {
    Pty pty;
    pty.await(end_of_frame);
    pty.type(GENERATE("\x1a", "\x1b[122;5u"));
    pty.check_restored_by("[stopped");
    pty.send(SIGCONT);
    pty.await(own_screen);
    pty.await("\x1b[24;1H");
    CHECK_FALSE(pty.takes_lines());
}

TEST_CASE("A still picture sends nothing, keys reach the program, and a resized terminal is filled") {
    Pty pty;
    pty.await(end_of_frame);
    pty.type("\x1b[C");
    CHECK_THAT(pty.await(end_of_frame), says(std::string{red_paper}));
    pty.resize({40, 100});
    CHECK_THAT(pty.await(end_of_frame), says("\x1b[40;1H"));
}

TEST_CASE("A program ends when its terminal is closed") {
    // The program inherits the pipe's writing end, so the pipe hangs up when it ends.
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    Pty{}.await(end_of_frame);
    close(ends[1]);
    pollfd watched{ends[0], POLLIN, 0};
    CHECK(poll(&watched, 1, 20'000) == 1);
    close(ends[0]);
}

TEST_CASE("Output that is not a terminal is an error") {
    Pty pty{true};
    CHECK_THAT(pty.await("[ended 2]"), says("standard output is not one"));
    CHECK(pty.takes_lines());
}

}  // namespace inkmine::test
