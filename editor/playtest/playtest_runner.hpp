#pragma once
#include <inkmine/platform/controls.hpp>

#include "editor/core/editor.hpp"
#include "editor/document/play/playtest.hpp"

namespace inkmine::editor {

/// Runs a playtest in real time from the editor's events, and lets the user pause, step, rewind and change
/// its speed.
class PlaytestRunner {
public:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0};
    /// Held to run time backwards.
    static constexpr Key rewind_key = Key::backspace;

    /// Starts at once from `editor.play_from()`.
    PlaytestRunner(Editor& editor, bool endless_lives);

    [[nodiscard]] const Playtest& play() const { return play_; }

    /// Takes this frame's events, runs the ticks that are due, and asks for the next frame. While
    /// `suspended`, as under a dialog, it pauses and keys do nothing.
    void update(bool suspended);

    /// Whether time is moving, either way.
    [[nodiscard]] bool running() const;
    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] bool rewinding() const { return rewinding_; }
    void toggle_pause() { paused_ = !paused_; }
    /// These two pause. A step is made with the keys that are held.
    void step();
    void seek(int position);
    void restart();

    /// An index into `speeds`.
    [[nodiscard]] int speed() const { return speed_; }
    void set_speed(int index) { speed_ = index; }
    void set_endless_lives(bool endless) { play_.set_endless_lives(endless); }

private:
    void take(const Event& event, bool suspended);
    void announce_ending();

    Editor& editor_;
    Playtest play_;
    Controls controls_;
    TickClock clock_;
    int speed_ = 2;
    bool paused_ = false, rewinding_ = false;
    Phase announced_ = Phase::playing;
};

}  // namespace inkmine::editor
