#include "editor/room/camera.hpp"

#include "editor/core/command_widgets.hpp"
#include "editor/core/usual_commands.hpp"
#include "editor/document/rooms/rooms.hpp"
#include "editor/document/things/thing_shape.hpp"
#include "editor/ui/icons.hpp"

#include <utility>

namespace inkmine::editor {

void Camera::add_commands() {
    add_zoom_commands(editor_, "view", level() < max_level, level() > lowest_level(),
                      [this](int steps) { zoom_by(steps); });
    editor_.add_command({.name = "view/fit",
                         .menu = Menu::view,
                         .label = key_ && viewpoint_.whole && !viewpoint_.level
                                      ? "Back to a size for painting"
                                      : "Fit the room to the window",
                         .shortcut = {.letter = U'0'},
                         .run = [this] { toggle_fit(); }});
}

void Camera::draw_buttons() {
    ui::command_button(editor_, "view/zoom-out", icons::zoom_out);
    ImGui::SameLine();
    ui::command_button(editor_, "view/fit",
                       level() > 0 ? std::to_string(level()) + "×" : "1/" + std::to_string(2 - level()),
                       ui::px(42));
    ImGui::SameLine();
    ui::command_button(editor_, "view/zoom-in", icons::zoom_in);
}

int Camera::level_to_fit(ImVec2 pixels) const {
    const ImVec2 fit = ImMax(view_ - ui::px(32, 32), {1, 1}) / pixels;
    const float least = std::min(fit.x, fit.y);
    return std::clamp(least >= 1 ? static_cast<int>(least) : 2 - static_cast<int>(std::ceil(1 / least)),
                      key_ ? min_level : 1, max_level);
}

int Camera::level() const {
    if (viewpoint_.level) return *viewpoint_.level;
    if (viewpoint_.whole || !key_) return level_to_fit(room_);
    // A tall room is shown a little smaller, so that more than one screen of it is in sight.
    const int one_screen = level_to_fit({Grid::columns * 8, Grid::rows * 8});
    return std::max({1, std::min(one_screen, level_to_fit({1, room_.y})), one_screen * 2 / 3});
}

float Camera::scale() const {
    return level() > 0 ? static_cast<float>(level()) : 1 / static_cast<float>(2 - level());
}

void Camera::zoom_by(int steps, ImVec2 anchor) {
    const float before = scale();
    int after = level();
    for (; steps > 0; --steps) after = std::min(max_level, after + std::max(1, after / 3));
    for (; steps < 0; ++steps) after = std::max(lowest_level(), after - std::max(1, after / 4));
    viewpoint_.level = after;
    viewpoint_.pan += anchor / scale() - anchor / before;
    // Zooming out of a large room should show more of it, rather than more of the space around it.
    if (key_ && scale() < before) viewpoint_.pan = within_pan_limit(viewpoint_.pan);
}

void Camera::toggle_fit() {
    const bool back = key_ && viewpoint_.whole && !viewpoint_.level;
    viewpoint_ = {.whole = !back};
    if (back) look_at(editor_.room_pointer().value_or(editor_.room_game().stages[0].start.at));
}

ImVec2 Camera::pan_limit() const {
    const ImVec2 beyond = room_ / 2 - view_ / 2 / scale(), margin = ui::px(24, 24) / scale();
    return {beyond.x > 0 ? beyond.x + margin.x : 0, beyond.y > 0 ? beyond.y + margin.y : 0};
}

ImVec2 Camera::within_pan_limit(ImVec2 pan) const {
    return ImClamp(pan, pan_limit() * -1, pan_limit());
}

void Camera::look_at(Point pixel) {
    viewpoint_.pan = within_pan_limit(room_ / 2 - vector_of({pixel.x, pixel.y}));
}

void Camera::pan_within_room(ImVec2 by) {
    viewpoint_.pan = ImClamp(viewpoint_.pan + by, ImMin(viewpoint_.pan, pan_limit() * -1),
                             ImMax(viewpoint_.pan, pan_limit()));
}

void Camera::follow_room() {
    const Room& room = editor_.room();
    const ViewpointKey key =
        is_large(room) ? ViewpointKey{{room.id, room.cells.width(), room.cells.height()}} : std::nullopt;
    room_ = vector_of(room.cells.area().box().size());
    const bool other_world = std::exchange(world_serial_, editor_.world_serial()) != editor_.world_serial();
    if (key == key_ && !other_world) return;
    viewpoints_[key_] = viewpoint_;
    if (other_world) std::erase_if(viewpoints_, [](const auto& entry) { return entry.first.has_value(); });
    key_ = key;
    const bool known = viewpoints_.contains(key);
    viewpoint_ = viewpoints_[key];
    if (!known) look_at(editor_.room_game().stages[0].start.at);
}

/// Brings into view a cell or a thing that has been chosen from a list.
void Camera::reveal_selection() {
    const std::tuple wanted{editor_.room_id(), editor_.selection(), editor_.spotlight()};
    if (std::exchange(revealed_, wanted) == wanted || ImGui::IsAnyMouseDown()) return;
    std::optional<Rect> box;
    if (const std::optional<ThingValue> thing = find_thing(editor_.room(), editor_.selection())) {
        const Shape shape = shape_of(editor_.world(), editor_.room(), *thing);
        if (!shape.parts.empty()) box = within_reach(shape.parts[0].box, editor_.room());
    }
    if (editor_.spotlight()) box = editor_.spotlight()->box();
    if (!box) return;
    const Point middle{box->x + box->width / 2, box->y + box->height / 2};
    const ImVec2 offset = (vector_of({middle.x, middle.y}) - room_ / 2 + viewpoint_.pan) * scale();
    if (std::abs(offset.x) > view_.x / 2 || std::abs(offset.y) > view_.y / 2) look_at(middle);
}

void Camera::follow_space() {
    // If frames were skipped, another workspace was shown, and Space may have been let go there.
    if (std::exchange(last_frame_, ImGui::GetFrameCount()) + 1 != ImGui::GetFrameCount()) space_held_ = false;
    for (const Event& event : editor_.events()) {
        const auto* up = std::get_if<KeyUp>(&event);
        if ((up != nullptr && up->key == Key::space) || std::holds_alternative<FocusLost>(event))
            space_held_ = false;
    }
    if (editor_.pressed(Key::space) && !ImGui::GetIO().WantTextInput) space_held_ = true;
}

void Camera::follow_pointer(ImRect box, bool hovered) {
    const ImGuiIO& io = ImGui::GetIO();
    if (panning_ && ImGui::IsMousePosValid()) viewpoint_.pan += io.MouseDelta / scale();
    if (!ImGui::IsAnyMouseDown()) panning_ = false;
    if (hovered && (ImGui::IsMouseClicked(ImGuiMouseButton_Middle) ||
                    (space_held_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left))))
        panning_ = true;
    // Dragging beyond the edge of the view scrolls the room.
    if (key_ && ImGui::IsItemActive() && !panning_ && ImGui::IsMousePosValid() &&
        !box.Contains(io.MousePos)) {
        const ImVec2 beyond =
            ImClamp(ImClamp(io.MousePos, box.Min, box.Max) - io.MousePos, ui::px(-60, -60), ui::px(60, 60));
        pan_within_room(beyond * (12 * std::min(io.DeltaTime, 0.05F) / scale()));
        editor_.wake_in(Seconds{1.0 / 60});
    }
    if (!hovered) return;
    const float sideways = io.MouseWheelH + (io.KeyShift ? io.MouseWheel : 0);
    pan_within_room({sideways * ui::px(96) / scale(), 0});
    if (io.KeyShift) return;
    wheel_ += io.MouseWheel;
    const float notches = std::trunc(wheel_);
    if (notches != 0) zoom_by(static_cast<int>(notches), io.MousePos - box.GetCenter());
    wheel_ -= notches;
}

