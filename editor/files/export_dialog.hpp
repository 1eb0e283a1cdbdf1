#pragma once
#include "editor/core/editor.hpp"
#include "exporter/export.hpp"

namespace inkmine::editor {

/// Asks which systems a game is to be exported for. It remembers the answer.
class ExportDialog {
public:
    /// `then` runs after the frame in which the user goes ahead.
    void open(std::function<void()> then);
    void draw(Editor& editor);
    [[nodiscard]] bool is_open() const { return then_ != nullptr; }

    [[nodiscard]] std::vector<exporter::System> chosen() const;
    /// What the author can do with the game for a system.
    [[nodiscard]] std::string_view advice_for(exporter::System system) const;

private:
    struct Choice {
        exporter::System system;
        std::string_view name, label, about, advice;
        bool wanted = true;
        std::string obstacle;  ///< Why it cannot be exported, if it cannot.
    };

    std::vector<Choice> choices_{
        {exporter::System::web, "web", "Web page", "One file that plays in any browser, on phones too.",
         "Double-click it to play, put it on any website, or upload the zip beside it to itch.io as an HTML "
         "game."},
        {exporter::System::windows, "windows", "Windows program", "One .exe for Windows 10 or later.",
         "Give it to a friend with LICENCES.txt. There is nothing to install."},
        {exporter::System::gnu_linux, "linux", "Linux program", "One program, with its README and licences.",
         "Give it to a friend with LICENCES.txt. README.txt says what their system needs."}};
    std::function<void()> then_;
};

}  // namespace inkmine::editor
