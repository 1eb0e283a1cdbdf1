#pragma once
#include "editor/map/map_drawing.hpp"

namespace inkmine::editor {

/// The commands for the current room that its context menus offer.
void draw_room_menu(Editor& editor);

/// The map in the middle of the window, and what the pointer does on it.
class MapView {
public:
    explicit MapView(Editor& editor) : editor_{editor} {}

    /// Fills the current window.
    void draw();
    /// Shows the whole map from the next frame.
    void fit() { fitted_to_.reset(), keep_fitted_ = true; }
    void zoom(float steps) { zoom(steps, camera_.viewport().GetCenter()); }
    /// Of the world as it is now.
    [[nodiscard]] const MapPlan& plan();
    [[nodiscard]] bool dragging() const { return held_.has_value(); }

private:
    /// What is under the pointer.
    struct Target {
        enum class Kind { nothing, room, plus, handle };
        Kind kind = Kind::nothing;
        Cell place;
        RoomId room{};
        Edge edge{};
    };

    void zoom(float steps, ImVec2 anchor);
    void follow_world(ImRect viewport);
    [[nodiscard]] std::optional<ImVec2> plus_at(Edge edge);
    [[nodiscard]] std::optional<ImVec2> handle_at(Edge edge) const;
    [[nodiscard]] float plus_radius() const;
    [[nodiscard]] Target target_at(ImVec2 point);
    void point_at(const Target& pointed);
    void press(const Target& pointed);
    void drag_room(RoomId id, Cell to, bool dropped);
    void drag_exit(const Target& from, Cell to, bool dropped);
    void continue_drag();
    void draw_controls(const Target& pointed);
    void draw_context_menu();

    Editor& editor_;
    MapCamera camera_;
    MapPlan plan_;
    Revision planned_{};
    Thumbnails thumbnails_;
    int world_serial_ = -1;
    /// Until the user zooms or pans, the view follows the window's size and the rooms that are added.
    bool keep_fitted_ = true;
    std::optional<std::pair<Area, Cell>> fitted_to_;  ///< The map's bounds, and the viewport's size.
    RoomId revealed_{};
    std::optional<Target> held_;
    bool moved_ = false;
    Target menu_target_;
};

}  // namespace inkmine::editor
