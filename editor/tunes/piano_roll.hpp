#pragma once
#include "editor/tunes/roll_view.hpp"

namespace inkmine::editor {

/// A tune's notes on a grid of steps and pitches, where the pointer places, moves, stretches and removes
/// them.
class PianoRoll {
public:
    PianoRoll(Editor& editor, OpenTune& open) : editor_{editor}, open_{open} {}

    void add_commands();
    /// Fills the width, and this much height.
    void draw(float height);

private:
    /// A note being dragged. Each move is applied to the tune as it was before the drag, so notes that it
    /// passes over come back.
    struct Drag {
        Tune tune;
        Voice others;
        int staff = 0, serial = 0;
        Note from, now;
        int step = 0;  ///< Where the pointer went down.
        bool stretching = false;
        const char* label = "";
    };
    struct Hit {
        int staff = 0;
        Note note;
    };

    void fit(ImVec2 size, float least_step);
    void zoom(float factor, float anchor);
    [[nodiscard]] RollView lay_out() const;
    void scroll(const RollView& view, bool hovered);
    [[nodiscard]] std::optional<Hit> hit(const RollView& view, ImVec2 point) const;
    [[nodiscard]] std::optional<Note> point(const RollView& view);
    [[nodiscard]] Note point_at_grid(const RollView& view);
    [[nodiscard]] bool editable(int staff);
    void begin_drag(int staff, Note note, bool stretching, int step, bool fresh);
    void follow_drag(const RollView& view);
    void submit_drag();
    void erase(const RollView& view, ImVec2 from, ImVec2 to);

    Editor& editor_;
    OpenTune& open_;
    int fitted_ = -1;  ///< The serial of the tune that the view was last fitted to.
    ImVec2 cell_;      ///< In the interface's units.
    ImVec2 scroll_;
    std::optional<ImVec2> scroll_to_;
    std::optional<Drag> drag_;
    int columns_ = 0;
    bool fit_asked_ = false;
};

}  // namespace inkmine::editor
