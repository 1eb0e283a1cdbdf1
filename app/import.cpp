#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/printable.hpp>
#include <inkmine/formats/output_file.hpp>
#include <inkmine/import/import.hpp>

#include "app/commands.hpp"
#include "app/worlds.hpp"

namespace inkmine::app {

void import_file(const ImportOptions& options) {
    const std::filesystem::path input = to_path(options.input), output = to_path(options.output);
    const std::string bytes = read_file(input, max_import_bytes);
    protect_input(output, input, "the game being imported");
    const Import result = naming(options.input, [&] { return import_game(bytes, options.input); });
    save_new_world(result.world, output, options.force);
    for (const std::string& note : result.notes) fmt::print("{}\n", note);
    fmt::print("Wrote {}\n", printable(options.output));
}

}  // namespace inkmine::app
