#include "editor/inspector/controls.hpp"

#include "editor/ui/widgets.hpp"

#include <cmath>
#include <utility>

namespace inkmine::editor {
namespace {

using namespace ui;

// clang-format off
constexpr auto up_icon = name_list("....##....", "...####...", "..######..", ".########.", "....##....",
                                   "....##....", "....##....", "....##....");
constexpr auto remove_icon = name_list("##....##", "###..###", ".######.", "..####..", "..####..", ".######.",
                                       "###..###", "##....##");
// clang-format on

std::string_view explanation(Trait trait) {
    switch (trait) {
        case Trait::empty: return "Gives no support: the player falls through it.";
        case Trait::wall: return "Blocks the player's steps and head, and stops a beam.";
        case Trait::crumbling: return "Wears away underfoot. Its health says how long it lasts.";
        case Trait::deadly: return "Kills on contact, also underfoot.";
        case Trait::conveyor_left: return "Carries the player left.";
        case Trait::conveyor_right: return "Carries the player right.";
        case Trait::ramp_left: return "Stairs that rise to the left.";
        case Trait::ramp_right: return "Stairs that rise to the right.";
        case Trait::opaque: return "Stops a beam, but not the player.";
        case Trait::coin: return "Is a coin, worth 10 points. Give it Empty too, and frames that spin.";
    }
    return {};
}

/// The width of each of `count` widgets that share the rest of the row.
float share_of_row(int count) {
    const auto parts = static_cast<float>(count);
    return std::floor((ImGui::GetContentRegionAvail().x - px(3) * (parts - 1)) / parts);
}

bool number_pair(const Slot& slot, Text first_key, int& first, Text second_key, int& second) {
    ImGui::SetNextItemWidth(share_of_row(2));
    const bool changed = number_field(slot.part(first_key), first, slot.field.range);
    tooltip(sentence_case(first_key) + ". " + std::string{slot.field.help});
    ImGui::SameLine(0, px(3));
    const bool second_changed = number_field(slot.part(second_key), second, slot.field.range);
    tooltip(sentence_case(second_key) + ". " + std::string{slot.field.help});
    return changed || second_changed;
}

/// Draws the button that starts or stops picking, and returns what has been picked for this field.
std::optional<Area> pick_button(const Slot& slot, Text label, float width, bool wants_area) {
    CellPicker& picker = *slot.picker;
    const std::string name = slot.part("pick");
    const bool waiting = !picker.field.empty() && name.starts_with(picker.field);
    if (waiting) picker.field = name, picker.wants_area = wants_area;
    if (button(name, label, width, waiting)) picker = {.field = waiting ? "" : name};
    tooltip(wants_area ? "Then click a cell of the room, or drag over several."
                       : "Then click a cell of the room.");
    return waiting ? std::exchange(picker.picked, {}) : std::nullopt;
}

}  // namespace

bool control(const Slot& slot, bool& value) {
    const bool changed = checkbox(slot.name, value);
    tooltip(slot.field.help);
    return changed;
}

bool control(const Slot& slot, std::optional<bool>& value) {
    int chosen = value ? 1 + static_cast<int>(*value) : 0;
    if (!choose_name(slot, name_list("keep", "off", "on"), chosen)) return false;
    value = chosen == 0 ? std::nullopt : std::optional{chosen == 2};
    return true;
}

bool control(const Slot& slot, int& value) {
    const bool changed = number_field(slot.name, value, slot.field.range);
    tooltip(slot.field.help);
    return changed;
}

bool control(const Slot& slot, std::optional<int>& value) {
    bool set = value.has_value();
    const bool toggled = checkbox(slot.part("set"), set);
    tooltip(slot.field.help);
    if (toggled) {
        // A position starts at the room's edge, and an amount, such as air, starts ample.
        const Range range = slot.field.range;
        value = std::clamp(range.low < 0 ? 0 : 2000, range.low, range.high);
        if (!set) value.reset();
    }
    ImGui::SameLine(0, px(4));
    if (value) return control(slot, *value) || toggled;
    ImGui::AlignTextToFramePadding();
    text("Not set", colours::muted);
    return toggled;
}

bool control(const Slot& slot, std::string& value) {
    if (slot.field.key == "story" || slot.field.key == "ending") {
        ImGui::NewLine();
        return text_area(slot.name, value, 4);
    }
    const bool changed = text_field(slot.name, value);
    tooltip(slot.field.help);
    return changed;
}

bool control(const Slot& slot, Point& value) {
    return number_pair(slot, "x", value.x, "y", value.y);
}

bool control(const Slot& slot, Cell& value) {
    const Cell before = value;
    if (slot.picker != nullptr) {
        if (const auto picked = pick_button(slot, "Pick", share_of_row(3), false)) value = picked->cell;
        ImGui::SameLine(0, px(3));
    }
    number_pair(slot, "column", value.column, "row", value.row);
    return value != before;
}

bool pick_area(const Slot& slot, Area& area) {
    if (slot.picker == nullptr) return false;
    const Area before = area;
    area = pick_button(slot, "Pick cells on the room", -1, true).value_or(area);
    return area != before;
}

bool control(const Slot& slot, Colour& value) {
    return colour_field(slot.name, value);
}

bool control(const Slot& slot, std::optional<Colour>& value) {
    return colour_field(slot.name, value, "None. " + std::string{slot.field.help});
}

bool control(const Slot& slot, Traits& value) {
    const Traits before = value;
    ImGui::BeginGroup();
    int number = 0;
    for (const std::string_view key : names_of(Trait{})) {
        const auto trait = static_cast<Trait>(number++);
        bool on = value.has(trait);
        ImGui::BeginGroup();
        if (checkbox(slot.part(key), on, sentence_case(key))) value.set(trait, on);
        ImGui::EndGroup();
        tooltip(explanation(trait));
    }
    ImGui::EndGroup();
    return value != before;
}

bool choose_name(const Slot& slot, std::span<const std::string_view> names, int& chosen) {
    const int before = chosen, count = static_cast<int>(names.size());
    const float width = share_of_row(count);
    // Buttons if they all fit side by side, and otherwise a list.
    if (std::ranges::all_of(names, [&](Text key) { return text_width(key) + px(8) <= width; })) {
        for (int i = 0; i < count; ++i) {
            if (i > 0) ImGui::SameLine(0, px(3));
            if (button(slot.part(names[i]), sentence_case(names[i]), width, i == before)) chosen = i;
            tooltip(slot.field.help);
        }
    } else {
        drop_down(slot.name, sentence_case(names[before]), [&] {
            for (int i = 0; i < count; ++i) {
                if (list_item(slot.part(names[i]), sentence_case(names[i]), i == before)) chosen = i;
            }
        });
        tooltip(slot.field.help);
    }
    return chosen != before;
}

void leave_room_for_buttons(int count) {
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x -
                            static_cast<float>(count) * (ImGui::GetFrameHeight() + px(3)));
}

RowButton row_buttons(const Slot& slot, bool first, bool removable) {
    const auto pressed = [&](Text key, Icon icon, Text tip, bool enabled) {
        ImGui::SameLine(0, px(3));
        const Disabled disabled{!enabled};
        return icon_button(slot.part(key), icon, tip);
    };
    const bool up = pressed("up", up_icon, "Move up", !first);
    const bool remove = pressed("remove", remove_icon, "Remove", removable);
    return up ? RowButton::up : remove ? RowButton::remove : RowButton::none;
}

}  // namespace inkmine::editor
