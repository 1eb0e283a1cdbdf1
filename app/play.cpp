#include <inkmine/base/files.hpp>
#include <inkmine/game/recording.hpp>

#include "app/commands.hpp"
#include "app/game_window.hpp"
#include "app/worlds.hpp"

namespace inkmine::app {

void play(const PlayOptions& options) {
    const World world = open_playable_world(options.world);
    const Game game{world};
    const std::optional<int> stage = chosen_stage(world, game, options.room);
    const GameState start = new_game(game, stage);

    // A recording holds one game, so that a second cannot replace it.
    GameWindow window{game, options.view, options.record ? PlayAgain::no : PlayAgain::yes};
    Recording recording = new_recording(game, stage);
    const auto save_recording = [&] { write_file(to_path(*options.record), recording_text(recording)); };
    if (options.record) {
        protect_worlds(to_path(*options.record));
        save_recording();  // A file that cannot be written is found out before the game, not after it.
    }

    Session session{game, start};
    while (const std::optional<Buttons> buttons = window.await_tick(session)) {
        if (session.over() && buttons->has(Button::confirm)) {
            if (options.record) break;
            session = Session{game, start, session.high_score()};
            continue;
        }
        const Input input{buttons->has(Button::left), buttons->has(Button::right),
                          buttons->has(Button::jump)};
        if (options.record && !session.pausing() && !session.over()) recording.keys.push_back(input);
        session.tick(input);
    }
    if (options.record) save_recording();
}

}  // namespace inkmine::app
