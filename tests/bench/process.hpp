#pragma once
// Times another program. Linux only.

#include <filesystem>
#include <string>
#include <vector>

namespace inkmine::bench {

struct Cost {
    double milliseconds = 0;  ///< From its start to its end.
    double megabytes = 0;     ///< The most that was resident.
};

struct Launch {
    std::vector<std::string> arguments;  ///< The first is the program's path.
    std::filesystem::path folder;        ///< Where it runs, and keeps its settings and caches.
    std::string preload;                 ///< A library for LD_PRELOAD.
    std::vector<int> good_statuses{0};
};

/// Runs it to its end and discards its output. Throws an Error, with its messages, if it fails.
[[nodiscard]] Cost cost_of(Launch launch);

}  // namespace inkmine::bench
