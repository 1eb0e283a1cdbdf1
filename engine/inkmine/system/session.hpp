#pragma once
// The user's desktop session: how the program was started, and where it keeps its files.

#include <filesystem>
#include <functional>
#include <string_view>

namespace inkmine::os {

/// Whether the program seems to have been started by a click: there is a display, but no terminal, and no
/// script is reading its output.
[[nodiscard]] bool started_from_desktop();

/// Runs `work` in a process of its own, which holds none of this one's files or pipes and may outlive it.
/// Does nothing if the system will not make a process. Windows cannot copy one, so there it runs in this one.
void run_detached(const std::function<void()>& work);

/// The user's folder for the files of the named program, which is made if need be. Empty if there can be
/// none.
[[nodiscard]] std::filesystem::path data_folder(std::string_view program);

}  // namespace inkmine::os
