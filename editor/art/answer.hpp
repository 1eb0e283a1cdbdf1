#pragma once
#include "editor/editor.hpp"
#include "editor/ui/widgets.hpp"

namespace inkmine::editor::art {

enum class Answer { none, yes, cancel };

/// A dialog's last row: NAME/ok or Enter, and NAME/cancel or Escape.
[[nodiscard]] inline Answer answer_buttons(const Editor& editor, const std::string& name, ui::Text verb,
                                           bool possible = true) {
    const float width = ui::px(96);
    ImGui::Dummy(ui::px(0, 4));
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - 2 * width - ui::px(8));
    const bool cancel = ui::button(name + "/cancel", "Cancel", width) || editor.pressed(Key::escape);
    ImGui::SameLine(0, ui::px(8));
    const ui::Disabled disabled{!possible};
    // The Enter that chose a file must not also answer the dialog that follows.
    const bool entered = editor.pressed(Key::enter) && !ImGui::IsWindowAppearing();
    const bool yes = ui::button(name + "/ok", verb, width, true) || (possible && entered);
    return cancel ? Answer::cancel : yes ? Answer::yes : Answer::none;
}

}  // namespace inkmine::editor::art
