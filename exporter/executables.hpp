#pragma once
// The little that the exporter knows of Linux's and Windows' programs, on whichever system it runs.

#include <inkmine/world/world.hpp>

namespace inkmine::exporter {

/// Whether the bytes are a 64-bit program for that system, and have not been cut short.
[[nodiscard]] bool is_whole_linux_program(std::string_view bytes);
[[nodiscard]] bool is_whole_windows_program(std::string_view bytes);

/// Writes a world's name and icon over those in the Windows runtime. Returns false if it has none.
[[nodiscard]] bool label_windows_program(std::string& program, const World& world);

}  // namespace inkmine::exporter
