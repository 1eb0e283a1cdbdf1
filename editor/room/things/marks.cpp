#include "editor/room/things/marks.hpp"

#include <inkmine/game/mechanics.hpp>

#include "editor/document/rooms/rooms.hpp"
#include "editor/document/things/locks.hpp"
#include "editor/document/things/teleports.hpp"
#include "editor/ui/widgets.hpp"

#include <utility>

namespace inkmine::editor {
namespace {

using namespace ui;

constexpr ImU32 shadow = IM_COL32(0, 0, 0, 200);

struct Pen {
    ImU32 colour;
    bool strong;
};

ImVec2 middle_of(const RoomView& view, Rect box) {
    return (view.to_screen(box.corner()) + view.far_corner(box)) / 2;
}

/// Strong lines have a dark edge, so that they show on any paper.
void draw_line(ImVec2 from, ImVec2 to, Pen pen) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (pen.strong) list.AddLine(from, to, shadow, px(4));
    list.AddLine(from, to, pen.colour, px(pen.strong ? 2 : 1));
}

/// The body of a guardian with four ends, in the middle of its range.
Rect range_middle(const Shape& shape) {
    const auto& ends = shape.ends;
    return Rect::at({(ends[0].value + ends[1].value) / 2, (ends[2].value + ends[3].value) / 2},
                    shape.parts[0].box.size());
}

/// Where the path's line stops at one end: the middle of the body's front side when it has got there.
ImVec2 tip_of(const RoomView& view, const Shape& shape, int end) {
    const PathEnd& own = shape.ends[end];
    const Rect box = own.box(shape.ends.size() == 4 ? range_middle(shape) : shape.parts[0].box);
    const int other = shape.ends.size() > 1 ? shape.ends[end ^ 1].value : own.value;
    const bool leads_low = shape.ends.size() > 1 && (end % 2 == 0 ? own.value <= other : own.value < other);
    const ImVec2 middle = middle_of(view, box),
                 side = leads_low ? view.to_screen(box.corner()) : view.far_corner(box);
    return own.axis == Axis::x ? ImVec2{side.x, middle.y} : ImVec2{middle.x, side.y};
}

void draw_path(const RoomView& view, const Shape& shape, Pen pen) {
    for (int end = 0; end < std::ssize(shape.ends); ++end) {
        const Rect body = shape.parts[0].box;
        const bool across = shape.ends[end].axis == Axis::x;
        const ImVec2 tip = tip_of(view, shape, end), bar = across ? px(0, 6) : px(6, 0);
        // The line starts at the body's side, so that the sprite is not struck through.
        draw_line(ImClamp(tip, view.to_screen(body.corner()), view.far_corner(body)), tip, pen);
        draw_line(tip - bar, tip + bar, pen);
    }
}

/// The box that a guardian with four ends stays in.
void draw_range(const RoomView& view, const Shape& shape, Pen pen) {
    const auto& ends = shape.ends;
    const Rect body = shape.parts[0].box;
    const Rect range{ends[0].value, ends[2].value, ends[1].value - ends[0].value + body.width,
                     ends[3].value - ends[2].value + body.height};
    draw_outline(view, range, faded(pen.colour, pen.strong ? 200 : 90), false);
}

/// The first few straight stretches of a guardian's way.
void draw_legs(const RoomView& view, const Guardian& guardian, Size body, ImU32 colour) {
    constexpr int most_legs = 5, most_ticks = 2048;
    const std::vector<Actor> course = course_of(guardian, most_ticks + 1);
    // A course that ends sooner goes on from the earlier state that its last one repeats.
    const auto repeated = std::ranges::find(course, course.back());
    auto actor = course.begin();
    Point corner = actor->at, way;
    for (int tick = 0, legs = 0; tick < most_ticks && legs < most_legs; ++tick) {
        if (actor + 1 == course.end()) actor = repeated;
        const Point from = actor->at, to = (++actor)->at;
        if (to == from || std::exchange(way, to - from) == to - from || from == corner) continue;
        draw_line(middle_of(view, Rect::at(corner, body)), middle_of(view, Rect::at(from, body)),
                  {colour, false});
        corner = from;
        ++legs;
    }
}

/// A dashed line from one box to another, with an arrowhead.
void draw_link(const RoomView& view, Rect from, Rect to, Pen pen) {
    const auto rim = [&](Rect box, Rect other) {
        return ImClamp(middle_of(view, other), view.to_screen(box.corner()), view.far_corner(box));
    };
    const ImVec2 tail = rim(from, to), tip = rim(to, from);
    const float length = std::sqrt(ImLengthSqr(tip - tail)), dash = px(6);
    if (length < dash) return;
    const ImVec2 along = (tip - tail) * (dash / length), across{-along.y, along.x};
    for (int i = 0; i < static_cast<int>(length / dash); i += 2) {
        const ImVec2 start = tail + along * static_cast<float>(i);
        if (ImGui::IsRectVisible(start - px(8, 8), start + px(8, 8))) draw_line(start, start + along, pen);
    }
    for (const float side : {-0.8F, 0.8F}) draw_line(tip, tip - along * 1.4F + across * side, pen);
}

/// Lines from a key to its doors. A door draws the same lines, but only while it is pointed at or selected.
void draw_lock_links(const RoomView& view, const Room& room, const ThingValue& thing, const Shape& shape,
                     bool strong) {
    const bool key = lock_part_of(thing) == LockPart::key;
    if (!key && !strong) return;
    const Pen pen{faded(to_imgui(shape.ink, true), strong ? 255 : 130), strong};
    for (const Thing partner : lock_partners(room, thing)) {
        const Rect own = shape.parts[0].box, other = area_of(room.fixtures[partner.index]).box();
        draw_link(view, key ? own : other, key ? other : own, pen);
        mark("link/lock", middle_of(view, own), middle_of(view, own));
    }
}

/// From the body `own` to where it sends the player.
void draw_destination(const RoomView& view, const World& world, const Room& room, Rect own, Destination to,
                      Pen pen) {
    if (to.room != room.id) {
        const Room* other = world.find_room(to.room);
        if (ImGui::IsRectVisible(view.to_screen(own.corner()), view.far_corner(own)) &&
            (pen.strong || view.scale >= 2))
            draw_tag(view.to_screen(own.corner()),
                     other != nullptr ? "To " + room_title(*other) : "To a missing room",
                     pen.strong ? pen.colour : colours::muted);
        return;
    }
    draw_link(view, own, to.box(), pen);
    mark("link/teleport", middle_of(view, own), middle_of(view, own));
    if (!teleport_at(world, to)) draw_arrival(view, world, room, to.cell, pen.colour);
}

/// An arrowhead that points down at a guardian that can be landed on.
void draw_stomp_sign(const RoomView& view, Rect body) {
    const float size = std::clamp(view.scale * 2, px(3), px(7));
    const ImVec2 tip{middle_of(view, body).x, view.to_screen(body.corner()).y - px(4)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 left = tip + ImVec2{-size, -1.4F * size}, right = tip + ImVec2{size, -1.4F * size};
    list.AddTriangle(left, right, tip, shadow, px(3));
    list.AddTriangleFilled(left, right, tip, colours::text);
    mark("stomp", left, tip);
}

void draw_handles(const RoomView& view, const Shape& shape) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int end = 0; end < std::ssize(shape.ends); ++end) {
        const ImRect box = handle_box(view, shape, end);
        list.AddCircleFilled(box.GetCenter(), px(7), shadow);
        list.AddCircleFilled(box.GetCenter(), px(5), colours::text);
        mark("handle/" + std::string{shape.ends[end].key}, box.Min, box.Max);
    }
}

