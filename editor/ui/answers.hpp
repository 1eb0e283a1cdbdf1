#pragma once
// The row of buttons that ends a dialog.

#include <inkmine/platform/events.hpp>

#include <functional>
#include <span>
#include <string>

namespace inkmine::editor {

/// One of a dialog's buttons, marked "DIALOG/NAME".
struct Answer {
    std::string name, label, tip;
    std::function<void()> run;  ///< May be empty.
    Key key = Key::unknown;     ///< Also chooses it. The answer for Enter is highlighted.
    bool enabled = true;
};

/// Returns the answer that a click or one of this frame's `events` chose, or null. The caller runs it.
/// Escape chooses the last answer.
[[nodiscard]] const Answer* draw_answers(std::span<const Event> events, const std::string& dialog,
                                         std::span<const Answer> answers);

enum class Reply { none, yes, cancel };

/// Draws two buttons: DIALOG/ok, labelled `verb`, which Enter also presses, and DIALOG/cancel, for Escape.
[[nodiscard]] Reply ok_or_cancel(std::span<const Event> events, const std::string& dialog,
                                 const std::string& verb, bool possible = true);

}  // namespace inkmine::editor
