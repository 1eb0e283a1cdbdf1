#include "app/program.hpp"

#include <inkmine/base/files.hpp>

#include "support/folders.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

namespace inkmine::test {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    for (std::size_t i = 0; i < strings.size(); ++i) pointers[i] = strings[i].data();
    return pointers;
}

bool redirect(int stream, const char* path, int flags) {
    return dup2(open(path, flags | O_CLOEXEC, 0600), stream) == stream;
}

}  // namespace

Outcome run_inkmine(std::vector<std::string> arguments, std::vector<std::string> environment) {
    return run_inkmine_under({.environment = std::move(environment)}, std::move(arguments));
}

Outcome run_inkmine_under(RunConditions conditions, std::vector<std::string> arguments) {
    const ScratchFolder folder;
    std::vector<std::string>& environment = conditions.environment;
    const auto out = conditions.output.empty() ? folder / "out" : to_path(conditions.output),
               err = folder / "err";
    arguments.insert(arguments.begin(), INKMINE_PROGRAM);
    // Little is inherited, so the program cannot reach the desktop or the settings of whoever runs the tests.
    environment.push_back("HOME=" + path_text(folder.path()));
    // Without this, libwayland complains on standard error when SDL looks for a display.
    environment.push_back("XDG_RUNTIME_DIR=" + path_text(folder.path()));
    for (const char* name : {"PATH", "LD_LIBRARY_PATH", "ASAN_OPTIONS", "LSAN_OPTIONS"}) {
        if (const char* value = std::getenv(name)) environment.push_back(std::string{name} + "=" + value);
    }
    const std::vector<char*> argv = pointers_to(arguments), envp = pointers_to(environment);

    const pid_t child = fork();
    if (child == 0) {
        alarm(120);
        for (const int signal : {SIGHUP, SIGINT}) std::signal(signal, SIG_DFL);
        if (redirect(STDIN_FILENO, "/dev/null", O_RDONLY) &&
            redirect(STDOUT_FILENO, out.c_str(), O_WRONLY | O_CREAT) &&
            redirect(STDERR_FILENO, err.c_str(), O_WRONLY | O_CREAT)) {
            execve(argv[0], argv.data(), envp.data());
        }
        _exit(127);
    }
    if (child > 0 && conditions.meanwhile) conditions.meanwhile(child);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        throw std::system_error{errno, std::generic_category(), "cannot run inkmine"};
    }
    constexpr std::size_t limit = std::size_t{256} << 20;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            conditions.output.empty() ? read_file(out, limit) : "", read_file(err, limit)};
}

}  // namespace inkmine::test