/// A line right across the room, with an arrowhead at the end that it flies to.
void draw_flight(const RoomView& view, const Room& room, int y, Facing facing, Pen pen) {
    const ImVec2 half_pixel{0, view.scale / 2};
    const ImVec2 left = view.to_screen({0, y}) + half_pixel;
    const ImVec2 right = view.to_screen({room.cells.area().box().width, y}) + half_pixel;
    draw_line(left, right, pen);
    const ImVec2 tip = facing == Facing::left ? left : right;
    const float back = px(7) * static_cast<float>(-sign_of(facing));
    for (const float side : {-px(5), px(5)}) draw_line(tip, tip + ImVec2{back, side}, pen);
}

/// A rope at each end of its swing.
void draw_swing(const RoomView& view, const Guardian& rope, ImU32 colour) {
    const std::vector<Actor> course = course_of(rope);
    for (const int side : {-1, 1}) {
        // It has swung furthest when its lower end is highest on this side, or else furthest out.
        const auto extent = [&](const Actor& actor) {
            const Point end = rope_pixels(rope, actor).back() - actor.at;
            return std::tuple{end.x * side > 0, -end.y, end.x * side};
        };
        const std::vector<Point> pixels = rope_pixels(rope, std::ranges::max(course, {}, extent));
        for (std::size_t i = 1; i < pixels.size(); ++i)
            draw_line(view.to_screen(pixels[i - 1]), view.to_screen(pixels[i]), {colour, false});
    }
}

/// Where a guardian goes, and whether it can be landed on.
void draw_guardian_marks(const RoomView& view, const Room& room, const ThingValue& thing, const Shape& shape,
                         Pen pen) {
    const auto& guardian = std::get<Guardian>(thing);
    const GuardianAbilities abilities = abilities_of(guardian);
    if (shape.ends.size() == 4) {
        draw_range(view, shape, pen);
        if (pen.strong) draw_legs(view, guardian, shape.parts[0].box.size(), pen.colour);
    } else {
        draw_path(view, shape, pen);
    }
    if (abilities.can_be_stomped) draw_stomp_sign(view, shape.parts[0].box);
    if (handling_of(thing).path == PathShape::across_room)
        draw_flight(view, room, first_field<Point>(thing)->y, *first_field<Facing>(thing),
                    {pen.colour, false});
    if (abilities.rope_length > 0 && pen.strong) draw_swing(view, guardian, pen.colour);
}

