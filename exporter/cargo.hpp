#pragma once
// An exported game is the runtime's file, then its cargo, then a footer that gives the cargo's size.

#include <filesystem>
#include <optional>
#include <string>

namespace inkmine::exporter {

struct Cargo {
    std::string world;     ///< The text of a world file.
    std::string receipts;  ///< One line that tells a later export which files this one wrote.
};

/// The bytes to put after the runtime's.
[[nodiscard]] std::string packed(const Cargo& cargo);

/// Nothing if the file is not an exported game, or cannot be read. Of other files it reads only the end.
[[nodiscard]] std::optional<Cargo> cargo_of(const std::filesystem::path& file);

}  // namespace inkmine::exporter
