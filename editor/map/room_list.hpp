#pragma once
#include "editor/core/editor.hpp"

namespace inkmine::editor {

/// The rooms in order of number, under a field that searches their names and numbers.
class RoomList {
public:
    explicit RoomList(Editor& editor) : editor_{editor} {}

    /// Fills the current window.
    void draw();
    void focus_search() { focus_search_ = true; }

private:
    void refresh();
    void draw_rows();
    void draw_row(const Room& room);

    Editor& editor_;
    std::string search_;
    bool focus_search_ = false;
    std::vector<RoomId> found_;
    std::pair<Revision, std::string> found_for_;
    std::optional<RoomId> scrolled_to_;
};

}  // namespace inkmine::editor
