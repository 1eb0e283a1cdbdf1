#pragma once
// The row of buttons that ends a dialog.

#include "editor/editor.hpp"

#include <span>

namespace inkmine::editor {

/// One of a dialog's buttons, marked "DIALOG/NAME".
struct Answer {
    std::string name, label, tip;
    std::function<void()> run;  ///< May be empty.
    Key key = Key::unknown;     ///< The one in its tooltip. Enter also makes it stand out.
    bool enabled = true;
};

/// Returns the one chosen in this frame, or null, and does not run it. Escape chooses the last.
[[nodiscard]] const Answer* draw_answers(const Editor& editor, const std::string& dialog,
                                         std::span<const Answer> answers);

enum class Reply { none, yes, cancel };

/// DIALOG/ok or Enter, and DIALOG/cancel or Escape.
[[nodiscard]] Reply ok_or_cancel(const Editor& editor, const std::string& dialog, const std::string& verb,
                                 bool possible = true);

}  // namespace inkmine::editor
