#pragma once
#include "editor/tunes/open_tune.hpp"
#include "editor/ui/widgets.hpp"

namespace inkmine::editor {

/// The colour of each voice's notes, in the order of `staves`.
inline constexpr std::array<ImU32, 2> staff_colours{ui::colours::accent, IM_COL32(240, 156, 88, 255)};

/// Where the parts of the piano roll are on the screen in this frame.
struct RollView {
    static constexpr int rows = highest_pitch - lowest_pitch + 1;

    ImRect whole;   ///< With the keyboard down its left and the ruler along its top.
    ImRect grid;    ///< What can be seen of the grid.
    ImVec2 origin;  ///< Of the first step of the highest pitch.
    ImVec2 cell;

    [[nodiscard]] float x_of(double step) const {
        return origin.x + std::floor(static_cast<float>(step) * cell.x);
    }
    [[nodiscard]] float y_of(int pitch) const {
        return origin.y + static_cast<float>(highest_pitch - pitch) * cell.y;
    }
    [[nodiscard]] ImRect box_of(Note note) const {
        return {x_of(note.start), y_of(note.pitch), x_of(note.end()), y_of(note.pitch - 1)};
    }
    [[nodiscard]] int step_at(float x) const {
        return std::max(0, static_cast<int>((x - origin.x) / cell.x));
    }
    [[nodiscard]] int pitch_at(float y) const {
        return std::clamp(highest_pitch - static_cast<int>((y - origin.y) / cell.y), lowest_pitch,
                          highest_pitch);
    }
};

/// Draws the grid, the notes, the ruler and the keyboard. `pointed` is outlined, and its key is lit.
void draw_roll(const RollView& view, const OpenTune& open, std::optional<Note> pointed);

}  // namespace inkmine::editor