RoomView Camera::place(ImVec2 size) {
    const float old_scale = scale();
    view_ = ImMax(size, {1, 1});
    // A smaller view may take a lower zoom, at which more of the room fits.
    if (scale() < old_scale) viewpoint_.pan = within_pan_limit(viewpoint_.pan);
    const ImRect box{ImGui::GetCursorScreenPos(), ImGui::GetCursorScreenPos() + view_};
    follow_room();
    reveal_selection();
    follow_space();
    ImGui::InvisibleButton("view", view_);
    ui::mark("view");
    const bool hovered = ImGui::IsItemHovered();
    follow_pointer(box, hovered);

    // Some of the room always stays in view.
    const ImVec2 limit = room_ / 2 + ImMax(view_ / 2 - ui::px(64, 64), {}) / scale();
    viewpoint_.pan = ImClamp(viewpoint_.pan, limit * -1, limit);

    const bool grabbing = panning_ || (space_held_ && hovered && !ImGui::IsAnyMouseDown());
    if (grabbing) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
        ImGui::Dummy({});  // Now the view's button is not the last item, so the tools see no press.
    }
    const ImVec2 origin = box.GetCenter() + (viewpoint_.pan - room_ / 2) * scale();
    return {{std::round(origin.x), std::round(origin.y)}, scale(), hovered && !grabbing};
}

}  // namespace inkmine::editor
