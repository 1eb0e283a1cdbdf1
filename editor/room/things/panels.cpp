// The list of things in the room, and the form for the selected one.

#include "editor/core/command_widgets.hpp"
#include "editor/document/things/default_look.hpp"
#include "editor/document/things/kinds.hpp"
#include "editor/room/things/kind_icons.hpp"
#include "editor/room/things/things.hpp"
#include "editor/ui/icons.hpp"

#include <fmt/core.h>

#include <cmath>

namespace inkmine::editor {
namespace {

using namespace ui;

/// What best tells a thing from others of its kind, or empty.
std::string_view detail_of(const ThingValue& thing) {
    if (const auto* name = first_field<std::string>(thing); name != nullptr && !name->empty()) return *name;
    if (const auto* trigger = std::get_if<Trigger>(&thing))
        return trigger->then.empty() ? "" : kind_of(trigger->then[0]);
    if (const auto* gift = first_field<Gift>(thing)) return name_of(*gift);
    // Fixtures of one kind share a sprite, which guardians seldom do.
    if (const auto* flag = first_field<FlagRef>(thing);
        flag != nullptr && std::holds_alternative<Fixture>(thing))
        return flag->name;
    const auto* sprite = first_field<SpriteRef>(thing);
    return sprite != nullptr ? std::string_view{sprite->name} : "";
}

std::string row_label(const ThingValue& thing) {
    const std::string detail{detail_of(thing)};
    return sentence_case(kind_name(thing)) + (detail.empty() ? "" : ": " + detail);
}

}  // namespace

void Things::draw_tool_button() {
    command_button(editor_, "tool/move", icons::pointer);
}

void Things::draw_inspector() {
    follow_focus();
    // The buttons of a selected thing need its commands, which a thing selected in this frame may lack.
    const bool ready = std::ranges::count(editor_.commands(), "thing/delete", &Command::name) > 0;
    if (const std::optional<ThingValue> thing = selected(); thing && ready) return draw_selected(*thing);
    if (awaiting_destination_) {
        heading("Where does the teleport lead?");
        paragraph("Click a floor or a teleport in this room, or go on to another room.");
        if (button("teleport/cancel", "Cancel (Esc)", -1)) step_back();
        return;
    }
    heading("Room");
    draw_room_settings(editor_);
    draw_list();
}

void Things::draw_selected(const ThingValue& thing) {
    const Id id{fmt::format("{} {} {} {}", focus_.world_serial, number_of(focus_.room), kind_name(thing),
                            focus_.thing.index)};
    if (button("thing/room", "‹ Room settings and list", -1))
        editor_.later([this](Document&) { take_move_tool(), select({}); });
    heading(sentence_case(kind_name(thing)));
    paragraph(about(thing));
    draw_teleport_buttons(thing);
    ThingValue copy = thing;
    if (inspect(editor_, "inspector", copy, picker_))
        change("change", with_look_following(editor_.world(), editor_.room(), thing,
                                             with_path_following(thing, std::move(copy))));
    // A destination may be in any room.
    if (picker_.field == "inspector/to/pick") ask_for_destination();
    // The form takes picked cells as it is drawn. If they are still here, their field has been removed.
    if (picker_.picked) picker_ = {}, drag_.reset();

    draw_lock_partners(thing);

    ImGui::Separator();
    const float half = std::floor((ImGui::GetContentRegionAvail().x - px(3)) / 2);
    command_button(editor_, "thing/duplicate", "Duplicate", half);
    ImGui::SameLine(0, px(3));
    command_button(editor_, "thing/delete", "Delete", -1);
    if (!editor_.command("thing/earlier").enabled && !editor_.command("thing/later").enabled) return;
    command_button(editor_, "thing/earlier", "Earlier in list", half);
    ImGui::SameLine(0, px(3));
    command_button(editor_, "thing/later", "Later in list", -1);
}

void Things::draw_list() {
    const Room& room = editor_.room();
    const std::vector<Thing> things = things_of(room);
    heading("Things in this room");
    if (things.empty()) paragraph("None yet. Choose one under Add a thing, then click in the room.");
    const float height = px(18);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(things.size()), height + ImGui::GetStyle().ItemSpacing.y);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const Thing thing = things[row];
            const std::optional<ThingValue> value = find_thing(room, thing);
            if (!value) continue;
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            if (list_item(fmt::format("things/{}/{}", kind_name(*value), thing.index), row_label(*value),
                          false, height + px(6), height))
                take_move_tool(), select(thing);
            if (ImGui::IsItemHovered()) pointed_in_list_ = thing;
            if (const Shape shape = shape_of(editor_.world(), room, *value); shape.picture != nullptr) {
                const Colour paper = shape.ink == Colour::black ? Colour::white : Colour::black;
                draw_swatch(*shape.picture, corner, corner + ImVec2{height, height},
                            Attribute::of(shape.ink, paper, true));
            } else {
                draw_kind_icon(*value, corner, height);
            }
        }
    }
}

}  // namespace inkmine::editor
