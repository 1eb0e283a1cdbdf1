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

/// What the widgets share. It hangs from ImGui's context.
struct Shared {
    float scale = 1;
    ImFont* bold = nullptr;
    /// Where each named widget was drawn in the latest frame, in screen pixels.
    std::map<std::string, Rect, std::less<>> marks;
    /// The marks whose middles are scrolled out of their panels.
    std::set<std::string, std::less<>> out_of_view;
    /// Texts that did not fit in the latest frame and were shortened.
    std::vector<std::string> shortened;
    /// The dialogs asked for in this frame, and those that another covered in the one before.
    std::vector<std::string> dialogs, covered_dialogs;
    std::string clipboard;
};
[[nodiscard]] Shared& shared();

/// ImGui on a window: its context, fonts, theme, input and drawing. It works in screen pixels.
class Gui {
public:
    /// `scale` multiplies every size.
    Gui(Window& window, float scale);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Starts a frame with events from the front of `waiting`. It takes only as many as one frame can tell
    /// apart, so that no click or key is lost however fast they come. Returns those it took, with pointer
    /// positions in screen pixels.
    [[nodiscard]] std::vector<Event> begin_frame(std::deque<Event>& waiting, Seconds elapsed);
    void end_frame();
    /// Draws the finished frame in the window, without swapping.
    void render();

    [[nodiscard]] const Shared& state() const { return shared_; }

private:
    void feed(Event& event);

    Window& window_;
    Shared shared_;
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
};

}  // namespace inkmine::editor::ui
