#pragma once
#include "editor/document/rooms.hpp"
#include "editor/editor.hpp"

namespace inkmine::editor {

[[nodiscard]] constexpr Key arrow_key(Edge edge) {
    return std::array{Key::left, Key::right, Key::up, Key::down}[static_cast<int>(edge)];
}

/// "map/add-EDGE", which adds a neighbour to the present room and goes there.
[[nodiscard]] inline Command add_room_command(Editor& editor, Edge edge, bool place_is_free) {
    constexpr std::array places{"to the left", "to the right", "above", "below"};
    const auto run = [&editor, edge] {
        editor.submit("add room", [&editor, edge, from = editor.room_id()](Edit& edit) {
            editor.go_to_room(add_neighbour(edit, from, edge));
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
