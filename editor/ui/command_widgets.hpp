#pragma once
#include "editor/editor.hpp"
#include "editor/ui/widgets.hpp"

namespace inkmine::editor::ui {

/// A button for a declared command, marked with the command's name. It shows whether the command is enabled
/// and checked, and its tooltip gives the shortcut.
inline void command_button(Editor& editor, Text name, Icon icon) {
    const Command& command = editor.command(name);
    const Disabled disabled{!command.enabled};
    if (icon_button(name, icon, command.tip(), command.checked)) editor.run(command);
}

inline void command_button(Editor& editor, Text name, Text label, float width = 0) {
    const Command& command = editor.command(name);
    const Disabled disabled{!command.enabled};
    if (button(name, label, width, command.checked)) editor.run(command);
    tooltip(command.tip());
}

}  // namespace inkmine::editor::ui
