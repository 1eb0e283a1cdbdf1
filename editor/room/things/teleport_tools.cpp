// Choosing where a teleport leads, and showing where others arrive.

#include "editor/document/rooms/rooms.hpp"
#include "editor/document/things/placing.hpp"
#include "editor/room/things/marks.hpp"
#include "editor/room/things/things.hpp"
#include "editor/ui/widgets.hpp"

#include <fmt/core.h>

#include <utility>

namespace inkmine::editor {

using namespace ui;

void Things::ask_for_destination() {
    const ThingAt teleport{editor_.room_id(), editor_.selection()};
    take_move_tool();
    if (find_teleport(editor_.world(), teleport) != nullptr) awaiting_destination_ = teleport;
}

void Things::follow_destination_choice(const RoomView& view) {
    if (!awaiting_destination_) return;
    const ThingAt teleport = *awaiting_destination_;
    const Room& room = editor_.room();
    editor_.set_hint(
        "Click where the teleport leads, here or in another room (PgUp, PgDn). Esc leaves it as it is.");
    if (!editor_.room_pointer()) return;

    Destination to{room.id, standing_place(editor_.room_game().stages[0], view.pointer())};
    to.cell = teleport_under(room, view.pointer()).value_or(to.cell);
    const std::optional<ThingAt> there = teleport_at(editor_.world(), to);
    if (there == teleport) return;
    const Rect box = to.box();
    draw_arrival(view, editor_.world(), room, to.cell, colours::text);
    draw_tag(view.to_screen(box.corner()), there ? "Link these two" : "Lead here", colours::text);
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;

    // One that is already half of a pair keeps its twin.
    const bool pair = there && !teleport_twin(editor_.world(), *there);
    editor_.submit("lead teleport", [teleport, to, pair](Edit& edit) {
        lead_teleport(edit, teleport, to);
        if (pair) make_two_way(edit, teleport);
    });
    if (room.id != teleport.room) editor_.notify("It leads to " + room_title(room) + ".");
    go_to(teleport);
}

void Things::draw_arrivals(const RoomView& view) {
    const World& world = editor_.world();
    const std::pair key{editor_.room_id(), editor_.document().revision()};
    if (!editor_.document().in_gesture() && std::exchange(arrivals_for_, key) != key) {
        arrivals_ = arrivals_in(world, key.first);
        std::erase_if(arrivals_, [&](TeleportArrival arrival) {
            return arrival.from == key.first || teleport_at(world, {key.first, arrival.cell});
        });
    }
    for (const auto& [from, cell] : arrivals_) {
        const Room* source = world.find_room(from);
        if (source == nullptr || arrivals_for_.first != key.first) continue;
        const Rect box = Area{cell, 2, 2}.box();
        draw_arrival(view, world, editor_.room(), cell, faded(colours::accent, 150));
        mark("arrival/" + std::to_string(number_of(from)), view.to_screen(box.corner()),
             view.far_corner(box));
        if (view.hovered && box.contains(view.pointer()))
            draw_tag(view.to_screen(box.corner()), "From " + room_title(*source), colours::accent);
    }
}

void Things::draw_teleport_buttons(const ThingValue& thing) {
    const World& world = editor_.world();
    const ThingAt own{editor_.room_id(), editor_.selection()};
    const auto* teleport = find_teleport(world, own);
    if (teleport == nullptr) return;
    const Destination to = destination_of(thing, own.room).value();
    if (button("teleport/lead", "Choose where it leads", -1, awaiting_destination_.has_value()))
        awaiting_destination_ ? take_move_tool() : ask_for_destination();
    tooltip("Then click a floor or another teleport, in this room or any other.");

    const Disabled nowhere{world.find_room(to.room) == nullptr};
    if (button("teleport/visit", "Go there", std::floor(ImGui::GetContentRegionAvail().x / 3))) {
        if (const std::optional<ThingAt> there = teleport_at(world, to)) {
            go_to(*there);
        } else {
            editor_.point_out(to.room, to.cell + Cell{0, 1});
        }
    }
    tooltip("Shows where it leads.");
    ImGui::SameLine(0, px(3));
    const bool two_way = teleport_twin(world, own).has_value();
    const Disabled done{two_way || to == Destination{own.room, teleport->cell}};
    if (button("teleport/two-way", two_way ? "It is two-way" : "Make it two-way", -1))
        editor_.submit("make teleport two-way", [own](Edit& edit) { make_two_way(edit, own); });
    tooltip("Puts a teleport where this one leads, which leads back. Moving either keeps them linked.");
}

}  // namespace inkmine::editor
