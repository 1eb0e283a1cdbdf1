#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/formats/output_file.hpp>
#include <inkmine/game/recording.hpp>

#include "app/commands.hpp"
#include "app/worlds.hpp"
#include "files/folder_listing.hpp"
#include "player/pages/play_page.hpp"
#include "player/player.hpp"
#include "player/ui/shown_name.hpp"

#include <fmt/core.h>

#include <utility>

namespace inkmine::app {
namespace {

namespace fs = std::filesystem;

/// The first of "run-2.tsv", "run-3.tsv" and so on that is free.
fs::path free_name_beside(const fs::path& path) {
    for (int number = 2;; ++number) {
        fs::path other = path.parent_path() / to_path(fmt::format("{}-{}{}", path_text(path.stem()), number,
                                                                  path_text(path.extension())));
        if (!is_present(other)) return other;
    }
}

/// If something else has written `path` during the game, that file stays and the keys go beside it.
void save_recording(const Recording& recording, const fs::path& path, bool force) {
    try {
        check_output(path, OutputKind::recording, force);
    } catch (const Error& error) {
        const fs::path other = free_name_beside(path);
        write_file(other, recording_text(recording));
        fail("{}. The keys are in {}", error.what(), path_text(other));
    }
    write_file(path, recording_text(recording));
}

}  // namespace

void play(const PlayOptions& options) {
    const World world = open_playable_world(options.world);
    if (!options.room && !options.record)
        return player::run_game(world, origin_of(options.world), options.view);

    const auto game = std::make_shared<const Game>(world);
    const std::optional<int> stage = chosen_stage(world, *game, options.room);
    Recording recording = new_recording(*game, stage);
    player::PlaySetup setup;
    if (options.record) {
        protect_world(to_path(*options.record), options.world);
        check_output(to_path(*options.record), OutputKind::recording, options.force);
        setup.replace_input = [&](Input held) { return recording.keys.emplace_back(held); };
    }
    const auto begin = [&](player::PageStack& stack) {
        stack.open<player::PlayPage>(game, new_game(*game, stage), std::move(setup));
    };
    bool to_save = options.record.has_value();
    const auto save_once = [&] {
        if (std::exchange(to_save, false)) save_recording(recording, to_path(*options.record), options.force);
    };
    try {
        player::run_pages(player::shown_name(game->name), options.view, begin, save_once);
    } catch (const std::exception&) {
        if (!recording.keys.empty()) save_once();
        throw;
    }
}

}  // namespace inkmine::app
