#include "editor/map/room_list.hpp"

#include <inkmine/base/text.hpp>

#include "editor/core/command_widgets.hpp"
#include "editor/document/rooms/rooms.hpp"
#include "editor/map/map_view.hpp"

#include <utility>

namespace inkmine::editor {

using namespace ui;

void RoomList::refresh() {
    const std::pair key{editor_.document().revision(), lower_case(trim(search_))};
    if (key == found_for_) return;
    found_for_ = key;
    found_.clear();
    const std::string& wanted = key.second;
    for (const Room& room : editor_.world().rooms) {
        if (wanted.empty() || lower_case(room.name).find(wanted) != std::string::npos ||
            std::to_string(number_of(room.id)) == wanted)
            found_.push_back(room.id);
    }
}

void RoomList::draw_row(const Room& room) {
    const std::string number = std::to_string(number_of(room.id));
    const float indent = text_width(std::to_string(number_of(editor_.world().rooms.back().id))) + px(10);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const bool chosen =
        list_item("map/list/" + number, room_title(room), room.id == editor_.room_id(), indent);
    const bool menu = ImGui::IsItemClicked(ImGuiMouseButton_Right);
    draw_text(at + ImVec2{indent - px(6) - text_width(number), 0},
              &room == editor_.world().first_room() ? colours::good : colours::muted, number);
    if (chosen || menu) editor_.go_to_room(room.id);
    if (chosen && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        editor_.run(editor_.command("map/open"));
    if (menu) ImGui::OpenPopup("room menu");
}

void RoomList::draw_rows() {
    const float height = ImGui::GetTextLineHeightWithSpacing();
    if (scrolled_to_ != editor_.room_id()) {
        scrolled_to_ = editor_.room_id();
        const float top =
            height * static_cast<float>(std::ranges::lower_bound(found_, editor_.room_id()) - found_.begin());
        ImGui::SetScrollY(
            std::min(top, std::max(ImGui::GetScrollY(), top + height - ImGui::GetWindowHeight())));
    }
    if (found_.empty()) paragraph("No room has that name or number.");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(found_.size()), height);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
            draw_row(*editor_.world().find_room(found_[row]));
    }
    if (ImGui::BeginPopup("room menu")) {
        draw_room_menu(editor_);
        ImGui::EndPopup();
    }
}

void RoomList::draw() {
    heading(count_of(editor_.world().rooms.size(), "room"));
    if (std::exchange(focus_search_, false)) ImGui::SetKeyboardFocusHere();
    text_field("map/search", search_, "Search (Ctrl+F)");
    const bool entered = ImGui::IsItemDeactivated() && editor_.pressed(Key::enter);
    refresh();
    if (entered && !found_.empty()) editor_.go_to_room(found_[0]);

    if (begin_child("rooms", {0, -ImGui::GetFrameHeightWithSpacing()})) draw_rows();
    ImGui::EndChild();
    const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    command_button(editor_, "map/earlier", "Earlier", half);
    ImGui::SameLine();
    command_button(editor_, "map/later", "Later", half);
}

}  // namespace inkmine::editor
