#pragma once
#include "editor/document/checks/problem_list.hpp"
#include "editor/editor.hpp"

namespace inkmine::editor {

/// The list of the world's mistakes, under the centre panel: a summary line, which opens a list above itself.
class ProblemsPanel {
public:
    explicit ProblemsPanel(Editor& editor) : editor_{editor} {}

    void add_commands();
    /// In screen pixels. It does not follow the number of problems, so that the room stays put during edits.
    [[nodiscard]] float height() const;

    void draw();

private:
    void refresh();
    /// Those that the world shows by itself, and then the route checker's.
    [[nodiscard]] int problem_count();
    [[nodiscard]] const Problem& problem_at(int index);
    void draw_list();
    void draw_summary();
    void go_to(const Problem& problem);

    Editor& editor_;
    ProblemList list_;
    int generation_ = -1;
    Revision seen_{};
    Seconds check_at_{};
    bool& open_ = editor_.preferences.problems;
};

}  // namespace inkmine::editor
