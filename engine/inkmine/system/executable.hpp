#pragma once
#include <filesystem>

namespace inkmine::os {

/// The running program's file, however it was started, with links followed. Throws std::system_error if the
/// system will not say.
[[nodiscard]] std::filesystem::path own_executable();

}  // namespace inkmine::os
