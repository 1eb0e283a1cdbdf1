#include "editor/files/export_dialog.hpp"

#include "editor/ui/answers.hpp"
#include "editor/ui/widgets.hpp"

#include <fmt/core.h>

namespace inkmine::editor {

using namespace ui;

void ExportDialog::open(std::function<void()> then) {
    then_ = std::move(then);
    for (Choice& choice : choices_) {
        try {
            static_cast<void>(exporter::find_runtime(choice.system));
            choice.obstacle.clear();
        } catch (const Error& error) {
            choice.obstacle = error.what();
            choice.obstacle[0] = static_cast<char>(std::toupper(choice.obstacle[0]));
        }
    }
}

void ExportDialog::draw(Editor& editor) {
    if (!is_open()) return;
    Reply reply = Reply::none;
    dialog("export", "Export the game", 500, [&] {
        for (Choice& choice : choices_) {
            const bool possible = choice.obstacle.empty();
            {
                const Disabled disabled{!possible};
                bool ticked = choice.wanted && possible;
                if (checkbox(fmt::format("export/{}", choice.name), ticked, choice.label))
                    choice.wanted = ticked;
            }
            paragraph(possible ? choice.about : choice.obstacle);
            ImGui::Dummy(px(0, 4));
        }
        reply = ok_or_cancel(editor.events(), "export", "Choose a folder…", !chosen().empty());
    });
    if (reply == Reply::yes) editor.later([then = then_](Document&) { then(); });
    if (reply != Reply::none) then_ = nullptr;
}

std::vector<exporter::System> ExportDialog::chosen() const {
    std::vector<exporter::System> systems;
    for (const Choice& choice : choices_) {
        if (choice.wanted && choice.obstacle.empty()) systems.push_back(choice.system);
    }
    return systems;
}

std::string_view ExportDialog::advice_for(exporter::System system) const {
    return std::ranges::find(choices_, system, &Choice::system)->advice;
}

}  // namespace inkmine::editor
