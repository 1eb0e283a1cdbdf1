#include "exporter/export.hpp"

#include <inkmine/base/files.hpp>
#include <inkmine/base/printable.hpp>

#include "app/commands.hpp"
#include "app/worlds.hpp"

namespace inkmine::app {

void export_world(const ExportOptions& options) {
    const World world = open_playable_world(options.world);
    try {
        const std::filesystem::path game = exporter::export_game(
            world, to_path(options.folder), {.force = options.force, .source = to_path(options.world)});
        fmt::print("Wrote {}\n", printable(path_text(game)));
    } catch (const exporter::FolderInUse& error) {
        fail("{}; choose another folder, or use --force", error.what());
    }
}

}  // namespace inkmine::app
