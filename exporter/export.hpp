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

struct ExportOptions {
    bool force = false;             ///< Write among other files, and over those of the same names.
    std::filesystem::path source;   ///< The world's file, if it has one. Not even `force` replaces it.
    std::filesystem::path runtime;  ///< By default, the one that was built or installed with this program.
};

/// Writes a standalone game, README.txt and LICENCES.txt into `folder`, which may be new, empty or an earlier
/// export of this world. Returns the game's file. If the world has errors or anything fails, it throws an
/// Error and leaves the folder as it was.
std::filesystem::path export_game(const World& world, const std::filesystem::path& folder,
                                  const ExportOptions& options = {});

}  // namespace inkmine::exporter
