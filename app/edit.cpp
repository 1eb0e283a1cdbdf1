#include <inkmine/base/files.hpp>

#include "app/commands.hpp"
#include "app/worlds.hpp"
#include "editor/shell.hpp"
#include "samples/samples.hpp"

namespace inkmine::app {
namespace {

Opened first_world(const std::string& argument) {
    const std::filesystem::path path = to_path(argument);
    const bool present = is_present(path);
    if (present && !is_folder(path)) return open_file(path);
    if (!present && has_extension(path, std::vector<std::string>{".json"})) return open_new(path);
    // A sample has no file, so it is saved under a new name.
    return {open_world(argument)};
}

}  // namespace

void edit(const EditOptions& options) {
    editor::Shell shell{options.world ? first_world(*options.world) : Opened{starter_world()}};
    run_loop(shell);
}

}  // namespace inkmine::app
