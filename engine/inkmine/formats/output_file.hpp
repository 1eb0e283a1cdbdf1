#pragma once
// What a command may write over. A slip in an output's name must not cost anybody a file.

#include <filesystem>
#include <string_view>

namespace inkmine {

enum class OutputKind { png, gif, scr, recording, world };

/// Throws an Error unless a command may write a file of this kind at `path`. Call it before any long work.
///
/// A picture may replace one of its own kind, judged by the contents, since a command can make that again.
/// Any other file that holds something is replaced only with `force`.
void check_output(const std::filesystem::path& path, OutputKind kind, bool force);

/// Throws an Error if `output` is the command's own `input`, which not even --force replaces. The message
/// calls the input `what`, such as "the recording".
void protect_input(const std::filesystem::path& output, const std::filesystem::path& input,
                   std::string_view what);

}  // namespace inkmine
