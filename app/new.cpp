#include <inkmine/base/files.hpp>
#include <inkmine/base/printable.hpp>

#include "app/commands.hpp"
#include "app/worlds.hpp"
#include "files/opening.hpp"

#include <fmt/core.h>

namespace inkmine::app {

void new_world(const NewOptions& options) {
    const std::filesystem::path path = to_path(options.world);
    save_new_world(starter_named_after(path), path, options.force);
    fmt::print("Wrote {}\n", printable(options.world));
}

}  // namespace inkmine::app
