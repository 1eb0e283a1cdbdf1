#include "app/worlds.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/world_file.hpp>

#include "app/menu/tape.hpp"
#include "samples/samples.hpp"

#include <fmt/format.h>

namespace inkmine::app {

namespace fs = std::filesystem;

World open_world(const std::string& argument) {
    std::error_code ignored;
    const fs::file_type type = fs::status(to_path(argument), ignored).type();
    if (type == fs::file_type::not_found || type == fs::file_type::directory) {
        if (std::optional<World> sample = find_sample(argument)) return std::move(*sample);
    }
    if (type == fs::file_type::not_found) {
        fail("{}: there is no such file or sample; the samples are {}", argument,
             fmt::join(sample_names(), ", "));
    }
    return load_world(to_path(argument));
}

World open_playable_world(const std::string& argument) {
    World world = open_world(argument);
    naming(argument, [&] { require_playable(world); });
    return world;
}

std::string origin_of(const std::string& argument) {
    std::error_code ignored;
    const fs::path path = to_path(argument);
    return fs::exists(path, ignored) && !fs::is_directory(path, ignored) ? menu::Tape{path}.origin()
                                                                         : argument;
}

std::optional<int> chosen_stage(const World& world, const Game& game,
                                const std::optional<std::string>& room) {
    if (!room) return {};
    return game.stage_of(world.room_called(*room).id);
}

void save_new_world(const World& world, const fs::path& path, bool force) {
    std::error_code ignored;
    if (!force && fs::exists(path, ignored))
        fail("{}: the file exists; use --force to replace it", path_text(path));
    save_world(world, path);
}

void protect_worlds(const fs::path& path) {
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored)) return;
    bool world = lower_case(path_text(path.extension())) == ".json";
    try {
        world = world || !load_world(path).rooms.empty();
    } catch (const Error&) {
        // Any other kind of file is an ordinary output, and may be replaced.
    }
    if (world) fail("{}: this would replace a world; choose another name", path_text(path));
}

}  // namespace inkmine::app
