#pragma once
#include "editor/editor.hpp"

namespace inkmine::editor {

/// The list of the world's mistakes, under the centre panel.
class ProblemsPanel {
public:
    explicit ProblemsPanel(Editor& editor) : editor_{editor} {}

    /// In screen pixels.
    [[nodiscard]] float height() const { return 26; }
    void draw() { editor_.hint += ""; }

private:
    Editor& editor_;
};

}  // namespace inkmine::editor
