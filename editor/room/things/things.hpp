#pragma once
#include "editor/common/room_view.hpp"
#include "editor/document/things/locks.hpp"
#include "editor/document/things/teleports.hpp"
#include "editor/document/things/thing_shape.hpp"
#include "editor/inspector/inspector.hpp"

namespace inkmine::editor {

/// The room workspace's handling of everything but tiles: the start, items, portals, guardians, fixtures and
/// triggers.
class Things {
public:
    explicit Things(Editor& editor) : editor_{editor} {}

    /// Whether the left button in the room is for things rather than tiles: the move tool, placing something
    /// or picking a cell. Selecting a thing, from anywhere, makes it so.
    [[nodiscard]] bool active() const { return active_; }
    /// Whether something is being placed or a cell picked, which the right button cancels.
    [[nodiscard]] bool awaits_click() const {
        return placing_ || awaiting_destination_ || !picker_.field.empty();
    }
    /// Called when the user takes up a tile or a painting tool.
    void deactivate();

    /// The move tool's command and, while active, those for the selected thing: delete, copy and so on.
    void add_commands();
    /// The move tool's button, at the start of the toolbar.
    void draw_tool_button();
    /// What can be placed, at the top of the left panel.
    void draw_palette();
    /// Draws paths, handles and outlines over the room and, while active, follows the pointer.
    void draw_overlay(const RoomView& view);
    /// The right panel: the selected thing, or else the room.
    void draw_inspector();

private:
    /// What the pointer is on: a part of a thing, or else an end of its path.
    struct Target {
        Thing thing;
        int part = 0;
        std::optional<int> end;
    };
    /// A drag on the room with the left button. It moves a thing or, while a form waits for cells, picks
    /// those.
    struct Drag {
        Point from;
        Target target;
        std::optional<ThingValue>
            original;  ///< The thing as it was before the drag. Empty while picking cells.
    };
    struct Focus {
        int world_serial = -1;
        RoomId room{};
        Thing thing;

        friend bool operator==(const Focus&, const Focus&) = default;
    };

    // things.cpp: what is being done, and the commands.

    [[nodiscard]] Focus focus() const {
        return {editor_.world_serial(), editor_.room_id(), editor_.selection()};
    }
    [[nodiscard]] std::optional<ThingValue> selected() const {
        return find_thing(editor_.room(), editor_.selection());
    }
    /// Drops whatever was under way for another selection, room or world.
    void follow_focus();
    void select(Thing thing);
    void take_move_tool();
    void begin_placing(const ThingValue& blank);
    /// What Escape does: stops placing or picking, or else selects nothing.
    void step_back();
    void add_editing_commands();
    void add_nudge_commands();
    /// Adds a thing to the room and selects it.
    void add(std::string_view verb, ThingValue thing, std::string field_to_pick = {});
    void add_copy(std::string_view verb, ThingValue thing, std::optional<Point> near);
    /// Replaces the selected thing, as part of a gesture.
    void change(std::string_view verb, ThingValue thing);
    void remove();
    void reorder(int step);
    /// Selects a thing in any room, from the next frame.
    void go_to(ThingAt at);

    // pointer.cpp: the room.

    [[nodiscard]] std::optional<Target> target_at(const RoomView& view) const;
    void follow_picking(const RoomView& view);
    void follow_placing(const RoomView& view);
    void follow_moving(const RoomView& view);

    // teleport_tools.cpp: where teleports lead.

    void ask_for_destination();
    void follow_destination_choice(const RoomView& view);
    void draw_arrivals(const RoomView& view);
    void draw_teleport_buttons(const ThingValue& thing);

    // lock_list.cpp: keys and doors.
    void draw_lock_partners(const ThingValue& thing);

    // palette.cpp: what can be added.

    void draw_kind_button(const ThingValue& blank, float width);
    void draw_kind_row(const ThingValue& blank);

    // panels.cpp: the side panels.

    void draw_selected(const ThingValue& thing);
    void draw_list();

    Editor& editor_;
    bool active_ = false;
    Focus focus_;
    std::optional<ThingValue> placing_, clipboard_;
    std::map<std::string_view, ThingValue> last_used_;  ///< By kind.
    CellPicker picker_;
    std::optional<ThingAt>
        awaiting_destination_;  ///< A teleport that waits, in any room, for a click on where it leads.
    std::vector<TeleportArrival> arrivals_;  ///< Where other rooms' teleports lead into this one.
    std::pair<RoomId, Revision> arrivals_for_{};
    std::optional<Drag> drag_;
    Thing pointed_in_list_;
};

}  // namespace inkmine::editor
