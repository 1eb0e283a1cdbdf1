#include "editor/map/map_drawing.hpp"

#include "editor/common/verdict_view.hpp"
#include "editor/document/rooms/rooms.hpp"
#include "editor/ui/widgets.hpp"

namespace inkmine::editor {
namespace {

using namespace ui;

constexpr ImU32 passage_colour = IM_COL32(132, 138, 156, 255), distant_colour = IM_COL32(112, 156, 240, 255),
                portal_colour = IM_COL32(214, 132, 244, 255);

ImDrawList& list() {
    return *ImGui::GetWindowDrawList();
}

ImVec2 turned(ImVec2 direction) {
    return {-direction.y, direction.x};
}

void draw_arrowhead(ImVec2 tip, ImVec2 direction, float length, ImU32 colour) {
    const ImVec2 base = tip - direction * length, half = turned(direction) * length * 0.6F;
    list().AddTriangleFilled(tip, base + half, base - half, colour);
}

/// The sign for an exit, in the gap beyond the middle of a card's side.
void draw_map_link(Link link, ImVec2 from, Edge edge, float gap) {
    const ImVec2 out = to_vector(step_towards(edge)), across = turned(out);
    const float size = std::max(gap * 0.2F, px(2));
    switch (link) {
        case Link::none: break;
        case Link::two_way: {
            const ImVec2 half = across * std::max(gap * 0.25F, 1.0F), a = from - half,
                         b = from + out * gap + half;
            list().AddRectFilled(ImFloor(ImMin(a, b)), ImFloor(ImMax(a, b)), passage_colour);
            break;
        }
        case Link::one_way: {
            const float length = std::max(gap * 0.65F, px(5));
            draw_arrowhead(from + out * (gap + length) / 2, out, length, colours::warning);
            break;
        }
        case Link::distant: list().AddCircleFilled(from + out * size, size, distant_colour, 10); break;
        case Link::broken: {
            const ImVec2 middle = from + out * (size + px(2));
            for (const ImVec2 arm : {out + across, out - across})
                list().AddLine(middle - arm * (size + 1), middle + arm * (size + 1), colours::error, px(2));
            break;
        }
    }
}

void draw_start_badge(ImVec2 middle, float radius) {
    list().AddCircleFilled(middle, radius, colours::good);
    const ImVec2 top = middle + ImVec2{-0.35F, -0.6F} * radius;
    list().AddLine(top, top + ImVec2{0, 1.2F * radius}, colours::backdrop, std::max(1.0F, radius / 6));
    list().AddTriangleFilled(top, top + ImVec2{1, 0.35F} * radius, top + ImVec2{0, 0.7F} * radius,
                             colours::backdrop);
}

void draw_portal_badge(ImVec2 middle, float radius) {
    list().AddCircleFilled(middle, radius, portal_colour, 12);
    list().AddCircleFilled(middle, radius / 2, colours::backdrop, 10);
}

/// Everything that is drawn on one room's card but its picture.
void draw_decorations(const Editor& editor, const Room& room, const MapCamera& camera) {
    const World& world = editor.world();
    const ImRect card = camera.card(room.place);
    const float radius = std::clamp(card.GetWidth() / 12, px(2), px(9));
    // A black room would be lost against the backdrop.
    if (card.GetWidth() >= px(32)) {
        const ImVec2 min = card.Min - ImVec2{1, 1}, max = card.Max + ImVec2{1, 1};
        for (const ImVec2 corner : {ImVec2{max.x, card.Min.y}, ImVec2{card.Min.x, max.y}})
            list().AddRectFilled(min, corner, colours::line);
        for (const ImVec2 corner : {ImVec2{min.x, card.Max.y}, ImVec2{card.Max.x, min.y}})
            list().AddRectFilled(corner, max, colours::line);
    }
    if (camera.shows_names()) {
        const float top = card.Min.y + camera.picture_size().y;
        list().AddRectFilled({card.Min.x, top}, card.Max, colours::control);
        const std::string name = fitted(room_title(room), card.GetWidth() - px(6));
        draw_text({card.GetCenter().x - text_width(name) / 2, top + px(1)}, colours::text, name);
        if (is_large(room)) {
            const std::string size = size_text(room);
            const ImVec2 corner{card.Min.x, top - ImGui::GetTextLineHeight()};
            list().AddRectFilled(corner, {corner.x + text_width(size) + px(8), top}, colours::panel);
            draw_text(corner + px(4, 0), colours::muted, size);
        }
    }
    if (room.portal) draw_portal_badge({card.Max.x - radius, card.Min.y + radius}, radius * 0.75F);
    const float inset = radius + 1;
    draw_verdict_badge(editor, room.id, card.Min + camera.picture_size() - ImVec2{inset, inset}, radius);
    if (&room == world.first_room())
        draw_start_badge(card.Min + ImVec2{radius, radius} / 2, std::max(radius, px(6)));
}

}  // namespace

void draw_thumbnail(const Thumbnail& thumbnail, ImVec2 min, ImVec2 max) {
    const Rect box = thumbnail.box;
    ImRect part{to_vector({box.x, box.y}), to_vector({box.right(), box.bottom()})};
    // Enlarging would blend in the next picture on the page.
    if (max.x - min.x > part.GetWidth()) part.Expand(-0.5F);
    const ImVec2 page = to_vector({Thumbnails::page_size.width, Thumbnails::page_size.height});
    list().AddImage(texture_id(thumbnail.texture), min, max, part.Min / page, part.Max / page);
}

void draw_outline(ImRect card, ImU32 colour) {
    card.Expand(px(2));
    list().AddRect(card.Min, card.Max, colour, 0, 0, px(2));
}

void draw_map(Editor& editor, const MapPlan& plan, const MapCamera& camera, Thumbnails& thumbnails) {
    struct Shown {
        const PlannedRoom* room;
        ImRect card;
        Thumbnail picture;
    };
    const Area visible = camera.visible();
    const ImVec2 size = camera.picture_size();
    std::vector<Shown> shown;
    thumbnails.begin_frame();
    for (int row = 0; row < visible.height; ++row) {
        for (const PlannedRoom& room : plan.in_row(visible.cell + Cell{0, row}, visible.width)) {
            const auto picture = thumbnails.get(editor.document(), room.id, static_cast<int>(size.x));
            shown.push_back({&room, camera.card(room.place), picture.value_or(Thumbnail{})});
        }
    }
    if (thumbnails.behind()) editor.wake_in({});

    // Pictures that share a texture then go in one draw call.
    std::ranges::stable_sort(shown, {}, [](const Shown& one) { return one.picture.texture; });
    for (const auto& [room, card, picture] : shown) {
        if (picture.texture == 0) {
            list().AddRectFilled(card.Min, card.Min + size, colours::panel);
        } else {
            draw_thumbnail(picture, card.Min, card.Min + size);
        }
    }
    for (const auto& [room, card, picture] : shown) {
        if (card.Overlaps(camera.viewport()))
            mark("map/room/" + std::to_string(number_of(room->id)), card.Min, card.Max);
        for (const Edge edge : all_edges) {
            const Link link = room->link(edge);
            // The room on the other side draws the same passage.
            if (link == Link::none || (link == Link::two_way && (edge == Edge::left || edge == Edge::up)))
                continue;
            draw_map_link(link, camera.side(room->place, edge), edge, camera.gap());
        }
    }
    for (const Shown& one : shown) draw_decorations(editor, *editor.world().find_room(one.room->id), camera);
}

void draw_arrow(ImVec2 from, Edge edge, ImVec2 to, ImU32 colour) {
    const ImVec2 out = to_vector(step_towards(edge));
    const float reach = std::clamp(std::sqrt(ImLengthSqr(to - from)) / 2, px(10), px(90));
    const ImVec2 base = to - out * px(8);
    list().AddBezierCubic(from, from + out * reach, base - out * reach, base, colour, px(2), 32);
    draw_arrowhead(to, out, px(9), colour);
}

void draw_distant_links(const World& world, const Room& room, const MapCamera& camera) {
    for (const Edge edge : all_edges) {
        const std::optional<RoomId> exit = exit_at(room.exits, edge);
        const Room* to = exit ? world.find_room(*exit) : nullptr;
        if (to == nullptr || to == &room || to->place == room.place + step_towards(edge)) continue;
        draw_arrow(camera.side(room.place, edge), edge, camera.side(to->place, opposite(edge)),
                   distant_colour);
    }
    if (const Room* to = portal_target(world, room)) {
        const ImRect from = camera.card(room.place), card = camera.card(to->place);
        draw_arrow({from.Max.x, from.Min.y + from.GetHeight() / 10}, Edge::right,
                   {card.Min.x, card.Min.y + card.GetHeight() / 4}, portal_colour);
    }
    for_each_field<RoomId>(room.fixtures, [&](RoomId id) {
        const Room* to = world.find_room(id);
        if (to == nullptr || to == &room) return;
        draw_arrow(camera.card(room.place).GetCenter(),
                   to->place.column < room.place.column ? Edge::left : Edge::right,
                   camera.card(to->place).GetCenter(), colours::accent);
    });
}

void draw_legend(ImRect box) {
    list().AddRectFilled(box.Min, box.Max, colours::bar);
    ImVec2 at{box.Min.x + px(12), std::floor(box.GetCenter().y)};
    const auto label = [&](Text words, float sign_width) {
        draw_text(at + ImVec2{sign_width + px(6), -ImGui::GetTextLineHeight() / 2}, colours::muted, words);
        at.x += std::floor(sign_width + text_width(words) + px(26));
    };
    const auto link = [&](Link kind, Text words, float width) {
        draw_map_link(kind, at, Edge::right, px(16));
        label(words, px(width));
    };
    link(Link::two_way, "Both ways", 16);
    link(Link::one_way, "One way", 14);
    link(Link::distant, "Leads elsewhere", 7);
    link(Link::broken, "Leads to a missing room", 11);
    draw_portal_badge(at + px(6, 0), px(6));
    label("Portal", px(12));
    draw_start_badge(at + px(8, 0), px(8));
    label("Start", px(16));
}

}  // namespace inkmine::editor
