#include "editor/ui/theme.hpp"

#include <inkmine/base/embedded.hpp>

#include "editor/ui/gui.hpp"

#include <cmath>

namespace inkmine::editor::ui {

/// The regular weight, then the bold.
std::span<const EmbeddedFile> font_files();

namespace {

ImFont* add_font(const EmbeddedFile& file) {
    // Latin, Greek, Cyrillic and punctuation.
    static constexpr std::array<ImWchar, 9> ranges{0x20,   0x24F,  0x370,  0x52F, 0x1E00,
                                                   0x1EFF, 0x2010, 0x2122, 0};
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    config.RasterizerMultiply = 1.15F;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.contents.data()),
                                                      static_cast<int>(file.contents.size()), px(18), &config,
                                                      ranges.data());
}

}  // namespace

float px(float length) {
    return std::round(length * widget_state().scale);
}

void apply_theme() {
    add_font(font_files()[0]);
    widget_state().bold = add_font(font_files()[1]);

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = px(10, 8);
    style.FramePadding = px(7, 3);
    style.ItemSpacing = px(6, 5);
    style.ItemInnerSpacing = px(5, 4);
    style.IndentSpacing = px(10);
    style.ScrollbarSize = px(11);
    style.GrabMinSize = px(10);
    style.FrameRounding = style.GrabRounding = style.TabRounding = px(3);
    style.PopupRounding = style.WindowRounding = px(4);
    style.WindowBorderSize = style.PopupBorderSize = 1;
    style.DisabledAlpha = 0.45F;

    const auto paint = [&](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
    };
    paint(colours::text, {ImGuiCol_Text});
    paint(colours::muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    paint(colours::panel, {ImGuiCol_WindowBg});
    paint(colours::bar,
          {ImGuiCol_PopupBg, ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_Tab});
    paint(colours::control, {ImGuiCol_FrameBg, ImGuiCol_Button});
    paint(colours::hovered,
          {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
           ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
    paint(colours::line, {ImGuiCol_Border, ImGuiCol_Separator});
    paint(colours::selected,
          {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive, ImGuiCol_TextSelectedBg});
    paint(colours::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    paint(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
    paint(IM_COL32(0, 0, 0, 150), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace inkmine::editor::ui
