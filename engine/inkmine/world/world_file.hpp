#pragma once
#include <inkmine/world/world.hpp>

#include <filesystem>

namespace inkmine {

inline constexpr int world_format_version = 1;
inline constexpr std::size_t max_world_bytes = std::size_t{64} << 20;
inline constexpr std::string_view world_extension = ".world.json";

/// Reads a world file's text. Throws an Error with the place and the cause if it is not one. A world that
/// is well formed but unfinished is accepted: see `find_problems`.
[[nodiscard]] World parse_world(std::string_view text);

/// The text of a world's file. Parsing it gives the same world.
[[nodiscard]] std::string world_text(const World& world);

/// As `parse_world`, with the file's name in any error.
[[nodiscard]] World load_world(const std::filesystem::path& path);

/// Saves atomically. Throws an Error, and leaves any old file whole, if it cannot.
void save_world(const World& world, const std::filesystem::path& path);

/// The JSON Schema of the file.
[[nodiscard]] std::string world_schema();

}  // namespace inkmine
