#pragma once
// The parts of the playtest's panels that only show things.

#include "editor/playtest/playtest_runner.hpp"
#include "editor/ui/picture.hpp"

namespace inkmine::editor {

/// Fills the window with the game's screen and border, as large as whole pixels allow, and says on it when
/// play is paused, over, or a ghost's.
void draw_play_screen(const PlaytestRunner& runner, ui::Picture& picture, FlashPhase flash);

/// The game's keys, and the shortcuts of the playtest's commands.
void draw_play_keys(const Editor& editor);

/// Where the player is and how he is doing.
void draw_play_facts(const Playtest& play);

/// Ticks as minutes and seconds, such as "1:05".
[[nodiscard]] std::string play_time(int ticks);

}  // namespace inkmine::editor
