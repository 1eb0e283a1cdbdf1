#include "editor/map/map_workspace.hpp"

#include <inkmine/base/text.hpp>

#include "editor/common/adding_rooms.hpp"
#include "editor/common/resizer.hpp"
#include "editor/core/command_widgets.hpp"
#include "editor/core/usual_commands.hpp"
#include "editor/document/rooms/rooms.hpp"
#include "editor/inspector/inspector.hpp"
#include "editor/map/map_view.hpp"
#include "editor/map/room_list.hpp"
#include "editor/ui/answers.hpp"
#include "editor/ui/icons.hpp"

#include <fmt/core.h>

#include <utility>

namespace inkmine::editor {
namespace {

using namespace ui;

class MapWorkspace : public Workspace {
public:
    explicit MapWorkspace(Editor& editor) : editor_{editor}, view_{editor}, list_{editor} {}

    void enter() override {
        view_.fit();
        renaming_.reset();
        resizer_.close();
    }

    void add_commands() override {
        add_room_commands();
        resizer_.add_commands();
        add_order_commands();
        add_side_commands();
        add_view_commands();
    }

    void draw_toolbar() override {
        const auto group = [&](std::initializer_list<std::pair<Text, Text>> buttons) {
            for (const auto& button : buttons) {
                if (&button != buttons.begin()) ImGui::SameLine();
                command_button(editor_, button.first, button.second);
            }
        };
        group({{"map/open", "Open"},
               {"map/rename", "Rename"},
               {"map/duplicate", "Duplicate"},
               {"map/delete", "Delete"},
               {"map/start", "Start here"}});
        toolbar_gap();
        group({{"map/link", "Link to neighbours"}, {"map/unlink", "Unlink"}});
        toolbar_gap();
        command_button(editor_, "map/zoom-out", icons::zoom_out);
        ImGui::SameLine();
        command_button(editor_, "map/fit", "Fit");
        ImGui::SameLine();
        command_button(editor_, "map/zoom-in", icons::zoom_in);
    }

    void draw_left() override { list_.draw(); }

    void draw_centre() override {
        view_.draw();
        resizer_.draw();
        if (renaming_)
            dialog("map/rename-dialog", "Rename the room", 380, [this] { draw_renaming(*renaming_); });
    }

    void draw_right() override {
        heading("World");
        draw_world_settings(editor_);
        heading("This room");
        draw_room_settings(editor_);
    }

private:
    struct Renaming {
        std::string name;
        int number = 0;
        bool fresh = true;
    };

    void add(Command command) {
        command.enabled = command.enabled && !view_.dragging();
        editor_.add_command(std::move(command));
    }

    /// An action that applies an operation to the current room.
    std::function<void()> editing(const char* label, std::function<void(Edit&, RoomId)> operation) {
        return [this, label, operation = std::move(operation)] {
            editor_.submit(label,
                           [operation, room = editor_.room_id()](Edit& edit) { operation(edit, room); });
        };
    }

    void add_room_commands() {
        const Room& room = editor_.room();
        add({.name = "map/open",
             .menu = Menu::edit,
             .label = "Open the room",
             .shortcut = {.key = Key::enter},
             .run = [this] { editor_.show(Tab::room); },
             .starts_group = true});
        add({.name = "map/rename",
             .menu = Menu::edit,
             .label = "Rename or renumber…",
             .shortcut = {.letter = U'r', .control = true},
             .run = [this] {
                 renaming_ = {editor_.room().name, number_of(editor_.room_id())};
             }});
        add({.name = "map/duplicate",
             .menu = Menu::edit,
             .label = "Duplicate the room",
             .shortcut = {.letter = U'd', .control = true},
             .run = [this] {
                 submit_new_room(editor_, "duplicate room",
                                 [id = editor_.room_id()](Edit& edit) { return duplicate_room(edit, id); });
             }});
        add({.name = "map/delete",
             .menu = Menu::edit,
             .label = "Delete the room",
             .shortcut = {.key = Key::forward_delete},
             .run = editing("delete room", [this](Edit& edit, RoomId id) {
                 const std::string title = room_title(editor_.room());
                 const std::size_t teleports = delete_room(edit, id);
                 editor_.notify(teleports == 0
                                    ? fmt::format("Deleted {}. Ctrl+Z brings it back.", title)
                                    : fmt::format("Deleted {} and {} to it. Ctrl+Z brings them back.", title,
                                                  count_of(teleports, "teleport")));
             })});
        add({.name = "map/start",
             .menu = Menu::edit,
             .label = "Start the game in this room",
             .shortcut = {.key = Key::home, .control = true},
             .run = editing("change start room", make_start_room),
             .enabled = &room != editor_.world().first_room()});
        add({.name = "map/link",
             .menu = Menu::edit,
             .label = "Link to neighbours",
             .shortcut = {.letter = U'l', .control = true},
             .run = editing("link room",
                            [this](Edit& edit, RoomId id) {
                                link_to_neighbours(edit, id);
                                editor_.notify(
                                    "Its exits match the map. Erase any wall that is in their way.");
                            }),
             .starts_group = true});
        add({.name = "map/unlink",
             .menu = Menu::edit,
             .label = "Close all its exits and entrances",
             .shortcut = {.letter = U'l', .control = true, .shift = true},
             .run = editing("unlink room", unlink_room)});
    }

