#pragma once
// The ways a world comes into the editor.

#include <inkmine/world/world.hpp>

#include "files/file_watch.hpp"

namespace inkmine {

/// The file that a document came from.
struct Origin {
    std::filesystem::path path;  ///< Absolute, or empty if the world has no file.
    Fingerprint version{};       ///< What that file held when it was read or last saved.
};

/// A world that is ready to become the document.
struct Opened {
    World world;
    Origin origin;
    bool unsaved = false;                 ///< The world is in no file yet, so closing it would lose it.
    std::filesystem::path imported_from;  ///< Must never be saved over.
    std::vector<std::string> report;      ///< The importer's notes.
};

[[nodiscard]] std::vector<std::string> world_extensions();
/// Of the snapshots and tapes that can be imported.
[[nodiscard]] std::vector<std::string> game_extensions();
/// Both of those.
[[nodiscard]] std::vector<std::string> openable_extensions();

/// Imports a snapshot or a tape, and reads anything else as a world. These throw an Error that names the
/// file.
[[nodiscard]] Opened open_file(const std::filesystem::path& path);
[[nodiscard]] Opened open_import(const std::filesystem::path& path);

/// `world`, to be saved in `path`, if that is not empty.
[[nodiscard]] Opened opened_as(World world, const std::filesystem::path& path = {});

/// The starter world, named after a file.
[[nodiscard]] World starter_named_after(const std::filesystem::path& path);
/// That world, to be saved in the file. Throws an Error if there is no such folder.
[[nodiscard]] Opened open_new(const std::filesystem::path& path);

/// A file name for a world that has none, such as "lantern-lane.world.json".
[[nodiscard]] std::string suggested_file_name(const World& world);

}  // namespace inkmine