void draw_trigger(const RoomView& view, const World& world, const Room& room, const Trigger& trigger,
                  Pen pen) {
    const Shape shape = shape_of(world, room, trigger);
    for (const Part& part : shape.parts) {
        const Part& first = shape.parts[0];
        if (pen.strong && part.role == Part::Role::action && first.role == Part::Role::condition)
            draw_line(middle_of(view, first.box), middle_of(view, part.box), {colours::text, false});
    }
    for (const Part& part : shape.parts) {
        const Rect box = within_reach(part.box, room);
        const bool action = part.role == Part::Role::action;
        const ImU32 colour = action ? colours::good : colours::warning;
        draw_outline(view, box, pen.strong ? colour : faded(colour, 150), pen.strong);
        if (!pen.strong) continue;
        // Conditions are named above and actions below, so that those on one cell can both be read.
        const ImVec2 above = view.to_screen(box.corner());
        const ImVec2 below{above.x, view.far_corner(box).y + ImGui::GetTextLineHeight() + px(6)};
        draw_tag(action ? below : above, sentence_case(part.kind), colour);
    }
    if (!pen.strong) return;
    for (const PathChange& change : effects_of(trigger).paths) {
        const std::optional<int> index = find_patroller(room.guardians, change.guardian.name);
        if (!index) continue;
        ThingValue after = room.guardians[*index];
        const PathLimits limits = limits_on(Axis::x, after);
        *limits.low = change.left.value_or(*limits.low);
        *limits.high = change.right.value_or(*limits.high);
        const Shape patrol = shape_of(world, room, after);
        draw_outline(view, patrol.parts[0].box, colours::good, true);
        draw_path(view, patrol, {colours::good, true});
    }
}

}  // namespace

void draw_tag(ImVec2 bottom_left, Text words, ImU32 colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 size{text_width(words) + px(8), ImGui::GetTextLineHeight()};
    const ImVec2 min =
        ImClamp(bottom_left - ImVec2{0, size.y + px(3)}, list.GetClipRectMin(), list.GetClipRectMax() - size);
    list.AddRectFilled(min, min + size, colours::backdrop, px(3));
    draw_text(min + px(4, 0), colour, words);
}

void draw_arrival(const RoomView& view, const World& world, const Room& room, Cell cell, ImU32 colour) {
    const Start start{middle_of_pad(cell)};
    if (const Sprite* player = shape_of(world, room, start).picture)
        draw_sprite(*player, view.to_screen(start.at), view.scale, colour);
    draw_outline(view, Area{cell, 2, 2}.box(), colour, false);
}

ImRect handle_box(const RoomView& view, const Shape& shape, int end) {
    ImVec2 tip = tip_of(view, shape, end);
    // Four handles would otherwise cover a thin body, and leave nothing to drag it by.
    if (shape.ends.size() == 4)
        tip += vector_of({step_towards(all_edges[end]).column, step_towards(all_edges[end]).row}) * px(8);
    return {tip - px(8, 8), tip + px(8, 8)};
}

void draw_outline(const RoomView& view, Rect box, ImU32 colour, bool strong) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 min = view.to_screen(box.corner()) - px(1, 1), max = view.far_corner(box) + px(1, 1);
    if (strong) list.AddRect(min, max, shadow, 0, 0, px(4));
    list.AddRect(min, max, colour, 0, 0, px(strong ? 2 : 1));
}

void draw_marks(const RoomView& view, const World& world, const Room& room, const ThingValue& thing,
                Emphasis emphasis) {
    const bool strong = emphasis >= Emphasis::pointed;
    const Pen pen{emphasis == Emphasis::pointed ? colours::text
                  : strong                      ? colours::accent
                           : faded(colours::muted, emphasis == Emphasis::idle ? 190 : 120),
                  strong};
    if (const auto* trigger = std::get_if<Trigger>(&thing))
        return draw_trigger(view, world, room, *trigger, pen);

    const Shape shape = shape_of(world, room, thing);
    const Rect body = shape.parts[0].box, reachable = within_reach(body, room);
    if (emphasis == Emphasis::preview && shape.picture != nullptr) {
        for (int x = body.x; x == body.x || x + shape.picture->width() <= body.right();
             x += shape.picture->width())
            draw_sprite(*shape.picture, view.to_screen({x, body.y}), view.scale,
                        faded(to_imgui(shape.ink, true), 190));
    }
    if (std::holds_alternative<Guardian>(thing)) draw_guardian_marks(view, room, thing, shape, pen);
    if (const auto to = destination_of(thing, room.id); to && emphasis != Emphasis::preview)
        draw_destination(view, world, room, body, *to, pen);
    draw_lock_links(view, room, thing, shape, strong);
    if (emphasis != Emphasis::painting) draw_outline(view, reachable, pen.colour, strong);
    if (strong && reachable != body)
        draw_tag(view.to_screen(reachable.corner()), "Starts out of sight", pen.colour);
    if (emphasis == Emphasis::selected) draw_handles(view, shape);
}

}  // namespace inkmine::editor
