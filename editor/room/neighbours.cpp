#include "editor/room/neighbours.hpp"

#include "editor/core/usual_commands.hpp"
#include "editor/document/rooms/overview.hpp"
#include "editor/ui/widgets.hpp"

#include <fmt/core.h>

#include <utility>

namespace inkmine::editor {
namespace {

constexpr int depth = 32;  ///< How much of a neighbour is shown, in room pixels.

std::string command_name(Edge edge) {
    return fmt::format("go/{}", name_of(edge));
}

}  // namespace

const Room* Neighbours::beyond(Edge edge) const {
    const auto exit = exit_at(editor_.room().exits, edge);
    return exit ? editor_.world().find_room(*exit) : nullptr;
}

void Neighbours::add_commands() {
    constexpr std::array places{"on the left", "on the right", "above", "below"};
    for (const Edge edge : all_edges) {
        const Room* room = beyond(edge);
        const RoomId id = room != nullptr ? room->id : editor_.room_id();
        editor_.add_command({.name = command_name(edge),
                             .menu = Menu::view,
                             .label = fmt::format("Go to the room {}", places[static_cast<int>(edge)]),
                             .shortcut = {.key = arrow_key(edge), .control = true},
                             .run = [this, id] { editor_.go_to_room(id); },
                             .enabled = room != nullptr,
                             .starts_group = edge == Edge::left});
    }
}

const ui::Picture& Neighbours::picture_of(const Room& room, Edge edge) {
    Shown& shown = shown_[static_cast<int>(edge)];
    const std::pair key{room.id, editor_.document().revision(room.id)};
    if (std::exchange(shown.key, key) != key) {
        shown.picture.render(still_picture(editor_.world(), room));
    }
    return shown.picture;
}

void Neighbours::draw(const RoomView& view) {
    const Rect here = editor_.room().cells.area().box();
    std::optional<Edge> pointed;
    for (const Edge edge : all_edges) {
        const Room* room = beyond(edge);
        if (room == nullptr) continue;
        const ui::Picture& picture = picture_of(*room, edge);
        const Cell step = step_towards(edge);
        const Size stride = step.column + step.row < 0 ? picture.size() : here.size();
        // Rooms line up by their bottoms, or else by their left sides.
        const Point corner{step.column * stride.width,
                           step.row != 0 ? step.row * stride.height : here.height - picture.size().height};
        const Rect around = Rect::at({step.column * depth, step.row * depth}, here.size());
        const Rect strip = intersection(Rect::at(corner, picture.size()), around);
        const bool hovered = view.hovered && strip.contains(view.pointer());
        const bool inviting = hovered && (!ImGui::IsAnyMouseDown() || pressed_ == edge);
        const int light = inviting ? 190 : 105;
        picture.draw_part(Rect::at(strip.corner() - corner, strip.size()), view.to_screen(corner), view.scale,
                          IM_COL32(light, light, light, 255));
        ImRect box{view.to_screen(strip.corner()), view.far_corner(strip)};
        box.ClipWithFull(ImGui::GetCurrentWindow()->ClipRect);
        ui::mark(fmt::format("neighbour/{}", name_of(edge)), box.Min, box.Max);
        if (hovered) pointed = edge;
        if (!inviting) continue;
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        editor_.set_hint(fmt::format("Click to go to {} ({})", room_label(*room),
                                     editor_.command(command_name(edge)).shortcut.text()));
    }

    // A drag that begins on a neighbour is for the tool.
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) pressed_ = pointed;
    if (pressed_ != pointed || ImGui::IsMouseDragging(ImGuiMouseButton_Left)) pressed_.reset();
    if (pressed_ && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
        editor_.run(editor_.command(command_name(*pressed_)));
        pressed_.reset();
    }
}

}  // namespace inkmine::editor
