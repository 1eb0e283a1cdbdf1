#pragma once
#include "editor/editor.hpp"
#include "editor/room/room_view.hpp"

namespace inkmine::editor {

/// The room workspace's handling of everything but tiles: the start, items, portals, guardians and triggers.
class Things {
public:
    explicit Things(Editor& editor) : editor_{editor} {}

    /// Whether the left button in the room is for things rather than tiles: the move tool, placing something
    /// or picking a cell.
    [[nodiscard]] bool active() const { return active_; }
    /// Called when the user takes up a tile or a painting tool.
    void deactivate() { active_ = false; }

    /// The move tool's command and, while active, those for the selected thing: delete, copy and so on.
    void add_commands() { editor_.hint += ""; }
    /// The move tool's button, at the start of the toolbar.
    void draw_tool_button() {}
    /// What can be placed, at the top of the left panel.
    void draw_palette() {}
    /// Draws paths, handles and outlines over the room and, while active, follows the pointer.
    void draw_overlay(const RoomView& /*view*/) {}
    /// The right panel: the selected thing, or else the room.
    void draw_inspector() {}

private:
    Editor& editor_;
    bool active_ = false;
};

}  // namespace inkmine::editor
