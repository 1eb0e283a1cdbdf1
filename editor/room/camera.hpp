#pragma once
#include "editor/editor.hpp"
#include "editor/room/room_view.hpp"

namespace inkmine::editor {

/// Zoom and pan for the room. Zooms are whole numbers, so pixels are even. Until the user chooses one, the
/// room is as large as fits.
class Camera {
public:
    explicit Camera(Editor& editor) : editor_{editor} {}

    void add_commands();
    /// The zoom buttons.
    void draw_buttons();

    /// Fills `size` of the current window with the invisible button that a RoomView promises, and follows the
    /// wheel, the middle button and Space. While the user pans, the view is neither hovered nor active.
    [[nodiscard]] RoomView place(ImVec2 size, Size room);

private:
    static constexpr int max_zoom = 24;

    [[nodiscard]] int zoom() const { return chosen_zoom_.value_or(fitting_zoom_); }
    /// Keeps still whatever is `anchor` screen pixels from the middle of the view.
    void zoom_by(int steps, ImVec2 anchor = {});
    void follow_space();

    Editor& editor_;
    std::optional<int> chosen_zoom_;
    int fitting_zoom_ = 1;
    ImVec2 pan_;       ///< From the middle of the view to the middle of the room, in room pixels.
    float wheel_ = 0;  ///< Part of a notch, from a touchpad.
    bool space_held_ = false, panning_ = false;
    int last_frame_ = 0;
};

}  // namespace inkmine::editor
