#include "exporter/export.hpp"

#include <inkmine/base/files.hpp>
#include <inkmine/base/printable.hpp>

#include "app/commands.hpp"
#include "app/worlds.hpp"

namespace inkmine::app {

void export_world(const ExportOptions& options) {
    const World world = open_playable_world(options.world);
    std::vector<exporter::ExportOptions> exports;
    const auto add = [&](exporter::System system) {
        exports.push_back({system, options.force, to_path(options.world), exporter::find_runtime(system)});
    };
    if (options.web) add(exporter::System::web);
    if (options.windows) add(exporter::System::windows);
    if (options.gnu_linux) add(exporter::System::gnu_linux);
    if (exports.empty()) add(exporter::own_system());
    try {
        for (const exporter::ExportOptions& each : exports) {
            const std::filesystem::path game = exporter::export_game(world, to_path(options.folder), each);
            fmt::print("Wrote {}\n", printable(path_text(game)));
        }
    } catch (const exporter::FolderInUse& error) {
        fail("{}; choose another folder, or use --force", error.what());
    }
}

}  // namespace inkmine::app
