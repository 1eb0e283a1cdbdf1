#include "editor/playtest/playtest_sound.hpp"

#include <inkmine/game/sounds.hpp>

#include <utility>

namespace inkmine::editor {

void PlaytestSound::update(const Transport& transport) {
    const Playtest& play = transport.play();
    Speaker& speaker = editor_.speaker();
    speaker.update();
    speaker.set_volume(muted_ ? 0 : 1);
    if (std::exchange(tune_, play.stage().tune) != play.stage().tune)
        speaker.play(score_of(play.game(), tune_));
    speaker.set_paused(transport.paused() || transport.rewinding() || play.at_end());

    editor_.commands.push_back({.name = "playtest/mute",
                                .menu = Menu::play,
                                .label = "Mute",
                                .shortcut = {.letter = U'm', .control = true},
                                .run = [this] { muted_ = !muted_; },
                                .checked = muted_});
}

}  // namespace inkmine::editor
