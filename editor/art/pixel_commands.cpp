// The pixel editor's commands and toolbar.

#include <inkmine/base/text.hpp>

#include "editor/art/pixel_editor.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/icons.hpp"

namespace inkmine::editor::art {
namespace {

using namespace ui;

struct Button {
    const char *name, *label;
    Shortcut shortcut;
    Icon icon;
};

/// In the order of PixelEditor::Tool.
constexpr std::array<Button, 5> tools{{{"art/pencil", "Pencil", {U'b'}, icons::pencil},
                                       {"art/line", "Line", {U'l'}, icons::line},
                                       {"art/rectangle", "Rectangle", {U'r'}, icons::rectangle},
                                       {"art/fill", "Fill", {U'f'}, icons::fill},
                                       {"art/eraser", "Eraser", {U'e'}, icons::eraser}}};

/// In the order of Transform.
constexpr std::array<Button, 9> transforms{
    {{"art/shift-left", "Shift left", {.key = Key::left, .shift = true}, icons::left},
     {"art/shift-right", "Shift right", {.key = Key::right, .shift = true}, icons::right},
     {"art/shift-up", "Shift up", {.key = Key::up, .shift = true}, icons::up},
     {"art/shift-down", "Shift down", {.key = Key::down, .shift = true}, icons::down},
     {"art/flip-across", "Flip left to right", {U'x'}, icons::flip_across},
     {"art/flip-down", "Flip top to bottom", {U'y'}, icons::flip_down},
     {"art/rotate", "Rotate clockwise", {U't'}, icons::rotate},
     {"art/invert", "Invert", {U'n'}, icons::invert},
     {"art/clear", "Clear", {.key = Key::forward_delete}, icons::clear}}};

}  // namespace

void PixelEditor::add_commands() {
    add_tool_commands();
    add_transform_commands();
    add_view_commands();
}

void PixelEditor::add_tool_commands() {
    for (int i = 0; i < std::ssize(tools); ++i) {
        const auto tool = static_cast<Tool>(i);
        editor_.commands.push_back({.name = tools[i].name,
                                    .menu = Menu::tools,
                                    .label = tools[i].label,
                                    .shortcut = tools[i].shortcut,
                                    .run = [this, tool] { tool_ = tool; },
                                    .checked = tool_ == tool});
    }
}

void PixelEditor::add_transform_commands() {
    for (int i = 0; i < std::ssize(transforms); ++i) {
        const auto transform = static_cast<Transform>(i);
        const auto change = [transform, all = all_frames_](Frames& frames, int at) {
            transform_frames(frames, all ? std::nullopt : std::optional{at}, transform);
        };
        editor_.commands.push_back(
            {.name = transforms[i].name,
             .menu = Menu::tools,
             .label = transforms[i].label,
             .shortcut = transforms[i].shortcut,
             .run = [this, i, change] { subject_.submit(lower_case(transforms[i].label), change); },
             .enabled = subject_.exists() && !stroke_,
             .starts_group = i == 0,
             .repeats = transform <= Transform::down});
    }
    editor_.commands.push_back({.name = "art/all-frames",
                                .menu = Menu::tools,
                                .label = "Apply these to all frames",
                                .shortcut = {U'a'},
                                .run = [this] { all_frames_ = !all_frames_; },
                                .checked = all_frames_});
}

void PixelEditor::add_view_commands() {
    const auto add = [&](const char* name, const char* label, char32_t letter, bool checked,
                         std::function<void()> run) -> Command& {
        editor_.commands.push_back({.name = name,
                                    .menu = Menu::view,
                                    .label = label,
                                    .shortcut = {letter},
                                    .run = std::move(run),
                                    .checked = checked});
        return editor_.commands.back();
    };
    add("art/grid", "Grid", U'g', grid_, [this] { grid_ = !grid_; }).starts_group = true;
    add("art/onion", "Onion skin: show the frame before", U'o', onion_, [this] { onion_ = !onion_; });
    add("art/zoom-in", "Zoom in", U'=', false, [this] { zoom_by(1, {}); }).repeats = true;
    add("art/zoom-out", "Zoom out", U'-', false, [this] { zoom_by(-1, {}); }).repeats = true;
    add("art/zoom-fit", "Zoom to fit", U'0', fit_, [this] { fit_ = true; });
}

void PixelEditor::draw_toolbar() {
    const auto group = [&](std::span<const Button> buttons) {
        for (const Button& entry : buttons) {
            command_button(editor_, entry.name, entry.icon);
            ImGui::SameLine();
        }
    };
    group(tools);
    toolbar_gap();
    group(transforms);
    command_button(editor_, "art/all-frames", "All frames");
    toolbar_gap();
    command_button(editor_, "art/grid", icons::grid);
    ImGui::SameLine();
    command_button(editor_, "art/onion", "Onion skin");
    toolbar_gap();
    command_button(editor_, "art/zoom-out", icons::zoom_out);
    ImGui::SameLine();
    command_button(editor_, "art/zoom-fit", "Fit");
    ImGui::SameLine();
    command_button(editor_, "art/zoom-in", icons::zoom_in);
}

}  // namespace inkmine::editor::art
