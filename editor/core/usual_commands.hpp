#pragma once

// The parts of declaring commands that several workspaces have in common.

#include <inkmine/world/room.hpp>

#include "editor/core/editor.hpp"

#include <array>

namespace inkmine::editor {

[[nodiscard]] constexpr Key arrow_key(Edge edge) {
    return std::array{Key::left, Key::right, Key::up, Key::down}[static_cast<int>(edge)];
}

/// Adds an entry to the Edit menu. The reference lasts until another command is added.
inline Command& add_edit_command(Editor& editor, std::string name, std::string label, Shortcut shortcut,
                                 bool enabled, std::function<void()> run) {
    return editor.add_command({.name = std::move(name),
                               .menu = Menu::edit,
                               .label = std::move(label),
                               .shortcut = shortcut,
                               .run = std::move(run),
                               .enabled = enabled});
}

/// Adds an entry to the View menu that turns one of the preferences on and off.
inline Command& add_view_switch(Editor& editor, std::string name, std::string label, Shortcut shortcut,
                                bool Preferences::*which) {
    return editor.add_command({.name = std::move(name),
                               .menu = Menu::view,
                               .label = std::move(label),
                               .shortcut = shortcut,
                               .run = [&editor, which] { editor.toggle(which); },
                               .checked = editor.preferences().*which});
}

/// Adds PREFIX/zoom-in and PREFIX/zoom-out to the View menu. `zoom` is called with 1 to zoom in,
/// or -1 to zoom out.
inline void add_zoom_commands(Editor& editor, const std::string& prefix, bool can_zoom_in, bool can_zoom_out,
                              const std::function<void(int)>& zoom) {
    const auto add = [&](const char* name, Menu menu, Shortcut shortcut, int steps) {
        editor.add_command({.name = prefix + name,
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
