// The commands that work in every workspace, and the menus that list all commands.

#include "editor/common/verdict_view.hpp"
#include "editor/core/command_widgets.hpp"
#include "editor/shell.hpp"

#include <fmt/core.h>

namespace inkmine::editor {

void Shell::add_commands() {
    files_.add_commands();
    if (shown_tab_ != Tab::playtest) add_history_commands();
    const auto add_tab = [&](Tab tab, const char* name, const char* label, Key key) {
        editor_.add_command({.name = name,
                             .menu = Menu::view,
                             .label = label,
                             .shortcut = {.key = key},
                             .run = [this, tab] { editor_.show(tab); },
                             .checked = shown_tab_ == tab,
                             .while_typing = true});
    };
    add_tab(Tab::room, "tab/room", "Room", Key::f1);
    add_tab(Tab::art, "tab/art", "Tiles and sprites", Key::f2);
    add_tab(Tab::map, "tab/map", "Map and world", Key::f3);
    // A playtest has its own use for F4.
    add_tab(Tab::tunes, "tab/tunes", "Tunes", shown_tab_ == Tab::playtest ? Key::unknown : Key::f4);
    add_play_commands();
    if (shown_tab_ != Tab::playtest) add_route_commands(editor_);
    workspace().add_commands();
    if (shown_tab_ != Tab::playtest) problems_.add_commands();

    for (const int percent : interface_percents) {
        const float scale = static_cast<float>(percent) / 100;
        editor_.add_command({.name = fmt::format("view/scale-{}", percent),
                             .menu = Menu::view,
                             .label = fmt::format("Interface at {}%", percent),
                             .run = [this, percent] { editor_.set_interface_percent(percent); },
                             .enabled = fits(scale),
                             .checked = widgets().scale == scale,
                             .starts_group = percent == 100});
    }
}

void Shell::add_history_commands() {
    const auto add = [&](const char* name, const char* verb, std::optional<std::string_view> what,
                         Shortcut shortcut, Menu menu, Touched (Document::*move)()) {
        const auto run = [this, move](Document& document) {
            const std::vector<RoomId> rooms = (document.*move)().rooms;
            // Show where it happened.
            if (rooms.size() == 1 && document.world().find_room(rooms[0]) != nullptr)
                editor_.go_to_room(rooms[0]);
        };
        editor_.add_command({.name = name,
                             .menu = menu,
                             .label = what ? fmt::format("{} {}", verb, *what) : verb,
                             .shortcut = shortcut,
                             .run = [this, run] { editor_.later(run); },
                             .enabled = what.has_value(),
                             .repeats = true,
                             .while_typing = true});
    };
    const Document& document = editor_.document();
    add("edit/undo", "Undo", document.undo_label(), {.letter = U'z', .control = true}, Menu::edit,
        &Document::undo);
    add("edit/redo", "Redo", document.redo_label(), {.letter = U'y', .control = true}, Menu::edit,
        &Document::redo);
    add("edit/redo-2", "Redo", document.redo_label(), {.letter = U'z', .control = true, .shift = true},
        Menu::none, &Document::redo);
}

void Shell::add_play_commands() {
    const auto add = [&](const char* name, const char* label, Shortcut shortcut,
                         const std::optional<PlayFrom>& from) {
        const auto run = [this, from] { editor_.play(*from); };
        editor_.add_command({.name = name,
                             .menu = Menu::play,
                             .label = label,
                             .shortcut = shortcut,
                             .run = run,
                             .enabled = from && shown_tab_ != Tab::playtest,
                             .while_typing = true});
    };
    const RoomId room = editor_.room_id();
    std::optional<PlayFrom> pointed;
    if (const auto pointer = editor_.room_pointer())
        pointed = PlayFrom{room, start_near(editor_.room_game().stages[0], *pointer)};
    add("play/room", "Play this room", {.key = Key::f5}, PlayFrom{room});
    add("play/pointer", "Play from the pointer", {.key = Key::f5, .shift = true}, pointed);
    add("play/game", "Play from the game's start", {.key = Key::f5, .control = true}, PlayFrom{});
    editor_.add_command({.name = "play/stop",
                         .menu = Menu::play,
                         .label = "Back to editing",
                         .shortcut = {.key = Key::escape},
                         .run = [this] { editor_.show(tab_before_play_); },
                         .enabled = shown_tab_ == Tab::playtest});
}

void Shell::draw_menus() {
    const auto menu = [&](const char* title, Menu which) {
        const bool open =
            ImGui::BeginMenu(title, std::ranges::count(editor_.commands(), which, &Command::menu) > 0);
        if (open) {
            ui::command_menu(editor_, "menu",
                             [which](const Command& command) { return command.menu == which; });
            ImGui::EndMenu();
        }
        ui::mark(fmt::format("menu/{}", title));
    };
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    const bool shown = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar();
    if (!shown) return;
    menu("File", Menu::file);
    menu("Recent", Menu::recent);
    menu("Edit", Menu::edit);
    menu("Tools", Menu::tools);
    menu("View", Menu::view);
    menu("Play", Menu::play);
    ImGui::EndMainMenuBar();
}

}  // namespace inkmine::editor
