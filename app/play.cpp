#include <inkmine/base/files.hpp>
#include <inkmine/game/recording.hpp>

#include "app/commands.hpp"
#include "app/worlds.hpp"
#include "player/pages/play_page.hpp"
#include "player/player.hpp"

namespace inkmine::app {

void play(const PlayOptions& options) {
    const World world = open_playable_world(options.world);
    if (!options.room && !options.record)
        return player::run_game(world, origin_of(options.world), options.view);

    const auto game = std::make_shared<const Game>(world);
    const std::optional<int> stage = chosen_stage(world, *game, options.room);
    Recording recording = new_recording(*game, stage);
    const auto save_recording = [&] { write_file(to_path(*options.record), recording_text(recording)); };
    player::run_pages(player::shown_name(game->name), options.view, [&](player::Deck& deck) {
        player::Terms terms;
        if (options.record) {
            protect_worlds(to_path(*options.record));
            save_recording();  // A file that cannot be written is found out before the game, not after it.
            terms.steer = [&](Input held) { return recording.keys.emplace_back(held); };
        }
        deck.open<player::PlayPage>(game, new_game(*game, stage), std::move(terms));
    });
    if (options.record) save_recording();
}

}  // namespace inkmine::app
