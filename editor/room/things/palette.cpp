// The things that can be added: buttons for those that most rooms have, and a list that explains the rest.

#include "editor/document/things/kinds.hpp"
#include "editor/room/things/kind_icons.hpp"
#include "editor/room/things/things.hpp"

#include <fmt/core.h>

#include <cmath>

namespace inkmine::editor {
namespace {

using namespace ui;

float label_indent() {
    return ImGui::GetFrameHeight() - px(2);
}

bool is_common(const ThingValue& thing) {
    return handling_of(thing).button.has_value();
}

}  // namespace

void Things::draw_kind_button(const ThingValue& blank, float width) {
    const Text kind = kind_name(blank);
    if (button(fmt::format("add/{}", kind), {}, width, placing_ && kind_name(*placing_) == kind))
        begin_placing(blank);
    const ImVec2 corner = ImGui::GetItemRectMin();
    const float side = label_indent();
    draw_kind_icon(blank, corner - px(1, 0), ImGui::GetFrameHeight());
    draw_text(corner + ImVec2{side, ImGui::GetStyle().FramePadding.y}, colours::text,
              fitted(sentence_case(kind), width - side));
    tooltip(about(blank));
}

void Things::draw_kind_row(const ThingValue& blank) {
    const Text kind = kind_name(blank), words = about(blank);
    const float indent = px(26), line = ImGui::GetTextLineHeight(), wrap = px(560);
    const char* const end = words.data() + words.size();
    const ImVec2 corner = ImGui::GetCursorScreenPos(), words_at = corner + ImVec2{indent + px(76), 0};
    const float height = ImGui::CalcTextSize(words.data(), end, false, wrap).y;
    if (list_item(fmt::format("add/{}", kind), {}, false, 0, height)) begin_placing(blank);
    draw_kind_icon(blank, corner, line);
    draw_text(corner + ImVec2{indent, 0}, colours::text, sentence_case(kind));
    ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(), words_at, colours::muted,
                                        words.data(), end, wrap);
    ImGui::Dummy({words_at.x - corner.x + wrap, 0});
}

void Things::draw_palette() {
    heading("Add a thing");
    const std::vector<ThingValue> kinds = thing_kinds();
    std::multimap<int, const ThingValue*> buttons;
    for (const ThingValue& blank : kinds) {
        if (const std::optional<int> place = handling_of(blank).button) buttons.emplace(*place, &blank);
    }
    const float gap = px(2), row = ImGui::GetContentRegionAvail().x, half = std::floor((row - gap) / 2);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(2, 1));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    int count = 0;
    for (const auto& [place, blank] : buttons) {
        const bool first = count++ % 2 == 0;
        const float needed = std::ceil(label_indent() + text_width(sentence_case(kind_name(*blank))) + px(2));
        draw_kind_button(*blank, first ? std::max(half, needed) : ImGui::GetContentRegionAvail().x);
        if (first) ImGui::SameLine();
    }
    const bool rare = placing_ && !is_common(*placing_);
    if (button("add/more", rare ? sentence_case(kind_name(*placing_)) : "More…", -1, rare))
        ImGui::OpenPopup("more kinds");
    tooltip("The other guardians and ornaments, with what each does");
    ImGui::PopStyleVar(2);

    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + gap});
    if (!ImGui::BeginPopup("more kinds")) return;
    for (const ThingValue& blank : kinds) {
        if (!is_common(blank)) draw_kind_row(blank);
    }
    ImGui::EndPopup();
}

}  // namespace inkmine::editor
