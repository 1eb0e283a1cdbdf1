#pragma once
#include "editor/core/editor.hpp"
#include "editor/document/checks/problem_list.hpp"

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
    /// Whether the list is shown above the summary.
    [[nodiscard]] bool is_open() const { return editor_.preferences().problems; }
    void refresh();
    /// The problems that `find_problems` gives come first, and then the route checker's.
    [[nodiscard]] int problem_count();
    [[nodiscard]] const Problem& problem_at(int index);
    void draw_list();
    void draw_summary();
    void go_to(const Problem& problem);

    Editor& editor_;
    ProblemList list_;
    int world_serial_ = -1;
    Revision seen_{};
    Seconds check_at_{};
};

}  // namespace inkmine::editor
