#include "files/opening.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/file_name.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/import/import.hpp>
#include <inkmine/world/world_file.hpp>

#include "files/folder_listing.hpp"
#include "samples/samples.hpp"

namespace inkmine {
namespace {

namespace fs = std::filesystem;

fs::path full_path(const fs::path& path) {
    std::error_code ignored;
    // ".." is kept, since after a symbolic link it leads to the parent of the link's target.
    fs::path full;
    for (const fs::path& part : fs::absolute(path, ignored)) {
        if (part != ".") full /= part;
    }
    return full;
}

}  // namespace

std::vector<std::string> world_extensions() {
    return {std::string{world_extension}};
}

std::vector<std::string> game_extensions() {
    return {".sna", ".z80", ".szx", ".tap", ".tzx"};
}

std::vector<std::string> openable_extensions() {
    std::vector<std::string> all = game_extensions();
    all.emplace(all.begin(), world_extension);
    return all;
}

Opened open_file(const fs::path& path) {
    if (has_extension(path, game_extensions())) return open_import(path);
    const std::string text = read_file(path, max_world_bytes);
    Opened opened{naming(path_text(path), [&] { return parse_world(text); })};
    // A pipe cannot be saved back to.
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored)) opened.origin = {full_path(path), fingerprint(text)};
    return opened;
}

Opened open_import(const fs::path& path) {
    const std::string bytes = read_file(path, max_import_bytes), name = path_text(path);
    Import result = naming(name, [&] { return import_game(bytes, name); });
    return {.world = std::move(result.world),
            .unsaved = true,
            .imported_from = full_path(path),
            .report = std::move(result.notes)};
}

Opened opened_as(World world, const fs::path& path) {
    return {std::move(world), {full_path(path), file_fingerprint(path)}};
}

World starter_named_after(const fs::path& path) {
    World world = starter_world();
    const std::string file_name = path_text(path.filename());
    world.name = to_utf8(to_characters(file_name.substr(0, file_name.find('.'))));
    return world;
}

Opened open_new(const fs::path& path) {
    if (!is_folder(full_path(path).parent_path()))
        fail("{}: there is no such folder", path_text(path.parent_path()));
    return {starter_named_after(path), {full_path(path), Fingerprint::no_file}};
}

std::string suggested_file_name(const World& world) {
    return file_stem_for(world.name).append(world_extension);
}

}  // namespace inkmine
