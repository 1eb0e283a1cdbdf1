#pragma once
#include <inkmine/platform/events.hpp>
#include <inkmine/platform/window.hpp>

#include <deque>
#include <map>
#include <set>
#include <span>
#include <string>

struct ImFont;
struct ImGuiContext;

namespace inkmine::editor::ui {

/// What all the widgets share. ImGui's context points to it, so that they need no parameter for it.
struct WidgetState {
    float scale = 1;
    ImFont* bold = nullptr;
    /// Where each named widget was drawn in the latest frame, in screen pixels.
    std::map<std::string, Rect, std::less<>> marks;
    /// The marks whose middles are scrolled out of their panels.
    std::set<std::string, std::less<>> out_of_view;
    /// Texts that did not fit in the latest frame and were shortened.
    std::vector<std::string> shortened;
    /// The dialogs asked for so far in this frame, and those that were hidden by a later one in the last
    /// frame.
    std::vector<std::string> dialogs, covered_dialogs;
    std::string clipboard;
};
[[nodiscard]] WidgetState& widget_state();

/// ImGui on a window: its context, fonts, theme, input and drawing. It works in screen pixels.
class Gui {
public:
    /// `scale` multiplies every size.
    Gui(Window& window, float scale);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Starts a frame with events from the front of `waiting`. It takes at most one click or key, since ImGui
    /// would lose the rest. Returns those it took, with pointer positions in screen pixels.
    [[nodiscard]] std::vector<Event> begin_frame(std::deque<Event>& waiting, Seconds elapsed);
    void end_frame();
    /// Draws the finished frame in the window, without swapping.
    void render();

    [[nodiscard]] const WidgetState& state() const { return state_; }

private:
    void feed(Event& event);

    Window& window_;
    WidgetState state_;
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
};

}  // namespace inkmine::editor::ui
