#include "editor/common/question.hpp"

#include "editor/ui/widgets.hpp"

namespace inkmine::editor {
namespace {

using namespace ui;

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

}  // namespace

void draw_question(Editor& editor, std::optional<Question>& question) {
    if (!question) return;
    const Answer* chosen = nullptr;
    dialog(question->name, question->title, 500, [&] {
        draw_paragraphs(question->paragraphs);
        chosen = draw_answers(editor.events(), question->name, question->answers);
    });
    if (chosen == nullptr) return;
    if (chosen->run) editor.later([run = chosen->run](Document&) { run(); });
    question.reset();
}

}  // namespace inkmine::editor
