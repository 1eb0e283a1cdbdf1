#pragma once

#include "editor/editor.hpp"
#include "editor/ui/widgets.hpp"

namespace inkmine::editor::ui {

/// Fills an open menu with the commands that are `wanted`, in their groups. Each is marked PREFIX/NAME.
inline void command_menu(Editor& editor, const std::string& prefix,
                         const std::function<bool(const Command&)>& wanted) {
    bool first = true;
    for (const Command& command : editor.commands) {
        if (!wanted(command)) continue;
        if (command.starts_group && !first) ImGui::Separator();
        first = false;
        if (menu_item(prefix + "/" + command.name, command.label, command.shortcut.text(), command.checked,
                      command.enabled))
            editor.run(command);
    }
}

}  // namespace inkmine::editor::ui
