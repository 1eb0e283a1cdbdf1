#include "editor/playtest/playtest_sound.hpp"

#include <inkmine/game/sounds.hpp>

#include <utility>

namespace inkmine::editor {

void PlaytestSound::update(const PlaytestRunner& runner) {
    const Playtest& play = runner.play();
    Speaker& speaker = editor_.speaker();
    speaker.update();
    speaker.set_volume(editor_.preferences().muted ? 0 : 1);
    if (std::exchange(tune_, play.stage().tune) != play.stage().tune)
        speaker.play(score_of(play.game(), tune_));
    speaker.set_paused(runner.paused() || runner.rewinding() || play.at_end());

    editor_.add_command({.name = "playtest/mute",
                         .menu = Menu::play,
                         .label = "Mute",
                         .shortcut = {.letter = U'm', .control = true},
                         .run = [this] { editor_.toggle(&Preferences::muted); },
                         .checked = editor_.preferences().muted});
}

}  // namespace inkmine::editor
