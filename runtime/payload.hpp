#pragma once
// An exported game is the runtime's file, then its payload, then a footer that gives the payload's size.

#include <filesystem>
#include <optional>
#include <string>

namespace inkmine::runtime {

struct Payload {
    std::string world;      ///< The text of a world file.
    std::string checksums;  ///< One line, by which a later export knows the files that this one wrote.
};

/// The bytes to put after the runtime's.
[[nodiscard]] std::string packed(const Payload& payload);

/// Nothing if the file is not an exported game, or cannot be read. Of other files it reads only the end.
[[nodiscard]] std::optional<Payload> payload_of(const std::filesystem::path& file);

}  // namespace inkmine::runtime
