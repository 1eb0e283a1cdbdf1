#pragma once
// The files of a game for each system. In each list, the one that plays comes last.

#include <inkmine/world/world.hpp>

#include "exporter/export.hpp"
#include "exporter/write_files.hpp"

namespace inkmine::exporter {

inline constexpr const char* read_me_name = "README.txt";
inline constexpr const char* page_name = "index.html";
inline constexpr std::size_t max_runtime_bytes = std::size_t{1} << 30;

/// What a game is made from.
struct GameParts {
    System system;
    const World& world;
    std::string world_text;
    std::filesystem::path source, runtime;
};

/// For Linux or Windows: the runtime with the world after it, a README and the licences. The two systems'
/// texts are the same, so that their games can share a folder.
[[nodiscard]] std::vector<ExportFile> program_files(const GameParts& parts);
/// The marks of such a program, or nothing if the file is not one.
[[nodiscard]] std::optional<std::string> marks_of_program(const std::filesystem::path& file);

/// The runtime's page with the world in it, and a zip of that.
[[nodiscard]] std::vector<ExportFile> page_files(const GameParts& parts);
/// The marks of such a page, or nothing if the file is not one or has been edited.
[[nodiscard]] std::optional<std::string> marks_of_page(const std::filesystem::path& file);

}  // namespace inkmine::exporter
