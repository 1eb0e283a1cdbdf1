#include <inkmine/base/files.hpp>

#include "app/commands.hpp"
#include "app/worlds.hpp"
#include "editor/shell.hpp"
#include "samples/samples.hpp"

namespace inkmine::app {

void edit(const EditOptions& options) {
    if (!options.world) return editor::Shell{starter_world(), {}}.run();
    // A sample has no file, so it is saved under a new name.
    std::error_code ignored;
    const std::filesystem::path path = to_path(*options.world);
    editor::Shell{open_world(*options.world), std::filesystem::is_regular_file(path, ignored) ? path : ""}
        .run();
}

}  // namespace inkmine::app
