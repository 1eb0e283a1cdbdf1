#include <inkmine/system/session.hpp>

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace inkmine::os {
namespace {

constexpr std::array standard_streams{STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO};

/// An environment variable. One that is empty means the same as one that is not set.
std::string_view variable(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// A command typed in a terminal still belongs to it when all its streams are redirected.
bool has_terminal() {
    const int terminal = open("/dev/tty", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (terminal >= 0) close(terminal);
    return terminal >= 0 || std::ranges::any_of(standard_streams, isatty);
}

/// A script reads through a pipe, or a pair of nameless sockets. A desktop sends output to a file, to
/// /dev/null or to the system log, whose socket has a name.
bool is_read_by_script(int stream) {
    struct stat status {};
    if (fstat(stream, &status) != 0) return false;
    if (!S_ISSOCK(status.st_mode)) return S_ISFIFO(status.st_mode);
    sockaddr_un peer{};
    socklen_t size = sizeof peer;
    getpeername(stream, reinterpret_cast<sockaddr*>(&peer), &size);
    return peer.sun_family != AF_UNIX || peer.sun_path[0] == '\0';
}

}  // namespace

bool started_from_desktop() {
    const bool has_display = !variable("DISPLAY").empty() || !variable("WAYLAND_DISPLAY").empty();
    return has_display && variable("CI").empty() && !has_terminal() && !is_read_by_script(STDOUT_FILENO) &&
           !is_read_by_script(STDERR_FILENO);
}

void run_detached(const std::function<void()>& work) {
    if (fork() != 0) return;
    setsid();
    const int nowhere = open("/dev/null", O_RDWR);
    for (const int stream : standard_streams) dup2(nowhere, stream);
    closefrom(STDERR_FILENO + 1);
    try {
        work();
    } catch (...) {
        _exit(EXIT_FAILURE);
    }
    _exit(EXIT_SUCCESS);
}

std::filesystem::path data_folder(std::string_view program) {
    std::filesystem::path base = variable("XDG_DATA_HOME");
    if (base.empty()) {
        if (variable("HOME").empty()) return {};
        base = std::filesystem::path{variable("HOME")} / ".local/share";
    }
    // The XDG specification asks that any folders made on the way be private.
    std::filesystem::path folder;
    for (const std::filesystem::path& part : base / program) mkdir((folder /= part).c_str(), 0700);
    std::error_code ignored;
    return is_directory(folder, ignored) ? folder : std::filesystem::path{};
}

}  // namespace inkmine::os
