// An exported game: it plays the world at the end of its own file.

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/printable.hpp>
#include <inkmine/platform/command_line.hpp>
#include <inkmine/platform/error_box.hpp>
#include <inkmine/system/executable.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/world_file.hpp>

#include "player/player.hpp"
#include "runtime/origin.hpp"
#include "runtime/payload.hpp"

#include <iostream>

namespace inkmine {
namespace {

constexpr std::string_view failure_title = "The game cannot run";

World own_world() {
    const std::filesystem::path file = os::own_executable();
    return naming(path_text(file), [&] {
        const auto payload = runtime::payload_of(file);
        if (!payload) fail("this file holds no game, or is not whole; `inkmine export` makes one");
        World world = parse_world(payload->world);
        require_playable(world);
        return world;
    });
}

int run_own_game(int argc, char** argv) {
    return with_view_options(argc, argv, "A game made with Inkmine", failure_title,
                             [](const ViewOptions& view) {
                                 const World world = own_world();
                                 player::run_game(world, runtime::origin_of(world), view);
                             });
}

}  // namespace
}  // namespace inkmine

int main(int argc, char** argv) {
    try {
        return inkmine::with_checked_output([&] { return inkmine::run_own_game(argc, argv); });
    } catch (const std::exception& error) {
        std::cerr << inkmine::failure_title << ": " << inkmine::printable_lines(error.what()) << '\n';
        inkmine::show_error_box_if_unseen(inkmine::failure_title, error.what());
        return inkmine::exit_bad_input;
    }
}
