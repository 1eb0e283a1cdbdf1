#pragma once
#include "editor/common/room_view.hpp"
#include "editor/core/editor.hpp"
#include "editor/ui/picture.hpp"

namespace inkmine::editor {

/// The present room, running with nobody playing, and the slider that chooses its tick.
class Timeline {
public:
    explicit Timeline(Editor& editor) : editor_{editor} {}

    void add_commands();
    /// Brings the state and the picture up to date. When `placing` begins, time goes back to the start and
    /// waits, so that guardians are where the author put them; when it ends, time runs on if it did before.
    void update(bool placing);
    /// Draws the room. Only the part in view is coloured, so a large room costs no more than a small one.
    void draw_picture(const RoomView& view);
    /// A row with the buttons, the slider and the tick, `width` screen pixels wide.
    void draw(float width);

    [[nodiscard]] const GameState& state() const { return state_; }

private:
    static constexpr int usual_length = 512, max_tick = 9999;

    void pause_at(int tick);
    void run_to_tick();

    Editor& editor_;
    int tick_ = 0, length_ = usual_length;
    bool playing_ = true, placing_ = false, resume_after_placing_ = false;
    std::optional<int> clock_;  ///< The editor's animation clock when it was last read.

    GameState state_;
    int state_tick_ = 0;
    std::pair<RoomId, Revision> state_key_{};
    Canvas canvas_{Size{}};
    ui::Picture picture_;
};

}  // namespace inkmine::editor
