#include "process.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/platform/clock.hpp>

#include <fcntl.h>
#include <fmt/format.h>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

namespace inkmine::bench {
namespace {

[[noreturn]] void become(Launch& launch) {
    std::vector<char*> argv(launch.arguments.size() + 1);
    std::ranges::transform(launch.arguments, argv.begin(), [](std::string& text) { return text.data(); });
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        setenv(name, launch.folder.c_str(), 1);
    setenv("LD_PRELOAD", launch.preload.c_str(), 1);
    alarm(120);
    if (chdir(launch.folder.c_str()) == 0 && dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO) >= 0 &&
        dup2(creat("messages", 0600), STDERR_FILENO) >= 0)
        execv(argv[0], argv.data());
    _exit(127);
}

}  // namespace

Cost cost_of(Launch launch) {
    malloc_trim(0);  // A child's peak memory starts at its parent's resident size.
    const Stopwatch time;
    const pid_t child = fork();
    if (child == 0) become(launch);
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) fail("cannot run {}", launch.arguments[0]);
    const Cost cost{time.elapsed().count() * 1000, static_cast<double>(usage.ru_maxrss) / 1024};
    if (!WIFEXITED(status) || std::ranges::count(launch.good_statuses, WEXITSTATUS(status)) == 0) {
        fail("{} failed: {}", fmt::join(launch.arguments, " "),
             read_file(launch.folder / "messages", 1 << 20));
    }
    return cost;
}

}  // namespace inkmine::bench
