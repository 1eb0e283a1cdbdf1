#pragma once
// The options that `inkmine` shares with exported games and with programs that use the engine. The variables
// that they are bound to must outlive the parsing.

#include <inkmine/platform/options.hpp>

#include <functional>
#include <string>

namespace CLI {
class App;
}

namespace inkmine {

inline constexpr int exit_bad_input = 2;

/// Makes `--help` show each option's own words and no more. Call it before adding subcommands.
void use_plain_help(CLI::App& app);

/// --fit, --crt, --full-screen and --terminal.
void add_view_options(CLI::App& command, ViewOptions& view);
/// --scale and --border.
void add_picture_options(CLI::App& command, int& scale, BorderWidth& border);
/// All of those, --frame, -o and --force.
void add_run_options(CLI::App& command, RunOptions& options);

/// Parses a command line that takes only the view options, and calls `work` with them. Returns the exit code.
/// A bad command line is reported on standard error and, after a double-click, in a box called `error_title`.
[[nodiscard]] int with_view_options(int argc, char** argv, const std::string& description,
                                    std::string_view error_title,
                                    const std::function<void(const ViewOptions&)>& work);

/// Runs a command and returns its exit code. Throws an Error if anything that it printed could not be written
/// to standard output, as on a full disk.
[[nodiscard]] int with_checked_output(const std::function<int()>& command);

}  // namespace inkmine
