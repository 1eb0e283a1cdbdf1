// The painting tools' commands and buttons.

#include "editor/core/command_widgets.hpp"
#include "editor/core/usual_commands.hpp"
#include "editor/document/rooms/painting.hpp"
#include "editor/room/painter.hpp"
#include "editor/ui/icons.hpp"

#include <fmt/core.h>

namespace inkmine::editor {
namespace {

struct ToolEntry {
    const char* name;
    const char* label;
    char32_t letter;
    ui::Icon icon;
};

/// In the order of Painter::Tool. Pasting has no button.
constexpr std::array<ToolEntry, 9> tools{
    {{"tool/pencil", "Pencil", U'b', icons::pencil},
     {"tool/line", "Line", U'l', icons::line},
     {"tool/rectangle", "Rectangle", U'r', icons::rectangle},
     {"tool/fill", "Fill", U'f', icons::fill},
     {"tool/eraser", "Eraser", U'e', icons::eraser},
     {"tool/eyedropper", "Eyedropper", U'i', icons::eyedropper},
     {"tool/replace", "Replace all", U'h', icons::replace},
     {"tool/select", "Select cells", U'm', icons::select},
     {"tool/stamp", "Stamp the selected or copied cells", U's', icons::stamp}}};

}  // namespace

void Painter::add_commands() {
    drop_stale_state();
    add_tool_commands();
    if (!things_.active()) add_selection_commands();
}

void Painter::choose_tool(Tool tool) {
    things_.deactivate();
    if (tool == Tool::stamp && selection_) copy();
    if (tool != Tool::select) selection_.reset();
    if (tool <= Tool::fill || tool == Tool::replace) brush_tool_ = tool;
    tool_ = tool;
}

void Painter::choose_tile(TileSymbol tile) {
    editor_.set_brush(tile);
    choose_tool(brush_tool_);
}

void Painter::copy() {
    if (!selection_) return;
    clipboard_.emplace(editor_.world(), editor_.room(), *selection_);
    clipboard_world_ = editor_.world_serial();
}

void Painter::flip(bool across) {
    const auto turn = [across](Clip& clip, const World& world, const Room& room) {
        across ? clip.flip_across(world, room) : clip.flip_down();
    };
    if (!selection_) return turn(*clipboard_, editor_.world(), editor_.room());
    submit("flip", [turn, area = *selection_](const World& world, Room& room) {
        Clip clip{world, room, area};
        turn(clip, world, room);
        clip.put(world, room, area.cell, Blanks::erase);
    });
}

void Painter::add_tool_commands() {
    for (std::size_t i = 0; i < tools.size(); ++i) {
        const auto tool = static_cast<Tool>(i);
        editor_.add_command({.name = tools[i].name,
                             .menu = Menu::tools,
                             .label = tools[i].label,
                             .shortcut = {.letter = tools[i].letter},
                             .run = [this, tool] { choose_tool(tool); },
                             .enabled = tool != Tool::stamp || clipboard_ || selection_,
                             .checked = !things_.active() && tool_ == tool,
                             .starts_group = tool == Tool::pencil || tool == Tool::select});
    }
}

void Painter::add_selection_commands() {
    // None works in the middle of a drag.
    const auto add = [&](const char* name, const char* label, Shortcut shortcut, bool enabled,
                         std::function<void()> run) -> Command& {
        return add_edit_command(editor_, name, label, shortcut, enabled && !drag_, std::move(run));
    };
    const bool selected = selection_.has_value(), copied = clipboard_.has_value();
    const bool holding = tool_ == Tool::stamp || tool_ == Tool::paste;
    const auto clear = [this, area = selection_](const char* label) {
        submit(label, [area](const World&, Room& room) { erase(room, *area); });
    };
    const auto select = [this](Area area) {
        choose_tool(Tool::select);
        selection_ = part_inside(editor_.room(), area);
        floating_.reset();
    };

    add("edit/cut", "Cut", {.letter = U'x', .control = true}, selected, [this, clear] {
        copy();
        clear("cut");
    }).starts_group = true;
    add("edit/copy", "Copy", {.letter = U'c', .control = true}, selected, [this] {
        copy();
        editor_.notify("Copied. Ctrl+V pastes, in any room.");
    });
    add("edit/paste", "Paste", {.letter = U'v', .control = true}, copied,
        [this] { choose_tool(Tool::paste); });
    add("edit/paste-in-place", "Paste in the same place", {.letter = U'v', .control = true, .shift = true},
        copied, [this, select] {
            submit("paste", [clip = *clipboard_](const World& world, Room& room) {
                clip.put(world, room, clip.area().cell, Blanks::erase);
            });
            select(clipboard_->area());
        });
    add("edit/delete", "Delete", {.key = Key::forward_delete}, selected, [clear] { clear("delete cells"); });
    add("edit/delete-2", "Delete", {.key = Key::backspace}, selected, [clear] {
        clear("delete cells");
    }).menu = Menu::none;

    add("edit/select-all", "Select all", {.letter = U'a', .control = true}, true, [this, select] {
        select(editor_.room().cells.area());
    }).starts_group = true;
    add("edit/deselect", "Select nothing", {.key = Key::escape}, selected || holding, [this] {
        selection_.reset();
        tool_ = Tool::select;
    });
    add("edit/flip-across", "Flip left to right", {.letter = U'x'}, selected || holding, [this] {
        flip(true);
    }).starts_group = true;
    add("edit/flip-down", "Flip top to bottom", {.letter = U'y'}, selected || holding,
        [this] { flip(false); });

    for (const Edge edge : all_edges) {
        const Cell step = step_towards(edge);
        // Unlike a drag, a held key stops at the room's edge.
        const Grid& grid = editor_.room().cells;
        const bool fits =
            selected && grid.contains(selection_->cell + step) &&
            grid.contains(selection_->cell + step + Cell{selection_->width - 1, selection_->height - 1});
        editor_.add_command({.name = fmt::format("edit/nudge-{}", name_of(edge)),
                             .shortcut = {.key = arrow_key(edge)},
                             .run = [this, step] { move_selection(step, false); },
                             .enabled = fits && !drag_,
                             .repeats = true});
    }
}

void Painter::draw_toolbar() {
    for (const ToolEntry& tool : tools) {
        if (&tool != tools.data()) ImGui::SameLine();
        ui::command_button(editor_, tool.name, tool.icon);
    }
}

void Painter::draw_options() {
    if (things_.active()) return;
    if (tool_ >= Tool::select) {
        ui::toolbar_gap();
        ui::command_button(editor_, "edit/flip-across", icons::flip_across);
        ImGui::SameLine();
        ui::command_button(editor_, "edit/flip-down", icons::flip_down);
    }
    draw_health_field();
}

void Painter::draw_health_field() {
    const Room& room = editor_.room();
    std::optional<int> health;
    if (selection_) {
        selection_->for_each([&](Cell cell) {
            if (!health) health = health_of(editor_.world(), room, room.cells[cell]);
        });
    } else if (tool_ == brush_tool_) {
        health = health_of(editor_.world(), room, brush());
    }
    if (!health) return;

    ui::toolbar_gap();
    ImGui::AlignTextToFramePadding();
    ui::text("Health", ui::colours::muted);
    ImGui::SameLine(0, ui::px(6));
    ImGui::SetNextItemWidth(ui::px(48));
    const ui::Id id{selection_ ? "selection" : "brush"};
    const bool changed = ui::number_field("paint/health", *health, {0, 255});
    ui::tooltip(fmt::format("How many ticks of standing {} bear. With 0 they last as long as their artwork.",
                            selection_ ? "the selected crumbling blocks" : "the blocks you paint will"));
    if (!changed) return;
    if (selection_) {
        submit(
            "set health",
            [area = *selection_, value = *health](const World& world, Room& edited) {
                set_health(world, edited, area, value);
            },
            true);
    } else {
        health_ = {editor_.brush(), *health};
    }
}

}  // namespace inkmine::editor
