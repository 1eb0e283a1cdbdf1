#pragma once
#include "editor/core/editor.hpp"

namespace inkmine::editor {

/// What fills the window under one tab. The shell lays out the panels and calls these inside them, in this
/// order. Side panels scroll by themselves.
class Workspace {
public:
    Workspace() = default;
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    virtual ~Workspace() = default;

    /// Called before the first frame after its tab is chosen.
    virtual void enter() {}
    /// Declares this frame's commands, with `Editor::add_command`.
    virtual void add_commands() = 0;
    /// One row of buttons, between the tabs and the play button.
    virtual void draw_toolbar() = 0;
    virtual void draw_left() = 0;
    /// The centre panel has no margins and does not scroll.
    virtual void draw_centre() = 0;
    virtual void draw_right() = 0;

    /// Whether a game is running in it, which holds off the screen saver.
    [[nodiscard]] virtual bool playing() const { return false; }
};

}  // namespace inkmine::editor
