#pragma once
#include "editor/common/room_view.hpp"
#include "editor/core/editor.hpp"

namespace inkmine::editor {

/// Zoom and pan for the room. Zooms are whole numbers, so pixels are even, or else a half, a third or a
/// quarter. Until the user chooses one, a room of one screen is as large as fits, and a larger one is shown
/// from its start, large enough to paint. Each large room keeps its own view.
class Camera {
public:
    explicit Camera(Editor& editor) : editor_{editor} {}

    void add_commands();
    /// The zoom buttons.
    void draw_buttons();

    /// Fills `size` of the current window with an invisible button, as RoomView describes, and follows the
    /// wheel, the middle button and Space. While the user pans, the view is neither hovered nor active.
    [[nodiscard]] RoomView place(ImVec2 size);
    /// Puts a room pixel in the middle of the view, as far as the room's edges allow.
    void look_at(Point pixel);

private:
    /// Zooms are counted in levels. From 1 up a level is the scale; 0 is a half, -1 a third and -2 a quarter.
    static constexpr int min_level = -2, max_level = 24;

    struct Viewpoint {
        std::optional<int> level;  ///< The user's choice.
        bool whole = false;        ///< While `level` is unset, makes even a large room fit.
        ImVec2 pan;                ///< From the middle of the view to the middle of the room, in room pixels.
    };

    [[nodiscard]] int level_to_fit(ImVec2 pixels) const;
    [[nodiscard]] int lowest_level() const { return std::min(1, level_to_fit(room_)); }
    [[nodiscard]] int level() const;
    [[nodiscard]] float scale() const;
    /// Keeps still whatever is `anchor` screen pixels from the middle of the view.
    void zoom_by(int steps, ImVec2 anchor = {});
    void toggle_fit();
    /// How far the view can pan each way without showing more than a margin beyond the room.
    [[nodiscard]] ImVec2 pan_limit() const;
    [[nodiscard]] ImVec2 within_pan_limit(ImVec2 pan) const;
    void pan_within_room(ImVec2 by);
    void follow_room();
    void reveal_selection();
    void follow_space();
    void follow_pointer(ImRect box, bool hovered);

    Editor& editor_;
    Viewpoint viewpoint_;
    /// A large room has its own viewpoint for each size that it has had. All one-screen rooms share the empty
    /// key.
    using ViewpointKey = std::optional<std::tuple<RoomId, int, int>>;
    std::map<ViewpointKey, Viewpoint> viewpoints_;
    ViewpointKey key_;
    int world_serial_ = -1;
    ImVec2 view_{1, 1}, room_{1, 1};  ///< Their sizes, in screen pixels and room pixels.
    std::tuple<RoomId, Thing, std::optional<Cell>> revealed_;
    float wheel_ = 0;  ///< Part of a notch, from a touchpad.
    bool space_held_ = false, panning_ = false;
    int last_frame_ = 0;
};

}  // namespace inkmine::editor
