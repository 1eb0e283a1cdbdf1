#pragma once
#include "files/opening.hpp"

#include <variant>

namespace inkmine::menu {

/// Where a world can be loaded from: a sample's name, or a file.
struct WorldSource {
    std::variant<std::string_view, std::filesystem::path> location;

    /// Null for a sample.
    [[nodiscard]] const std::filesystem::path* file() const {
        return std::get_if<std::filesystem::path>(&location);
    }
    /// Imports a snapshot or a tape. Throws an Error that names the file.
    [[nodiscard]] Opened open() const;
    /// What its saved game and high score are kept under, however its path is written.
    [[nodiscard]] std::string origin() const;
};

}  // namespace inkmine::menu
