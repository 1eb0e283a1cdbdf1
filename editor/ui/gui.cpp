#include "editor/ui/gui.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/gl/context.hpp>

#include "editor/ui/commands.hpp"
#include "editor/ui/theme.hpp"

#if __has_include(<backends/imgui_impl_opengl3.h>)
#include <backends/imgui_impl_opengl3.h>
#else
#include <imgui_impl_opengl3.h>
#endif

#include <utility>

namespace inkmine::editor::ui {
namespace {

const char* get_clipboard() {
    return (widget_state().clipboard = clipboard_text()).c_str();
}

void set_clipboard(const char* text) {
    set_clipboard_text(text);
}

void feed_keystroke(ImGuiIO& io, const Keystroke& stroke, bool down) {
    feed_modifiers(io, stroke.modifiers);
    for (const auto& [ours, theirs] : editing_keys) {
        if (stroke.key == ours) feed_key(io, theirs, down);
    }
    for (const auto& [letter, theirs] : editing_letters) {
        if (shortcut_letter(stroke) == letter) feed_key(io, theirs, down);
    }
}

Cursor wanted_cursor() {
    switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_TextInput: return Cursor::text;
        case ImGuiMouseCursor_Hand: return Cursor::hand;
        case ImGuiMouseCursor_ResizeAll: return Cursor::move;
        case ImGuiMouseCursor_ResizeEW: return Cursor::resize_across;
        case ImGuiMouseCursor_ResizeNS: return Cursor::resize_down;
        default: return Cursor::arrow;
    }
}

}  // namespace

WidgetState& widget_state() {
    return *static_cast<WidgetState*>(ImGui::GetIO().UserData);
}

Gui::Gui(Window& window, float scale)
    : window_{window}, state_{.scale = scale}, context_{ImGui::CreateContext(), ImGui::DestroyContext} {
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &state_;
    io.IniFilename = nullptr;
    prepare_input(io);
    connect_clipboard<get_clipboard, set_clipboard>();
    apply_theme();
    if (!ImGui_ImplOpenGL3_Init("#version 330 core")) fail("cannot start the editor's OpenGL renderer");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
}

std::vector<Event> Gui::begin_frame(std::deque<Event>& waiting, Seconds elapsed) {
    std::vector<Event> taken;
    bool moved = false;
    while (!waiting.empty()) {
        const Event& next = waiting.front();
        const bool button = std::holds_alternative<PointerButtonChanged>(next);
        const bool distinct =
            button || std::holds_alternative<KeyDown>(next) || std::holds_alternative<KeyUp>(next) ||
            std::holds_alternative<TextTyped>(next) || std::holds_alternative<FileDropped>(next);
        // ImGui learns what is under the pointer by drawing a frame, so a click after a move must wait for
        // one.
        if (distinct && moved) break;
        moved = moved || std::holds_alternative<PointerMoved>(next);
        feed(taken.emplace_back(std::move(waiting.front())));
        waiting.pop_front();
        if (distinct) break;
    }

    ImGuiIO& io = ImGui::GetIO();
    const Size size = window_.drawable_size();
    io.DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
    io.DeltaTime = std::max(static_cast<float>(elapsed.count()), 1e-4F);
    state_.covered_dialogs = std::exchange(state_.dialogs, {});
    if (!state_.covered_dialogs.empty()) state_.covered_dialogs.pop_back();
    state_.marks.clear();
    state_.out_of_view.clear();
    state_.shortened.clear();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    return taken;
}

void Gui::feed(Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    const auto point_at = [&](Point& position) {
        position = to_pixels(position, window_.size(), window_.drawable_size());
        feed_pointer(io, {static_cast<float>(position.x), static_cast<float>(position.y)});
    };
    if (auto* moved = std::get_if<PointerMoved>(&event)) {
        point_at(moved->position);
    } else if (auto* pressed = std::get_if<PointerButtonChanged>(&event)) {
        point_at(pressed->position);
        if (pressed->button <= PointerButton::right) {
            feed_button(io, std::array{0, 0, 2, 1}[static_cast<int>(pressed->button)], pressed->down);
        }
    } else if (std::holds_alternative<PointerLeft>(event)) {
        if (!ImGui::IsAnyMouseDown()) feed_pointer(io, {-FLT_MAX, -FLT_MAX});
    } else if (const auto* wheel = std::get_if<WheelTurned>(&event)) {
        feed_wheel(io, wheel->right, wheel->up);
    } else if (const auto* text = std::get_if<TextTyped>(&event)) {
        io.AddInputCharactersUTF8(text->utf8.c_str());
    } else if (const auto* down = std::get_if<KeyDown>(&event)) {
        feed_keystroke(io, *down, true);
    } else if (const auto* up = std::get_if<KeyUp>(&event)) {
        feed_keystroke(io, *up, false);
    }
}

void Gui::end_frame() {
    close_abandoned_popups();
    window_.set_cursor(wanted_cursor());
    window_.set_text_input(ImGui::GetIO().WantTextInput);
    ImGui::Render();
}

void Gui::render() {
    gl::clear_window(window_.drawable_size(), to_rgb(colours::backdrop));
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace inkmine::editor::ui
