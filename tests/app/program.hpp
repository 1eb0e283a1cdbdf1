#pragma once
#include <functional>
#include <string>
#include <vector>

namespace inkmine::test {

struct Outcome {
    int status = 0;  ///< The exit code, or 128 plus the signal that ended the program.
    std::string out, err;
};

/// Runs the real program to its end, with no shell, no input and no display. `environment` adds variables,
/// each as "NAME=value". A program that hangs is ended after two minutes.
[[nodiscard]] Outcome run_inkmine(std::vector<std::string> arguments,
                                  std::vector<std::string> environment = {});

struct RunConditions {
    std::vector<std::string> environment;
    std::string output;  ///< A file to take standard output, which the Outcome then lacks.
    std::function<void(int process)> meanwhile;  ///< Called once the program has been started.
};
[[nodiscard]] Outcome run_inkmine_under(RunConditions conditions, std::vector<std::string> arguments);

}  // namespace inkmine::test
