#pragma once
#include "editor/editor.hpp"

namespace inkmine::editor {

/// New, open, save and quit, and everything that keeps them from losing work.
class Files {
public:
    Files(Editor& editor, std::filesystem::path settings);

    /// Opens the first world. `path` is empty if it has no file.
    void start(World world, const std::filesystem::path& path);
    void add_commands();
    /// Handles this frame's Quit and FileDropped events, and draws any dialog.
    void draw();
    [[nodiscard]] bool may_quit() const { return may_quit_; }

private:
    Editor& editor_;
    std::filesystem::path settings_;
    bool may_quit_ = false;
};

}  // namespace inkmine::editor
