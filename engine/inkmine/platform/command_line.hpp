#pragma once
// Options that `inkmine` shares with programs of their own. What they bind must outlive the parsing.

#include <inkmine/platform/options.hpp>

#include <functional>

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

/// Runs a command and returns its exit code. Throws an Error if anything that it printed could not be written
/// to standard output, as on a full disk.
[[nodiscard]] int with_checked_output(const std::function<int()>& command);

}  // namespace inkmine
