#pragma once
// The forms around the piano roll.

#include "editor/tunes/open_tune.hpp"

namespace inkmine::editor {

/// The world's tunes, under the buttons that add and delete them.
void draw_tune_list(Editor& editor, OpenTune& open);
/// Both voices as text, side by side. They fill the window.
void draw_tune_text(OpenTune& open);
/// The name and the tempo.
void draw_tune_settings(Editor& editor, OpenTune& open);
/// Where the tune is played. `rooms` is how many have it as their own.
void draw_tune_uses(Editor& editor, const Tune& tune, std::size_t rooms);

}  // namespace inkmine::editor
