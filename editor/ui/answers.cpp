#include "editor/ui/answers.hpp"

#include "editor/ui/commands.hpp"
#include "editor/ui/widgets.hpp"

#include <fmt/core.h>

namespace inkmine::editor {
namespace {

using namespace ui;

/// A key still held from the dialog before must not answer this one.
bool freshly_pressed(std::span<const Event> events, Key key) {
    return key != Key::unknown && std::ranges::any_of(events, [key](const Event& event) {
               const auto* down = std::get_if<KeyDown>(&event);
               return down != nullptr && !down->repeat &&
                      (down->key == Key::keypad_enter ? Key::enter : down->key) == key;
           });
}

}  // namespace

const Answer* draw_answers(std::span<const Event> events, const std::string& dialog,
                           std::span<const Answer> answers) {
    const auto width = [](const Answer& answer) {
        return std::max(px(88), text_width(answer.label) + px(24));
    };
    float row = -ImGui::GetStyle().ItemSpacing.x;
    for (const Answer& answer : answers) row += width(answer) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - row);

    const Answer* chosen = nullptr;
    for (const Answer& answer : answers) {
        if (&answer != answers.data()) ImGui::SameLine();
        const Disabled disabled{!answer.enabled};
        if (button(dialog + "/" + answer.name, answer.label, width(answer), answer.key == Key::enter) ||
            (answer.enabled && freshly_pressed(events, answer.key)))
            chosen = &answer;
        tooltip(answer.key == Key::unknown
                    ? answer.tip
                    : fmt::format("{} ({})", answer.tip, Shortcut{.key = answer.key}.text()));
    }
    if (freshly_pressed(events, Key::escape)) return &answers.back();
    return chosen;
}

Reply ok_or_cancel(std::span<const Event> events, const std::string& dialog, const std::string& verb,
                   bool possible) {
    // The Enter that chose a file must not also answer the dialog that follows.
    const bool ready = possible && !ImGui::IsWindowAppearing();
    const std::array answers{Answer{"ok", verb, verb, {}, Key::enter, ready},
                             Answer{"cancel", "Cancel", "Cancel", {}, Key::escape}};
    ImGui::Dummy(px(0, 4));
    const Answer* chosen = draw_answers(events, dialog, answers);
    return chosen == nullptr ? Reply::none : chosen == answers.data() ? Reply::yes : Reply::cancel;
}

}  // namespace inkmine::editor
