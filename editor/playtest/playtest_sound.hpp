#pragma once
#include "editor/playtest/playtest_runner.hpp"

namespace inkmine::editor {

/// Plays the tune of the room that a playtest is in, and offers to mute it and the effects.
class PlaytestSound {
public:
    explicit PlaytestSound(Editor& editor) : editor_{editor} {}

    /// Call it when a playtest begins.
    void reset() { tune_ = Stage::none; }
    /// Call it in each frame, after the runner's update. It adds the command "playtest/mute".
    void update(const PlaytestRunner& runner);

private:
    Editor& editor_;
    int tune_ = Stage::none;
};

}  // namespace inkmine::editor
