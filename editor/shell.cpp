#include "editor/shell.hpp"

#include <inkmine/base/files.hpp>

#include "editor/art/art_workspace.hpp"
#include "editor/map/map_workspace.hpp"
#include "editor/playtest/playtest_workspace.hpp"
#include "editor/room/room_workspace.hpp"
#include "editor/tunes/tunes_workspace.hpp"
#include "editor/ui/imgui.hpp"

#include <cmath>
#include <utility>

namespace inkmine::editor {
namespace {

constexpr Size usual_window{1280, 720};
/// The least that the layout needs, in the interface's units. A title bar and a task bar leave this much of a
/// 1280×720 screen.
constexpr Size smallest_window{1280, 640};

}  // namespace

Shell::Shell(Opened opened, const ShellOptions& options)
    : window_{{.size = options.window_size.value_or(usual_window),
               .growth = options.window_size ? Growth::none : Growth::most_of_desktop,
               .hidden = options.hidden}},
      usual_scale_{options.scale},
      settings_{options.settings ? *options.settings : settings_folder()},
      stored_{Preferences::load(settings_)},
      editor_{World{}, stored_},
      files_{editor_, settings_},
      problems_{editor_},
      workspaces_{make_room_workspace(editor_), make_art_workspace(editor_), make_map_workspace(editor_),
                  make_playtest_workspace(editor_), make_tunes_workspace(editor_)} {
    window_.set_minimum_size({smallest_window.width * 3 / 4, smallest_window.height * 3 / 4});
    files_.start(std::move(opened));
    editor_.run_queue();
    fit_scale();
    workspace().enter();
}

std::optional<Seconds> Shell::frame(Seconds now) {
    update(now);
    if (finished()) return {};
    // While input is queueing up, catching up with it matters more than showing every frame.
    if (waiting_.empty()) {
        render();
        window_.swap();
    }
    return next_frame_at();
}

void Shell::sleep(Seconds timeout) {
    if (auto event = event_queue_.wait(timeout)) waiting_.push_back(std::move(*event));
}

Seconds Shell::next_frame_at() const {
    return frames_to_settle_ > 0 || !waiting_.empty() ? editor_.now() : editor_.wake_at();
}

bool Shell::fits(float scale) const {
    const Size size = window_.drawable_size();
    return smallest_window.width * scale <= static_cast<float>(size.width) &&
           smallest_window.height * scale <= static_cast<float>(size.height);
}

/// Takes the wanted scale, or a smaller one at which the layout still fits the window.
void Shell::fit_scale() {
    const int percent = editor_.preferences().interface_percent;
    float scale =
        percent != 0 ? static_cast<float>(percent) / 100 : usual_scale_.value_or(window_.ui_scale());
    while (scale > 0.75F && !fits(scale)) scale -= 0.125F;
    if (gui_ && gui_->state().scale == scale) return;
    gui_.reset();
    gui_ = std::make_unique<ui::Gui>(window_, scale);
    frames_to_settle_ = 3;
}

void Shell::update(Seconds now) {
    while (auto event = event_queue_.poll()) waiting_.push_back(std::move(*event));
    fit_scale();
    editor_.begin_frame(now, gui_->begin_frame(waiting_, now - editor_.now()));
    // A new press starts a new undo step, even in the middle of typing.
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && editor_.document().in_gesture())
        editor_.later(&Document::end_gesture);

    add_commands();
    run_shortcuts();
    draw_menus();
    draw_panels();
    files_.draw();
    gui_->end_frame();
    after_frame();
}

void Shell::run_shortcuts() {
    if (ui::dialog_open()) return;
    for (const Event& event : editor_.events()) {
        if (const auto* stroke = std::get_if<KeyDown>(&event)) key_taken_ = run_shortcut(*stroke);
        // A key that types sends a KeyDown and then its text. Only one of the two may run a command.
        if (const auto* typed = std::get_if<TextTyped>(&event); typed != nullptr && !key_taken_) {
            if (const std::optional<Keystroke> sign = sign_in(*typed)) run_shortcut(*sign);
        }
    }
}

bool Shell::run_shortcut(const Keystroke& stroke) {
    if (stroke.key == Key::escape && ui::close_popups()) return true;
    if (stroke.key == Key::escape && ImGui::IsAnyMouseDown() && editor_.document().in_gesture()) {
        ImGui::ClearActiveID();
        editor_.later(&Document::cancel_gesture);
        return true;
    }
    const bool typing = ImGui::GetIO().WantTextInput;
    const auto found = std::ranges::find_if(editor_.commands(), [&](const Command& command) {
        return command.enabled && command.shortcut.matches(stroke) && (command.while_typing || !typing);
    });
    if (found == editor_.commands().end()) return false;
    if (stroke.repeat && !found->repeats) return true;
    // Whatever was being typed or dragged stops here, so it cannot write into what the command leaves.
    if (typing || found->while_typing) ImGui::ClearActiveID();
    editor_.run(*found);
    return true;
}

void Shell::save_preferences() {
    if (std::exchange(stored_, editor_.preferences()) != editor_.preferences()) stored_.save(settings_);
}

/// Writing waits for the disk, so it is put off until nobody would notice a late frame.
void Shell::save_preferences_when_idle() {
    constexpr Seconds wanted_idle_time{2};
    if (stored_ == editor_.preferences() || workspace().playing()) return;
    if (editor_.idle_time() < wanted_idle_time)
        return editor_.wake_in(wanted_idle_time - editor_.idle_time());
    save_preferences();
}

void Shell::after_frame() {
    const Revision before = editor_.document().revision();
    const std::tuple looking_at{editor_.room_id(), editor_.tab(), editor_.world_serial()};
    // Moving from one field to another starts a new undo step.
    const unsigned active = ImGui::GetActiveID();
    const bool released =
        !ImGui::IsAnyMouseDown() && (active == 0 || (active_widget_ != 0 && active != active_widget_));
    const bool refocused = std::exchange(active_widget_, active) != active;
    const bool worked = editor_.run_queue();
    if (released && editor_.document().in_gesture()) {
        editor_.later(&Document::end_gesture);
        editor_.run_queue();
    }
    if (ImGui::GetIO().WantTextInput &&
        looking_at != std::tuple{editor_.room_id(), editor_.tab(), editor_.world_serial()})
        ImGui::ClearActiveID();

    if (editor_.tab() != shown_tab_) {
        if (editor_.tab() == Tab::playtest) tab_before_play_ = shown_tab_;
        shown_tab_ = editor_.tab();
        editor_.set_room_pointer({});
        editor_.stop_sound();
        workspace().enter();
    }
    window_.set_keep_awake(workspace().playing());

    save_preferences_when_idle();

    // ImGui takes up to two more frames to size a popup or a scroll bar, or to send Enter to a text field.
    const bool disturbed =
        worked || refocused || !editor_.events().empty() || editor_.document().revision() != before;
    frames_to_settle_ = disturbed ? 2 : std::max(0, frames_to_settle_ - 1);
    // Text fields blink and repeat keys by themselves.
    if (ImGui::GetIO().WantTextInput && frames_to_settle_ == 0) editor_.wake_in(Seconds{0.4});

    const Document& document = editor_.document();
    std::string title = (document.unsaved() ? "*" : "") +
                        (document.path().empty() ? "Untitled" : path_text(document.path().filename())) +
                        " - Inkmine";
    if (title != title_) window_.set_title(title_ = std::move(title));
}

}  // namespace inkmine::editor
