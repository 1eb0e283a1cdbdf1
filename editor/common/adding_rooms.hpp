#pragma once
#include "editor/core/editor.hpp"
#include "editor/core/usual_commands.hpp"
#include "editor/document/rooms/rooms.hpp"

namespace inkmine::editor {

/// Submits an edit that adds a room, and goes there. If the last room's portal won the game by being last, a
/// message tells the author what that portal does now.
inline void submit_new_room(Editor& editor, std::string label, std::function<RoomId(Edit&)> add) {
    editor.submit(std::move(label), [&editor, add = std::move(add)](Edit& edit) {
        const RoomId last = edit.world().rooms.back().id;
        const bool won = leads_on(edit.world().rooms.back());
        editor.go_to_room(add(edit));
        if (!won) return;
        const Room& room = *edit.world().find_room(last);
        editor.notify("The portal in " + room_title(room) +
                      (leads_on(room) ? " now leads here, and this one wins."
                                      : " still wins. Untick its Wins to lead here."));
    });
}

/// "map/add-EDGE", which adds a neighbour to the present room and goes there.
[[nodiscard]] inline Command add_room_command(Editor& editor, Edge edge, bool place_is_free) {
    constexpr std::array places{"to the left", "to the right", "above", "below"};
    const auto run = [&editor, edge] {
        submit_new_room(editor, "add room", [edge, from = editor.room_id()](Edit& edit) {
            return add_neighbour(edit, from, edge);
        });
    };
    return {.name = "map/add-" + std::string{name_of(edge)},
            .menu = Menu::tools,
            .label = std::string{"Add a room "} + places[static_cast<int>(edge)],
            .shortcut = {.key = arrow_key(edge), .control = true, .shift = true},
            .run = run,
            .enabled = place_is_free,
            .starts_group = edge == Edge::left};
}

}  // namespace inkmine::editor
