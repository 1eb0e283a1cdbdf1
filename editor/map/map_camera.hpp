#pragma once
#include <inkmine/world/room.hpp>

#include "editor/ui/imgui.hpp"

namespace inkmine::editor {

/// Where the map's places are on the screen. Each holds a card: a room's picture and, if it is large enough,
/// its name beneath. Cards lie on whole pixels.
class MapCamera {
public:
    void set_viewport(ImRect viewport) { viewport_ = viewport; }
    [[nodiscard]] ImRect viewport() const { return viewport_; }

    /// Shows the whole area, as large as fits. Returns false if even the smallest cards do not.
    bool fit(Area area);
    /// Moves only if the place is not wholly in view.
    void reveal(Cell place);
    void pan(ImVec2 pixels) { centre_ -= pixels / pitch(); }
    /// Keeps what is at `anchor` still. Positive steps zoom in.
    void zoom(float steps, ImVec2 anchor);

    [[nodiscard]] ImVec2 picture_size() const;
    [[nodiscard]] bool shows_names() const;
    /// Between cards.
    [[nodiscard]] float gap() const { return gap_; }
    [[nodiscard]] ImRect card(Cell place) const;
    /// The middle of a side of a card, moved outwards by some pixels.
    [[nodiscard]] ImVec2 side(Cell place, Edge edge, float outwards = 0) const;
    /// The place whose card is nearest.
    [[nodiscard]] Cell place_at(ImVec2 point) const;
    [[nodiscard]] Area visible() const;

private:
    void set_width(float width);
    [[nodiscard]] ImVec2 pitch() const { return card_size_ + ImVec2{gap_, gap_}; }

    ImRect viewport_;
    ImVec2 centre_;  ///< The place in the middle of the viewport.
    float width_ = 2, gap_ = 1;
    ImVec2 card_size_;
};

/// A cell's column and row as a vector.
[[nodiscard]] inline ImVec2 to_vector(Cell cell) {
    return {static_cast<float>(cell.column), static_cast<float>(cell.row)};
}

}  // namespace inkmine::editor
