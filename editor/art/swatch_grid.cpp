#include "editor/art/swatch_grid.hpp"

namespace inkmine::editor::art {

using namespace ui;

int swatches_across(float width, float space) {
    return std::max(1, static_cast<int>(space / width));
}

void swatch_grid(int count, ImVec2 size, std::optional<int> reveal, const std::function<void(int)>& draw) {
    if (count == 0) return;
    const int across = swatches_across(size.x, ImGui::GetContentRegionAvail().x);
    if (reveal) {
        const int row = *reveal / across;
        const float top = ImGui::GetCursorPosY() + static_cast<float>(row) * size.y;
        ImGui::SetScrollY(
            std::max(std::min(ImGui::GetScrollY(), top), top + size.y - ImGui::GetWindowHeight()));
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin((count + across - 1) / across, size.y);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart * across; i < std::min(count, clipper.DisplayEnd * across); ++i) {
            if (i % across != 0) ImGui::SameLine();
            const Id id{i};
            draw(i);
        }
    }
    ImGui::PopStyleVar();
}

bool swatch_button(Text name, ImVec2 size, const Sprite& picture, Attribute colours, bool selected,
                   Text caption) {
    const Id id{name};
    const bool pressed = ImGui::InvisibleButton("##", size);
    mark(name);
    const ImVec2 min = ImGui::GetItemRectMin(), square{size.x, size.x};
    if (selected || ImGui::IsItemHovered())
        ImGui::GetWindowDrawList()->AddRectFilled(min, min + square,
                                                  selected ? colours::accent : colours::muted, px(3));
    ImGui::GetWindowDrawList()->AddRectFilled(min + px(2, 2), min + square - px(2, 2), colours::backdrop);
    draw_swatch(picture, min + px(3, 3), min + square - px(3, 3), colours);
    draw_text(min + ImVec2{(size.x - text_width(caption)) / 2, size.x - px(1)},
              selected ? colours::text : colours::muted, caption);
    return pressed;
}

}  // namespace inkmine::editor::art
