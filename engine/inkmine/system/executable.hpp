#pragma once
#include <filesystem>
#include <string_view>

namespace inkmine::os {

/// The running program's file, however it was started, with links followed. Throws std::system_error if the
/// system will not say.
[[nodiscard]] std::filesystem::path own_executable();

/// Whether the bytes are a program in this system's format that has not been cut short.
[[nodiscard]] bool is_whole_program(std::string_view bytes);

}  // namespace inkmine::os
