// What the pointer does on the room: picking cells, placing things and moving them.

#include <inkmine/game/mechanics.hpp>

#include "editor/document/rooms/painting.hpp"
#include "editor/document/things/default_look.hpp"
#include "editor/document/things/kinds.hpp"
#include "editor/document/things/placing.hpp"
#include "editor/room/things/marks.hpp"
#include "editor/room/things/things.hpp"
#include "editor/ui/widgets.hpp"

#include <fmt/core.h>

#include <utility>

namespace inkmine::editor {
namespace {

bool clicked(const RoomView& view) {
    return view.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

bool over_room(const RoomView& view, const Room& room) {
    return view.hovered && room.cells.area().box().contains(view.pointer());
}

/// The cells of the room from the one at a pixel to the one at another.
Area cells_between(const Room& room, Point from, Point to) {
    const auto nearest = [&](Point pixel) {
        const Cell cell = Cell::under(pixel);
        return Cell{std::clamp(cell.column, 0, room.cells.width() - 1),
                    std::clamp(cell.row, 0, room.cells.height() - 1)};
    };
    return area_between(room, nearest(from), nearest(to)).value();
}

}  // namespace

void Things::draw_overlay(const RoomView& view) {
    const World& world = editor_.world();
    const Room& room = editor_.room();
    // Escape and undo also end a drag, by taking the pointer from the view.
    if (drag_ && !(ImGui::IsAnyItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left))) {
        drag_.reset();
        picker_ = {};
    }
    const bool moving = active_ && !awaits_click();
    Thing pointed = std::exchange(pointed_in_list_, {});
    if (const auto target = moving && !drag_ ? target_at(view) : std::nullopt) pointed = target->thing;

    draw_arrivals(view);
    for (const Thing thing : things_of(room)) {
        const std::optional<ThingValue> value = find_thing(room, thing);
        if (!value || thing == editor_.selection()) continue;
        draw_marks(view, world, room, *value,
                   thing == pointed ? Emphasis::pointed
                   : moving         ? Emphasis::idle
                                    : Emphasis::painting);
    }
    if (const auto thing = selected()) draw_marks(view, world, room, *thing, Emphasis::selected);

