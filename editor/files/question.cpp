#include "editor/files/question.hpp"

#include "editor/ui/widgets.hpp"

#include <fmt/core.h>

namespace inkmine::editor {
namespace {

using namespace ui;

/// A key still held from the dialog before must not answer this one.
bool freshly_pressed(const Editor& editor, Key key) {
    return key != Key::unknown && std::ranges::any_of(editor.events, [key](const Event& event) {
               const auto* down = std::get_if<KeyDown>(&event);
               return down != nullptr && !down->repeat &&
                      (down->key == Key::keypad_enter ? Key::enter : down->key) == key;
           });
}

void draw_paragraphs(const std::vector<std::string>& paragraphs) {
    const float width = ImGui::GetContentRegionAvail().x, most = px(300);
    float height = 0;
    for (const std::string& words : paragraphs)
        height +=
            ImGui::CalcTextSize(words.c_str(), nullptr, false, width).y + ImGui::GetStyle().ItemSpacing.y;
    begin_child("text", {0, std::min(height, most) + px(4)});
    for (const std::string& words : paragraphs)
        paragraph(words, &words == paragraphs.data() ? colours::text : colours::muted);
    ImGui::EndChild();
}

const Answer* draw_answers(const Editor& editor, const Question& question) {
    const auto width = [](const Answer& answer) {
        return std::max(px(88), text_width(answer.label) + px(24));
    };
    float row = -ImGui::GetStyle().ItemSpacing.x;
    for (const Answer& answer : question.answers) row += width(answer) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - row);

    const Answer* chosen = nullptr;
    for (const Answer& answer : question.answers) {
        if (&answer != question.answers.data()) ImGui::SameLine();
        if (button(question.name + "/" + answer.name, answer.label, width(answer),
                   answer.key == Key::enter) ||
            freshly_pressed(editor, answer.key))
            chosen = &answer;
        tooltip(answer.key == Key::unknown
                    ? answer.tip
                    : fmt::format("{} ({})", answer.tip, Shortcut{.key = answer.key}.text()));
    }
    if (freshly_pressed(editor, Key::escape)) return &question.answers.back();
    return chosen;
}

}  // namespace

void draw_question(Editor& editor, std::optional<Question>& question) {
    if (!question) return;
    const Answer* chosen = nullptr;
    dialog(question->name, question->title, 500, [&] {
        draw_paragraphs(question->paragraphs);
        chosen = draw_answers(editor, *question);
    });
    if (chosen == nullptr) return;
    if (chosen->run) editor.later([run = chosen->run](Document&) { run(); });
    question.reset();
}

}  // namespace inkmine::editor
