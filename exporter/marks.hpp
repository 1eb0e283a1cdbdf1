#pragma once
// An exported game holds a line of marks, each a short checksum. By them a later export knows which files
// were written with that game, and whether it is a version of the same world. They give no name or path away.

#include <inkmine/world/world.hpp>

#include <filesystem>

namespace inkmine::exporter {

/// Marks a file's name and, if they are given, its contents.
[[nodiscard]] std::string file_mark(std::string_view name, std::string_view contents = {});
/// Marks where the world's file is. Empty if it has none.
[[nodiscard]] std::string source_mark(const std::filesystem::path& source);
/// Marks the world's name with its author, and the names of its first rooms.
[[nodiscard]] std::string world_marks(const World& world);

/// An empty mark is never found.
[[nodiscard]] bool has_mark(std::string_view marks, std::string_view mark);

/// Whether the marks are of an earlier version of `world`. An author may change a world's name, its file or
/// its rooms, and two worlds may share any one of those, so two of the three must agree.
[[nodiscard]] bool marks_version_of(std::string_view marks, const World& world,
                                    const std::filesystem::path& source);

}  // namespace inkmine::exporter
