#pragma once
// Options that `inkmine` shares with programs of their own. What they bind must outlive the parsing.

#include <inkmine/platform/options.hpp>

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
/// All of those, --frame and -o.
void add_run_options(CLI::App& command, RunOptions& options);

}  // namespace inkmine
