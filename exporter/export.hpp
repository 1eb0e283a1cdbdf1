#pragma once
#include <inkmine/base/error.hpp>
#include <inkmine/world/world.hpp>

#include <filesystem>

namespace inkmine::exporter {

/// The folder holds another game, or what no export wrote. Forcing the export would go ahead.
class FolderInUse : public Error {
public:
    using Error::Error;
};

/// What a game is to be played on.
enum class System : std::uint8_t { gnu_linux, windows, web };
/// The one that this program runs on.
[[nodiscard]] System own_system();

struct ExportOptions {
    System system = own_system();
    bool force = false;             ///< Write among other files, and over those of the same names.
    std::filesystem::path source;   ///< The world's file, if it has one. Not even `force` replaces it.
    std::filesystem::path runtime;  ///< By default, the one that was built or installed with this program.
};

/// The runtime that was built or installed with this program. If there is none, it throws an Error that says
/// how to get it.
[[nodiscard]] std::filesystem::path find_runtime(System system);

/// Writes a standalone game into `folder`, which may be new, empty or hold earlier exports of this world: a
/// program with README.txt and LICENCES.txt, or index.html and a zip of it. Returns the file that plays. If
/// the world has errors or anything fails, it throws an Error and leaves the folder as it was.
std::filesystem::path export_game(const World& world, const std::filesystem::path& folder,
                                  const ExportOptions& options = {});

}  // namespace inkmine::exporter
