// The pixel editor's commands and toolbar.

#include <inkmine/base/text.hpp>

#include "editor/art/pixel_editor.hpp"
#include "editor/core/command_widgets.hpp"
#include "editor/core/usual_commands.hpp"
#include "editor/ui/icons.hpp"

namespace inkmine::editor::art {
namespace {

using namespace ui;

struct PixelButton {
    const char *name, *label;
    Shortcut shortcut;
    Icon icon;
};

/// In the order of PixelEditor::Tool.
constexpr std::array<PixelButton, 5> pixel_tools{{{"art/pencil", "Pencil", {U'b'}, icons::pencil},
                                                  {"art/line", "Line", {U'l'}, icons::line},
                                                  {"art/rectangle", "Rectangle", {U'r'}, icons::rectangle},
                                                  {"art/fill", "Fill", {U'f'}, icons::fill},
                                                  {"art/eraser", "Eraser", {U'e'}, icons::eraser}}};

/// In the order of Transform.
constexpr std::array<PixelButton, 9> transforms{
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
    for (int i = 0; i < std::ssize(pixel_tools); ++i) {
        const auto tool = static_cast<Tool>(i);
        editor_.add_command({.name = pixel_tools[i].name,
                             .menu = Menu::tools,
                             .label = pixel_tools[i].label,
                             .shortcut = pixel_tools[i].shortcut,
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
        editor_.add_command(
            {.name = transforms[i].name,
             .menu = Menu::tools,
             .label = transforms[i].label,
             .shortcut = transforms[i].shortcut,
             .run = [this, i, change] { open_.submit(lower_case(transforms[i].label), change); },
             .enabled = open_.exists() && !stroke_,
             .starts_group = i == 0,
             .repeats = transform <= Transform::down});
    }
    editor_.add_command({.name = "art/all-frames",
                         .menu = Menu::tools,
                         .label = "Apply these to all frames",
                         .shortcut = {U'a'},
                         .run = [this] { all_frames_ = !all_frames_; },
                         .checked = all_frames_});
}

void PixelEditor::add_view_commands() {
    add_view_switch(editor_, "art/grid", "Grid", {U'g'}, &Preferences::art_grid).starts_group = true;
    add_view_switch(editor_, "art/onion", "Onion skin: show the frame before", {U'o'},
                    &Preferences::onion_skin);
    add_zoom_commands(editor_, "art", true, true, [this](int steps) { zoom_by(steps, {}); });
    editor_.add_command({.name = "art/zoom-fit",
                         .menu = Menu::view,
                         .label = "Zoom to fit",
                         .shortcut = {U'0'},
                         .run = [this] { fit_ = true; },
                         .checked = fit_});
}

void PixelEditor::draw_toolbar() {
    const auto group = [&](std::span<const PixelButton> buttons) {
        for (const PixelButton& entry : buttons) {
            command_button(editor_, entry.name, entry.icon);
            ImGui::SameLine();
        }
    };
    group(pixel_tools);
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
