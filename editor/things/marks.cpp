#include "editor/things/marks.hpp"

#include "editor/ui/widgets.hpp"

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

/// The middle of the side of the body that leads when it reaches an end.
ImVec2 tip_of(const RoomView& view, const Shape& shape, int end) {
    const PathEnd& own = shape.ends[end];
    const Rect box = own.box(shape.parts[0].box);
    const bool leads_low = shape.ends.size() > 1 &&
                           (end == 0 ? own.value <= shape.ends[1].value : own.value < shape.ends[0].value);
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

void draw_handles(const RoomView& view, const Shape& shape) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int end = 0; end < std::ssize(shape.ends); ++end) {
        const ImRect box = handle_box(view, shape, end);
        list.AddCircleFilled(box.GetCenter(), px(7), shadow);
        list.AddCircleFilled(box.GetCenter(), px(5), colours::text);
        mark("handle/" + std::string{shape.ends[end].key}, box.Min, box.Max);
    }
}

void draw_flight(const RoomView& view, const Room& room, const Arrow& arrow, Pen pen) {
    const ImVec2 half_pixel{0, view.scale / 2};
    const ImVec2 left = view.to_screen({0, arrow.at.y}) + half_pixel;
    const ImVec2 right = view.to_screen({room.cells.area().box().width, arrow.at.y}) + half_pixel;
    draw_line(left, right, pen);
    const ImVec2 tip = arrow.facing == Facing::left ? left : right;
    const float back = px(7) * static_cast<float>(-sign_of(arrow.facing));
    for (const float side : {-px(5), px(5)}) draw_line(tip, tip + ImVec2{back, side}, pen);
}

/// The rope at each end of its swing.
void draw_swing(const RoomView& view, const Rope& rope, ImU32 colour) {
    for (const int side : {-1, 1}) {
        ImVec2 last = view.to_screen(rope.at);
        rope.for_each_segment({.frame = rope.limit, .low = side}, [&](int /*segment*/, Point pixel) {
            draw_line(last, view.to_screen(pixel), {colour, false});
            last = view.to_screen(pixel);
        });
    }
}

void draw_trigger(const RoomView& view, const World& world, const Room& room, const Trigger& trigger,
                  Pen pen) {
    const Shape shape = shape_of(world, room, trigger);
    for (const Part& part : shape.parts) {
        const Part& first = shape.parts[0];
        if (pen.strong && part.action && !first.action)
            draw_line(middle_of(view, first.box), middle_of(view, part.box), {colours::text, false});
    }
    for (const Part& part : shape.parts) {
        const Rect box = within_reach(part.box, room);
        const ImU32 colour = part.action ? colours::good : colours::warning;
        draw_outline(view, box, pen.strong ? colour : faded(colour, 150), pen.strong);
        if (!pen.strong) continue;
        // Conditions are named above and actions below, so that those on one cell can both be read.
        const ImVec2 above = view.to_screen(box.corner());
        const ImVec2 below{above.x, view.far_corner(box).y + ImGui::GetTextLineHeight() + px(6)};
        draw_tag(part.action ? below : above, sentence_case(part.kind), colour);
    }
    if (!pen.strong) return;
    for_each_field<SetPatrol>(trigger, [&](const SetPatrol& action) {
        const std::optional<int> index = find_patroller(room.guardians, action.guardian.name);
        if (!index) return;
        Patroller after = std::get<Patroller>(room.guardians[*index]);
        after.left = action.left.value_or(after.left);
        after.right = action.right.value_or(after.right);
        const Shape patrol = shape_of(world, room, Guardian{after});
        draw_outline(view, patrol.parts[0].box, colours::good, true);
        draw_path(view, patrol, {colours::good, true});
    });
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

ImRect handle_box(const RoomView& view, const Shape& shape, int end) {
    const ImVec2 tip = tip_of(view, shape, end);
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
    if (emphasis == Emphasis::ghost && shape.picture != nullptr)
        draw_sprite(*shape.picture, view.to_screen(body.corner()), view.scale,
                    faded(to_imgui(shape.ink, true), 190));
    draw_path(view, shape, pen);
    for_each_field<Arrow>(thing, [&](const Arrow& arrow) {
        draw_flight(view, room, arrow, {pen.colour, false});
    });
    for_each_field<Rope>(thing, [&](const Rope& rope) {
        if (strong) draw_swing(view, rope, pen.colour);
    });
    if (emphasis != Emphasis::painting) draw_outline(view, reachable, pen.colour, strong);
    if (strong && reachable != body)
        draw_tag(view.to_screen(reachable.corner()), "Starts out of sight", pen.colour);
    if (emphasis == Emphasis::selected) draw_handles(view, shape);
}

}  // namespace inkmine::editor
