#include "app/worlds.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/formats/output_file.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/world_file.hpp>

#include "app/menu/world_source.hpp"
#include "files/folder_listing.hpp"
#include "files/opening.hpp"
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
    if (has_extension(to_path(argument), game_extensions())) {
        fail(
            "{0}: this is a snapshot or a tape, not a world; import it first, with `inkmine import {0} -o "
            "game.world.json`",
            argument);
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
    return fs::exists(path, ignored) && !fs::is_directory(path, ignored) ? menu::WorldSource{path}.origin()
                                                                         : argument;
}

std::optional<int> chosen_stage(const World& world, const Game& game,
                                const std::optional<std::string>& room) {
    if (!room) return {};
    return game.stage_of(world.room_called(*room).id);
}

void save_new_world(const World& world, const fs::path& path, bool force) {
    check_output(path, OutputKind::world, force);
    save_world(world, path);
}

void protect_world(const fs::path& output, const std::string& argument) {
    protect_input(output, to_path(argument), "a world that the command reads");
}

}  // namespace inkmine::app
