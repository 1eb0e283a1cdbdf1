#pragma once

// The parts of declaring commands that several workspaces have in common.

#include <inkmine/world/room.hpp>

#include "editor/ui/commands.hpp"

#include <array>

namespace inkmine::editor {

[[nodiscard]] constexpr Key arrow_key(Edge edge) {
    return std::array{Key::left, Key::right, Key::up, Key::down}[static_cast<int>(edge)];
}

/// Adds an entry to the Edit menu. The reference lasts until another command is added.
inline Command& add_edit_command(Commands& commands, std::string name, std::string label, Shortcut shortcut,
                                 bool enabled, std::function<void()> run) {
    commands.push_back({.name = std::move(name),
                        .menu = Menu::edit,
                        .label = std::move(label),
                        .shortcut = shortcut,
                        .run = std::move(run),
                        .enabled = enabled});
    return commands.back();
}

/// Adds PREFIX/zoom-in and PREFIX/zoom-out to the View menu. `zoom` is told 1 or -1.
inline void add_zoom_commands(Commands& commands, const std::string& prefix, bool can_zoom_in,
                              bool can_zoom_out, const std::function<void(int)>& zoom) {
    const auto add = [&](const char* name, Menu menu, Shortcut shortcut, int steps) {
        commands.push_back({.name = prefix + name,
                            .menu = menu,
                            .label = steps > 0 ? "Zoom in" : "Zoom out",
                            .shortcut = shortcut,
                            .run = [zoom, steps] { zoom(steps); },
                            .enabled = steps > 0 ? can_zoom_in : can_zoom_out,
                            .starts_group = steps > 0,
                            .repeats = true});
    };
    add("/zoom-in", Menu::view, {.letter = U'+'}, 1);
    // On many keyboards the plus sign is above the equals sign.
    add("/zoom-in-2", Menu::none, {.letter = U'='}, 1);
    add("/zoom-out", Menu::view, {.letter = U'-'}, -1);
}

}  // namespace inkmine::editor
