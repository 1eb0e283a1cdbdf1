#pragma once
#include "editor/document/problem_list.hpp"
#include "editor/editor.hpp"

namespace inkmine::editor {

/// The list of the world's mistakes, under the centre panel: a summary line, which opens a list above itself.
class ProblemsPanel {
public:
    /// How much of the right of the summary line is left free, in the interface's units.
    static constexpr float verdict_width = 260;

    explicit ProblemsPanel(Editor& editor) : editor_{editor} {}

    void add_commands();
    /// In screen pixels. It does not follow the number of problems, so that the room stays put during edits.
    [[nodiscard]] float height() const;
    /// Ends with the summary line, so ImGui::SameLine leads to its free part.
    void draw();

private:
    void refresh();
    void draw_list();
    void draw_summary();
    void go_to(const Problem& problem);

    Editor& editor_;
    ProblemList list_;
    int generation_ = -1;
    Revision seen_{};
    Seconds check_at_{};
    bool open_ = false;
};

}  // namespace inkmine::editor