    if (!active_) return;
    if (awaits_click() && !drag_ && view.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        step_back();
    } else if (awaiting_destination_) {
        follow_destination_choice(view);
    } else if (!picker_.field.empty()) {
        follow_picking(view);
    } else if (placing_) {
        follow_placing(view);
    } else {
        follow_moving(view);
    }
}

std::optional<Things::Target> Things::target_at(const RoomView& view) const {
    if (!view.hovered) return {};
    const Room& room = editor_.room();
    std::optional<Target> best;
    // The smallest wins, so that nothing can be hidden behind something larger.
    int best_size = std::numeric_limits<int>::max();
    for (const Thing thing : things_of(room)) {
        const std::optional<ThingValue> value = find_thing(room, thing);
        if (!value) continue;
        const Shape shape = shape_of(editor_.world(), room, *value);
        const bool held = thing == editor_.selection();
        for (int end = 0; held && end < std::ssize(shape.ends); ++end) {
            if (handle_box(view, shape, end).Contains(ImGui::GetMousePos())) return Target{thing, 0, end};
        }
        const auto offer = [&](Rect box, int part) {
            const int size = box.width * box.height - (held ? 1 : 0);
            if (box.contains(view.pointer()) && size <= best_size) best = {thing, part, {}}, best_size = size;
        };
        // A destination that has a teleport on it is moved by moving that.
        const std::optional<Destination> to = destination_of(*value, room.id);
        const bool covered = to && teleport_at(editor_.world(), *to);
        for (int part = 0; part < (covered ? 1 : std::ssize(shape.parts)); ++part)
            offer(within_reach(shape.parts[part].box, room), part);
        // A guardian can also be caught wherever the preview has taken it.
        if (thing.kind == Thing::Kind::guardian && view.state != nullptr && thing.index < max_guardians) {
            const Point start = first_actor(room.guardians[thing.index]).at;
            const Rect body = shape.parts[0].box;
            offer(Rect::at(body.corner() + view.state->room.actors[thing.index].at - start, body.size()), 0);
        }
    }
    return best;
}

void Things::follow_picking(const RoomView& view) {
    editor_.set_hint(picker_.wants_area ? "Click a cell, or drag over several. Esc leaves them as they are."
                                        : "Click a cell. Esc leaves it as it is.");
    const Room& room = editor_.room();
    const Point pointer = view.pointer();
    if (over_room(view, room) && clicked(view)) drag_ = Drag{.from = pointer};
    if (drag_) {
        picker_.picked = cells_between(room, picker_.wants_area ? drag_->from : pointer, pointer);
    } else if (over_room(view, room)) {
        draw_outline(view, Cell::under(pointer).box(), ui::colours::text, true);
        draw_tag(view.far_corner(Cell::under(pointer).box()) + ui::px(10, 0),
                 fmt::format("Pick the {}{}", picker_.wants_area ? "cells" : "cell",
                             picker_.field.starts_with("inspector/then/") ? " to change" : ""),
                 ui::colours::text);
    }
}

void Things::follow_placing(const RoomView& view) {
    if (!placing_) return;
    const Room& room = editor_.room();
    const bool item = std::holds_alternative<Item>(*placing_);
    editor_.set_hint(
        fmt::format("Click to place the {}. Esc or the right button stops.", kind_name(*placing_)));
    if (!over_room(view, room)) return;
    if (item) {
        const auto there = std::ranges::find(room.items, Cell::under(view.pointer()), &Item::cell);
        if (there != room.items.end()) {
            editor_.set_hint("There is an item here already. Click to select it.");
            if (clicked(view)) select({Thing::Kind::item, static_cast<int>(there - room.items.begin())});
            return;
        }
        // Changes made to the last one on its form carry over to the next.
        if (const auto last = last_used_.find(kind_name(*placing_)); last != last_used_.end())
            placing_ = with_default_look(editor_.world(), room, Item{}, &last->second);
    }
    ThingValue preview =
        placed(editor_.world(), room, editor_.room_game().stages[0], *placing_, view.pointer());
    draw_marks(view, editor_.world(), room, preview, Emphasis::preview);
    if (!clicked(view)) return;
    // A new trigger's next need is the cells that it clears.
    const bool trigger = std::holds_alternative<Trigger>(preview);
    const bool leads_somewhere = has_destination(preview);
    add("add", std::move(preview), trigger ? "inspector/then/0/" : "");
    if (leads_somewhere) editor_.later([this](Document&) { ask_for_destination(); });
    if (!item) placing_.reset();
}

void Things::follow_moving(const RoomView& view) {
    const World& world = editor_.world();
    const Room& room = editor_.room();
    if (drag_ && drag_->original) {
        editor_.set_hint("Hold Shift to move finely. Esc puts it back.");
        const Snap snap = ImGui::GetIO().KeyShift ? Snap::fine : Snap::cells;
        const Point by = view.pointer() - drag_->from;
        const Target& target = drag_->target;
        if (!ImGui::IsMousePosValid()) return;
        return change("move", target.end
                                  ? with_end_dragged(world, room, *drag_->original, *target.end, by, snap)
                                  : dragged(world, room, *drag_->original, by, snap, target.part));
    }
    const std::optional<Target> target = target_at(view);
    const std::optional<ThingValue> thing = target ? find_thing(room, target->thing) : std::nullopt;
    if (!target || !thing) {
        if (view.hovered)
            editor_.set_hint(editor_.selection() == Thing{}
                                 ? "Click a thing to select it, or choose one to add on the left."
                                 : "The arrow keys nudge it, Del deletes it and Ctrl+D duplicates it.");
        if (clicked(view)) select({});
        return;
    }
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    editor_.set_hint(target->end ? "Drag to move this end of the path."
                     : target->part > 0 && has_destination(*thing)
                         ? fmt::format("Drag to change where the {} leads.", kind_name(*thing))
                         : ui::sentence_case(kind_name(*thing)) + ": click to select, drag to move.");
    if (!clicked(view)) return;
    select(target->thing);
    drag_ = Drag{view.pointer(), *target, thing};
}

}  // namespace inkmine::editor
