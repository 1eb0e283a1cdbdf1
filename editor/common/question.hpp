#pragma once
#include "editor/core/editor.hpp"
#include "editor/ui/answers.hpp"

namespace inkmine::editor {

/// A dialog of some text and a row of buttons.
struct Question {
    std::string name, title;
    std::vector<std::string> paragraphs;  ///< They scroll if they are many.
    std::vector<Answer> answers;          ///< Escape chooses the last, which must lose nothing.
};

/// Draws the question if there is one. An answer takes it away, and is run after the frame.
void draw_question(Editor& editor, std::optional<Question>& question);

}  // namespace inkmine::editor