    void add_order_commands() {
        const std::vector<Room>& rooms = editor_.world().rooms;
        const auto add_move = [&](const char* name, const char* label, Key key, int step) {
            const std::ptrdiff_t index = &editor_.room() - rooms.data() + step;
            const bool possible = index >= 0 && index < std::ssize(rooms);
            const RoomId number = possible ? rooms[index].id : RoomId{};
            add({.name = name,
                 .menu = Menu::edit,
                 .label = label,
                 .shortcut = {.key = key, .control = true},
                 .run = editing("reorder rooms",
                                [this, number](Edit& edit, RoomId id) { renumber(edit, id, number); }),
                 .enabled = possible,
                 .starts_group = step < 0,
                 .repeats = true});
        };
        add_move("map/earlier", "Move earlier in the portals' order", Key::page_up, -1);
        add_move("map/later", "Move later in the portals' order", Key::page_down, 1);
    }

    void add_side_commands() {
        for (const Edge edge : all_edges) {
            const PlannedRoom* beside = view_.plan().at(editor_.room().place + step_towards(edge));
            add(add_room_command(editor_, edge, beside == nullptr));
            if (beside == nullptr) continue;
            add({.name = fmt::format("map/go-{}", name_of(edge)),
                 .shortcut = {.key = arrow_key(edge)},
                 .run = [this, id = beside->id] { editor_.go_to_room(id); },
                 .repeats = true});
        }
    }

    void add_view_commands() {
        const bool idle = !view_.dragging();
        add_zoom_commands(editor_, "map", idle, idle,
                          [this](int steps) { view_.zoom(static_cast<float>(steps)); });
        add({.name = "map/fit",
             .menu = Menu::view,
             .label = "Show the whole map",
             .shortcut = {.letter = U'0'},
             .run = [this] { view_.fit(); }});
        add({.name = "map/find",
             .menu = Menu::view,
             .label = "Find a room",
             .shortcut = {.letter = U'f', .control = true},
             .run = [this] { list_.focus_search(); }});
    }

    void renumber(Edit& edit, RoomId id, RoomId number) {
        renumber_room(edit, id, number);
        editor_.go_to_room(number);
    }

    /// The number is applied only on OK. Otherwise typing "12" would first exchange numbers with room 1.
    void draw_renaming(Renaming& typed) {
        form_label("Name");
        if (std::exchange(typed.fresh, false)) ImGui::SetKeyboardFocusHere();
        text_field("map/rename/name", typed.name, {}, ImGuiInputTextFlags_AutoSelectAll);
        form_label("Number");
        number_field("map/rename/number", typed.number, {0, max_room_number});
        const RoomId number{typed.number};
        const Room* holder = number != editor_.room_id() ? editor_.world().find_room(number) : nullptr;
        paragraph(holder != nullptr
                      ? fmt::format("It will exchange numbers with {}.", room_title(*holder))
                      : "A portal leads to the room with the next number, unless it names another.");
        const Reply reply = ok_or_cancel(editor_.events(), "map/rename", "Rename");
        if (reply == Reply::yes) {
            editor_.submit("rename room",
                           [this, id = editor_.room_id(), name = typed.name, number](Edit& edit) {
                               edit.room(id).name = name;
                               renumber(edit, id, number);
                           });
        }
        if (reply != Reply::none) renaming_.reset();
    }

    Editor& editor_;
    MapView view_;
    RoomList list_;
    Resizer resizer_{editor_};
    std::optional<Renaming> renaming_;
};

}  // namespace

std::unique_ptr<Workspace> make_map_workspace(Editor& editor) {
    return std::make_unique<MapWorkspace>(editor);
}

}  // namespace inkmine::editor
