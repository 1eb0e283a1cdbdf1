#include "app/commands.hpp"
#include "app/game_window.hpp"
#include "app/worlds.hpp"

namespace inkmine::app {

void play(const PlayOptions& options) {
    const World world = open_playable_world(options.world);
    const Game game{world};
    const GameState start = new_game(game, chosen_stage(world, game, options.room));

    GameWindow window{game, options.view};
    Session session{game, start};
    while (const std::optional<Buttons> buttons = window.await_tick(session)) {
        if (session.over() && buttons->has(Button::confirm)) {
            session = Session{game, start, session.high_score()};
        } else {
            session.tick(
                {buttons->has(Button::left), buttons->has(Button::right), buttons->has(Button::jump)});
        }
    }
}

}  // namespace inkmine::app
