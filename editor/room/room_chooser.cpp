#include "editor/room/room_chooser.hpp"

#include <inkmine/base/text.hpp>

#include "editor/common/adding_rooms.hpp"
#include "editor/core/command_widgets.hpp"
#include "editor/document/rooms/reshaping.hpp"
#include "editor/document/rooms/rooms.hpp"
#include "editor/ui/icons.hpp"

#include <fmt/core.h>

namespace inkmine::editor {
namespace {

using namespace ui;

int room_index(const Editor& editor) {
    return static_cast<int>(&editor.room() - editor.world().rooms.data());
}

}  // namespace

void add_whole_room_commands(Editor& editor) {
    const auto flip = [&editor] {
        editor.submit("flip room", [id = editor.room_id()](Edit& edit) { flip_room(edit, id); });
        if (editor.room().exits != Exits{}) editor.notify("Its exits are unchanged, so check the doorways.");
    };
    editor.add_command({.name = "room/flip",
                        .menu = Menu::tools,
                        .label = "Flip the room, with its things",
                        .shortcut = {.letter = U'x', .shift = true},
                        .run = flip});
    const std::vector<Room>& rooms = editor.world().rooms;
    const auto add = [&](const char* name, const char* label, Key key, int index) {
        const bool exists = index >= 0 && index < std::ssize(rooms);
        const RoomId id = exists ? rooms[index].id : editor.room_id();
        editor.add_command({.name = name,
                            .menu = Menu::view,
                            .label = label,
                            .shortcut = {.key = key},
                            .run = [&editor, id] { editor.go_to_room(id); },
                            .enabled = exists,
                            .repeats = true});
    };
    add("go/previous", "Previous room", Key::page_up, room_index(editor) - 1);
    add("go/next", "Next room", Key::page_down, room_index(editor) + 1);
    for (const Edge edge : all_edges) {
        const Room* beside = room_at(editor.world(), editor.room().place + step_towards(edge));
        editor.add_command(add_room_command(editor, edge, beside == nullptr));
    }
}

void draw_room_chooser(Editor& editor) {
    const std::vector<Room>& rooms = editor.world().rooms;
    heading(count_of(rooms.size(), "room"));
    drop_down("rooms", room_title(editor.room()), [&] {
        const float row = ImGui::GetTextLineHeightWithSpacing();
        if (ImGui::IsWindowAppearing())
            ImGui::SetScrollY(row * static_cast<float>(std::max(0, room_index(editor) - 4)));
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(rooms.size()), row);
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                const Room& room = rooms[i];
                if (list_item(fmt::format("rooms/{}", number_of(room.id)), room_title(room),
                              room.id == editor.room_id()))
                    editor.go_to_room(room.id);
            }
        }
    });
    tooltip("Go to another room (PgUp, PgDn, or Ctrl+arrows)");
    ImGui::AlignTextToFramePadding();
    text("Add one", colours::muted);
    constexpr std::array<Icon, 4> arrows{icons::left, icons::right, icons::up, icons::down};
    for (const Edge edge : all_edges) {
        ImGui::SameLine(0, px(edge == Edge::left ? 8 : 3));
        command_button(editor, fmt::format("map/add-{}", name_of(edge)), arrows[static_cast<int>(edge)]);
    }
}

}  // namespace inkmine::editor
