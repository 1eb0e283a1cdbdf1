// Where the panels go. They tile the window, so none can overlap another.

#include "editor/core/command_widgets.hpp"
#include "editor/shell.hpp"

namespace inkmine::editor {
namespace {

using namespace ui;

/// A window that fills a box. The backdrop is the window's clear colour, so it is not drawn again.
void panel(const char* name, ImVec2 min, ImVec2 max, ImU32 colour, ImVec2 padding, ImGuiWindowFlags flags,
           const std::function<void()>& contents) {
    ImGui::SetNextWindowPos(min);
    ImGui::SetNextWindowSize(max - min);
    ImGui::PushStyleColor(ImGuiCol_WindowBg, colour == colours::backdrop ? 0 : colour);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar(4);
    ImGui::PopStyleColor();
    mark(std::string{"panel/"} + name, min, max);
    contents();
    ImGui::End();
}

}  // namespace

void Shell::draw_panels() {
    constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    const ImVec2 size = ImGui::GetIO().DisplaySize, padding = ImGui::GetStyle().WindowPadding;
    // The side panels take a share of any width beyond the least.
    const float spare = std::clamp((size.x - px(1280)) / 8, 0.0F, px(70));
    const float left = px(188) + std::floor(spare), right = size.x - px(268) - std::floor(spare);
    const float menus = ImGui::GetFrameHeight(), top = menus + px(40), bottom = size.y - px(26);
    const float problems = shown_tab_ == Tab::playtest ? bottom : bottom - problems_.height();

    panel("toolbar", {0, menus}, {size.x, top}, colours::bar, px(10, 6), fixed, [&] {
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(7, 5));
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(3, 5));
        draw_toolbar();
        ImGui::PopStyleVar(2);
    });
    panel("left", {0, top}, {left, bottom}, colours::panel, padding, 0, [&] { workspace().draw_left(); });
    panel("centre", {left, top}, {right, problems}, colours::backdrop, {}, fixed,
          [&] { workspace().draw_centre(); });
    panel("right", {right, top}, {size.x, bottom}, colours::panel, padding, 0,
          [&] { workspace().draw_right(); });
    if (problems < bottom)
        panel("problems", {left, problems}, {right, bottom}, colours::bar, px(10, 4), fixed,
              [&] { problems_.draw(); });
    panel("status", {0, bottom}, size, colours::bar, px(10, 4), fixed, [&] { draw_status(); });
}

void Shell::draw_toolbar() {
    command_button(editor_, "tab/room", "Room", px(54));
    ImGui::SameLine();
    command_button(editor_, "tab/art", "Art", px(54));
    ImGui::SameLine();
    command_button(editor_, "tab/map", "Map", px(54));
    ImGui::SameLine();
    command_button(editor_, "tab/tunes", "Tunes", px(54));
    toolbar_gap();
    workspace().draw_toolbar();

    const float width = px(120);
    ImGui::SameLine(ImGui::GetWindowWidth() - width - px(10));
    ImGui::PushStyleColor(ImGuiCol_Button, IM_COL32(38, 110, 64, 255));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, IM_COL32(48, 136, 80, 255));
    if (shown_tab_ == Tab::playtest) {
        command_button(editor_, "play/stop", "Stop (Esc)", width);
    } else {
        command_button(editor_, "play/room", "Play (F5)", width);
    }
    ImGui::PopStyleColor(2);
}

void Shell::draw_status() {
    const Editor::Message& message = editor_.message();
    const Seconds left = message.since + Seconds{message.error ? 12 : 5} - editor_.now();
    const float whole = ImGui::GetContentRegionAvail().x;
    const bool showing = !message.text.empty() && left > Seconds::zero();
    const float width = showing ? std::min(text_width(message.text), whole) : 0;
    if (whole - width > px(120))
        draw_text(ImGui::GetCursorScreenPos(), colours::muted,
                  fitted(editor_.hint(), whole - width - px(showing ? 20 : 0)));
    ImGui::Dummy({whole - width, 0});
    if (!showing) return;
    editor_.wake_in(left);
    ImGui::SameLine(0, 0);
    text(message.text, message.error ? colours::error : colours::good);
}

}  // namespace inkmine::editor
