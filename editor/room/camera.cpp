#include "editor/room/camera.hpp"

#include "editor/ui/command_widgets.hpp"
#include "editor/ui/icons.hpp"

#include <utility>

namespace inkmine::editor {

void Camera::add_commands() {
    const auto add = [&](const char* name, const char* label, Shortcut shortcut, int steps, Menu menu) {
        editor_.commands.push_back({.name = name,
                                    .menu = menu,
                                    .label = label,
                                    .shortcut = shortcut,
                                    .run = [this, steps] { zoom_by(steps); },
                                    .enabled = steps > 0 ? zoom() < max_zoom : zoom() > 1,
                                    .starts_group = steps > 0,
                                    .repeats = true});
    };
    add("view/zoom-in", "Zoom in", {.letter = U'+'}, 1, Menu::view);
    add("view/zoom-in-2", "Zoom in", {.letter = U'='}, 1, Menu::none);
    add("view/zoom-in-3", "Zoom in", {.letter = U'=', .shift = true}, 1, Menu::none);
    add("view/zoom-out", "Zoom out", {.letter = U'-'}, -1, Menu::view);
    editor_.commands.push_back({.name = "view/fit",
                                .menu = Menu::view,
                                .label = "Fit the room to the window",
                                .shortcut = {.letter = U'0'},
                                .run = [this] { chosen_zoom_.reset(), pan_ = {}; }});
}

void Camera::draw_buttons() {
    ui::command_button(editor_, "view/zoom-out", icons::zoom_out);
    ImGui::SameLine();
    ui::command_button(editor_, "view/fit", std::to_string(zoom()) + "×", ui::px(42));
    ImGui::SameLine();
    ui::command_button(editor_, "view/zoom-in", icons::zoom_in);
}

void Camera::zoom_by(int steps, ImVec2 anchor) {
    const int before = zoom();
    int after = before;
    for (; steps > 0; --steps) after = std::min(max_zoom, after + std::max(1, after / 3));
    for (; steps < 0; ++steps) after = std::max(1, after - std::max(1, after / 4));
    pan_ += anchor / static_cast<float>(after) - anchor / static_cast<float>(before);
    chosen_zoom_ = after;
}

void Camera::follow_space() {
    // It may have been let go while another workspace was shown.
    if (std::exchange(last_frame_, ImGui::GetFrameCount()) + 1 != ImGui::GetFrameCount()) space_held_ = false;
    for (const Event& event : editor_.events) {
        const auto* up = std::get_if<KeyUp>(&event);
        if ((up != nullptr && up->key == Key::space) || std::holds_alternative<FocusLost>(event))
            space_held_ = false;
    }
    if (editor_.pressed(Key::space) && !ImGui::GetIO().WantTextInput) space_held_ = true;
}

RoomView Camera::place(ImVec2 size, Size room) {
    const ImGuiIO& io = ImGui::GetIO();
    size = ImMax(size, {1, 1});
    const ImVec2 middle = ImGui::GetCursorScreenPos() + size / 2;
    const ImVec2 pixels{static_cast<float>(room.width), static_cast<float>(room.height)};
    const ImVec2 fit = (size - ui::px(32, 32)) / pixels;
    fitting_zoom_ = std::clamp(static_cast<int>(std::min(fit.x, fit.y)), 1, max_zoom);

    follow_space();
    ImGui::InvisibleButton("view", size);
    const bool hovered = ImGui::IsItemHovered();
    if (panning_ && ImGui::IsMousePosValid()) pan_ += io.MouseDelta / static_cast<float>(zoom());
    if (!ImGui::IsAnyMouseDown()) panning_ = false;
    if (hovered && (ImGui::IsMouseClicked(ImGuiMouseButton_Middle) ||
                    (space_held_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left))))
        panning_ = true;
    if (hovered) {
        wheel_ += io.MouseWheel;
        const float notches = std::trunc(wheel_);
        if (notches != 0) zoom_by(static_cast<int>(notches), io.MousePos - middle);
        wheel_ -= notches;
    }

    // Some of the room always stays in view.
    const auto scale = static_cast<float>(zoom());
    const ImVec2 limit = pixels / 2 + ImMax(size / 2 - ui::px(64, 64), {}) / scale;
    pan_ = ImClamp(pan_, limit * -1, limit);

    const bool grabbing = panning_ || (space_held_ && hovered && !ImGui::IsAnyMouseDown());
    if (grabbing) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
        ImGui::Dummy({});  // Hides the button from the tools.
    }
    const ImVec2 origin = middle + (pan_ - pixels / 2) * scale;
    return {{std::round(origin.x), std::round(origin.y)}, scale, hovered && !grabbing};
}

}  // namespace inkmine::editor
