#pragma once
#include "editor/core/editor.hpp"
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

/// Fills an open menu with the commands that are `wanted`, in their groups. Each is marked PREFIX/NAME.
inline void command_menu(Editor& editor, const std::string& prefix,
                         const std::function<bool(const Command&)>& wanted) {
    bool first = true;
    for (const Command& command : editor.commands()) {
        if (!wanted(command)) continue;
        if (command.starts_group && !first) ImGui::Separator();
        first = false;
        if (menu_item(prefix + "/" + command.name, command.label, command.shortcut.text(), command.checked,
                      command.enabled))
            editor.run(command);
    }
}

}  // namespace inkmine::editor::ui
