#pragma once
#include <inkmine/platform/application.hpp>

#include "editor/core/workspace.hpp"
#include "editor/files/files.hpp"
#include "editor/problems/problems_panel.hpp"
#include "editor/ui/gui.hpp"

namespace inkmine::editor {

struct ShellOptions {
    std::optional<Size> window_size;  ///< By default, one that suits the desktop.
    std::optional<float> scale;       ///< Of the interface, until one is chosen. By default, the screen's.
    bool hidden = false;
    /// Holds the preferences, the recent files and the recovery files. By default, the user's settings
    /// folder.
    std::optional<std::filesystem::path> settings;
};

/// The editor's window: its menus, tabs, layout and shortcuts, around the workspaces.
class Shell final : public Application {
public:
    explicit Shell(Opened opened, const ShellOptions& options = {});
    /// `path` is the world's file, or empty if it has none.
    Shell(World world, const std::filesystem::path& path, const ShellOptions& options = {})
        : Shell{opened_as(std::move(world), path), options} {}
    ~Shell() override { save_preferences(); }

    /// Calls `update`, and shows the result.
    std::optional<Seconds> frame(Seconds now) override;
    void sleep(Seconds timeout) override;

    /// Takes waiting input and works out one frame. `now` never runs backwards.
    void update(Seconds now);
    /// Draws that frame in the window, without swapping.
    void render() { gui_->render(); }
    /// When the next frame is due if no input comes.
    [[nodiscard]] Seconds next_frame_at() const;
    [[nodiscard]] bool finished() const { return files_.may_quit(); }

    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] Window& window() { return window_; }
    [[nodiscard]] const ui::WidgetState& widgets() const { return gui_->state(); }

private:
    [[nodiscard]] Workspace& workspace() { return *workspaces_[static_cast<int>(shown_tab_)]; }
    [[nodiscard]] bool fits(float scale) const;
    void fit_scale();
    void add_commands();
    void add_history_commands();
    void add_play_commands();
    void run_shortcuts();
    /// Returns whether the key did anything, or belongs to a command.
    bool run_shortcut(const Keystroke& stroke);
    void draw_menus();
    void draw_panels();
    void draw_toolbar();
    void draw_status();
    void after_frame();
    void save_preferences();
    void save_preferences_when_idle();

    Window window_;
    EventQueue event_queue_;
    std::deque<Event> waiting_;
    std::optional<float> usual_scale_;
    std::filesystem::path settings_;
    Preferences stored_;
    std::unique_ptr<ui::Gui> gui_;
    Editor editor_;
    Files files_;
    ProblemsPanel problems_;
    std::array<std::unique_ptr<Workspace>, 5> workspaces_;
    Tab shown_tab_ = Tab::room, tab_before_play_ = Tab::room;
    std::string title_;
    unsigned active_widget_ = 0;
    bool key_taken_ = false;
    int frames_to_settle_ = 3;
};

}  // namespace inkmine::editor
