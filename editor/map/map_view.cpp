#include "editor/map/map_view.hpp"

#include "editor/common/adding_rooms.hpp"
#include "editor/core/command_widgets.hpp"
#include "editor/document/rooms/rooms.hpp"

#include <fmt/core.h>

namespace inkmine::editor {
namespace {

using namespace ui;

constexpr float handle_radius = 5;

std::string add_command(Edge edge) {
    return fmt::format("map/add-{}", name_of(edge));
}

std::string describe_exit(const World& world, const Room& room, Edge edge) {
    const std::optional<RoomId> exit = exit_at(room.exits, edge);
    const Room* to = exit ? world.find_room(*exit) : nullptr;
    const std::string side = sentence_case(name_of(edge));
    if (to != nullptr) return fmt::format("{} leads to {}", side, room_title(*to));
    return side + (exit ? " leads to a missing room" : " has no exit");
}

}  // namespace

void draw_room_menu(Editor& editor) {
    command_menu(editor, "context", [](const Command& command) {
        return command.name.starts_with("map/") &&
               (command.menu == Menu::edit || command.menu == Menu::tools);
    });
}

const MapPlan& MapView::plan() {
    if (planned_ != editor_.document().revision()) plan_ = MapPlan{editor_.world()};
    planned_ = editor_.document().revision();
    return plan_;
}

void MapView::zoom(float steps, ImVec2 anchor) {
    camera_.zoom(steps, anchor);
    keep_fitted_ = false;
}

void MapView::follow_world(ImRect viewport) {
    camera_.set_viewport(viewport);
    if (world_serial_ != editor_.world_serial()) {
        world_serial_ = editor_.world_serial();
        thumbnails_.clear();
        held_.reset();
        fit();
    }
    const std::pair shape{
        plan().bounds(), Cell{static_cast<int>(viewport.GetWidth()), static_cast<int>(viewport.GetHeight())}};
    if (keep_fitted_ && fitted_to_ != shape) {
        fitted_to_ = shape;
        if (!camera_.fit(shape.first)) camera_.reveal(editor_.room().place);
    } else if (revealed_ != editor_.room_id()) {
        camera_.reveal(editor_.room().place);
    }
    revealed_ = editor_.room_id();
}

float MapView::plus_radius() const {
    return std::clamp(camera_.picture_size().y / 2, px(6), px(11));
}

std::optional<ImVec2> MapView::plus_at(Edge edge) {
    const Cell place = editor_.room().place;
    if (plan().at(place + step_towards(edge)) != nullptr) return {};
    return camera_.side(place, edge, plus_radius() + px(handle_at(edge) ? 14 : 3));
}

/// Small cards have no handles, which would cover them and leave nothing to drag the room by.
std::optional<ImVec2> MapView::handle_at(Edge edge) const {
    if (camera_.picture_size().x < px(56)) return {};
    return camera_.side(editor_.room().place, edge, px(1));
}

MapView::Target MapView::target_at(ImVec2 point) {
    const auto within = [&](std::optional<ImVec2> middle, float radius) {
        return middle && ImLengthSqr(point - *middle) <= radius * radius;
    };
    const Room& current = editor_.room();
    for (const Edge edge : all_edges) {
        if (within(handle_at(edge), px(handle_radius + 3)))
            return {Target::Kind::handle, current.place, current.id, edge};
        if (within(plus_at(edge), plus_radius() + 1))
            return {Target::Kind::plus, current.place, current.id, edge};
    }
    const Cell place = camera_.place_at(point);
    const PlannedRoom* room = plan().at(place);
    if (room == nullptr || !camera_.card(place).Contains(point)) return {Target::Kind::nothing, place};
    // Of rooms that share a place, the one chosen in the list can be dragged out.
    return {Target::Kind::room, place, place == current.place ? current.id : room->id};
}

void MapView::point_at(const Target& pointed) {
    const World& world = editor_.world();
    switch (pointed.kind) {
        case Target::Kind::nothing:
            editor_.set_hint(
                "Drag to move the map, and turn the wheel to zoom. Right-click to add a room anywhere.");
            break;
        case Target::Kind::plus:
            editor_.set_hint("Click to add a room here, linked both ways by a doorway.");
            tooltip(editor_.command(add_command(pointed.edge)).tip());
            break;
        case Target::Kind::handle:
            editor_.set_hint("Drag to a room to link this edge to it, or to empty space to close it.");
            tooltip(describe_exit(world, editor_.room(), pointed.edge));
            break;
        case Target::Kind::room: {
            const Room& room = *world.find_room(pointed.room);
            editor_.set_hint(
                fmt::format("{}: {}. Double-click to open it, drag to move it, right-click for more.",
                            number_of(room.id), room_title(room)));
            if (!camera_.shows_names()) tooltip(room_title(room));
            if (room.id == editor_.room_id()) break;
            draw_outline(camera_.card(room.place), colours::muted);
            draw_distant_links(world, room, camera_);
            break;
        }
    }
}

void MapView::press(const Target& pointed) {
    const bool left = ImGui::IsMouseClicked(ImGuiMouseButton_Left),
               right = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    if (pointed.kind == Target::Kind::room && (left || right)) editor_.go_to_room(revealed_ = pointed.room);
    if (right) {
        menu_target_ = pointed;
        if (pointed.kind != Target::Kind::nothing || plan().at(pointed.place) == nullptr)
            ImGui::OpenPopup("map menu");
    } else if (pointed.kind == Target::Kind::room && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        editor_.run(editor_.command("map/open"));
    } else if (pointed.kind == Target::Kind::plus && left) {
        editor_.run(editor_.command(add_command(pointed.edge)));
    } else {
        held_ = left ? pointed : Target{};
        moved_ = false;
    }
}

void MapView::drag_room(RoomId id, Cell to, bool dropped) {
    const Room& room = *editor_.world().find_room(id);
    const PlannedRoom* other = to != room.place ? plan().at(to) : nullptr;
    editor_.set_hint(other != nullptr ? fmt::format("Let go to change places with {}. Esc cancels.",
                                                    room_title(*editor_.world().find_room(other->id)))
                                      : "Let go to put it here. Esc cancels.");
    draw_outline(camera_.card(to), colours::warning);
    const ImVec2 size = camera_.picture_size();
    const ImVec2 corner = camera_.card(room.place).Min + ImGui::GetMousePos() -
                          ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left];
    if (const auto picture = thumbnails_.get(editor_.document(), id, static_cast<int>(size.x)))
        draw_thumbnail(*picture, corner, corner + size);
    draw_outline({corner, corner + size}, colours::accent);
    if (!dropped || to == room.place) return;
    editor_.submit("move room", [id, to](Edit& edit) { move_room(edit, id, to); });
    editor_.notify("Its exits are unchanged. Link to neighbours (Ctrl+L) makes them match the map.");
}

void MapView::drag_exit(const Target& from, Cell to, bool dropped) {
    const PlannedRoom* target = plan().at(to);
    const bool one_way = ImGui::GetIO().KeyShift;
    // Letting go near the handle does nothing. It is more likely a slip than a wish to link the room to
    // itself.
    const bool slipped =
        ImLengthSqr(ImGui::GetMousePos() - camera_.side(from.place, from.edge)) < px(14) * px(14);
    draw_arrow(camera_.side(from.place, from.edge), from.edge, ImGui::GetMousePos(), colours::accent);
    if (slipped) return;
    if (target == nullptr) {
        editor_.set_hint("Let go to close this exit. Esc cancels.");
    } else {
        draw_outline(camera_.card(to), colours::warning);
        editor_.set_hint(fmt::format("Let go to link to {} {}",
                                     room_title(*editor_.world().find_room(target->id)),
                                     one_way ? "one way." : "both ways. Hold Shift for one way."));
    }
    if (!dropped) return;
    const std::optional<RoomId> room = target != nullptr ? std::optional{target->id} : std::nullopt;
    editor_.submit("set exit", [from, room, one_way](Edit& edit) {
        if (one_way) {
            exit_at(edit.room(from.room).exits, from.edge) = room;
        } else if (room) {
            link_rooms(edit, from.room, from.edge, *room);
        } else {
            unlink_edge(edit, from.room, from.edge);
        }
    });
}

/// Nothing is edited until the button is let go.
void MapView::continue_drag() {
    if (!held_) return;
    const Target from = *held_;
    const bool dropped = !ImGui::IsAnyMouseDown(), panning = from.kind == Target::Kind::nothing;
    const bool cancelled = editor_.pressed(Key::escape) || (!dropped && !ImGui::IsItemActive()) ||
                           (!panning && editor_.world().find_room(from.room) == nullptr);
    if (dropped || cancelled) held_.reset();
    if (cancelled || panning) return;
    moved_ = moved_ || ImGui::IsMouseDragging(ImGuiMouseButton_Left);
    const ImVec2 pointer = ImGui::GetMousePos();
    if (!moved_ || !camera_.viewport().Contains(pointer)) return;
    if (from.kind == Target::Kind::room) {
        drag_room(from.room, camera_.place_at(pointer), dropped);
    } else {
        drag_exit(from, camera_.place_at(pointer), dropped);
    }
}

void MapView::draw_controls(const Target& pointed) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto button = [&](Target::Kind kind, Text name, Edge edge, ImVec2 middle, float radius) {
        const bool lit = pointed.kind == kind && pointed.edge == edge;
        list.AddCircleFilled(middle, radius, lit ? colours::accent : colours::selected);
        list.AddCircle(middle, radius, colours::accent);
        mark(fmt::format("map/{}/{}", name, name_of(edge)), middle - ImVec2{radius, radius},
             middle + ImVec2{radius, radius});
    };
    for (const Edge edge : all_edges) {
        if (const auto handle = handle_at(edge))
            button(Target::Kind::handle, "exit", edge, *handle, px(handle_radius));
        const auto plus = plus_at(edge);
        if (!plus) continue;
        const ImVec2 middle = ImFloor(*plus);
        button(Target::Kind::plus, "add", edge, middle, plus_radius());
        const float arm = std::floor(plus_radius() / 2);
        for (const ImVec2 half : {ImVec2{arm, px(1)}, ImVec2{px(1), arm}})
            list.AddRectFilled(middle - half, middle + half, colours::text);
    }
}

void MapView::draw_context_menu() {
    if (!ImGui::BeginPopup("map menu")) return;
    if (menu_target_.kind != Target::Kind::nothing) {
        draw_room_menu(editor_);
    } else if (menu_item("context/map/add-here", "Add a room here")) {
        submit_new_room(editor_, "add room",
                        [model = editor_.room_id(), place = menu_target_.place](Edit& edit) {
                            return add_room_at(edit, model, place);
                        });
    }
    ImGui::EndPopup();
}

void MapView::draw() {
    const ImVec2 min = ImGui::GetCursorScreenPos(), max = min + ImGui::GetContentRegionAvail();
    const ImRect viewport{min, {max.x, std::max(max.y - px(26), min.y + 1)}};
    follow_world(viewport);
    ImGui::InvisibleButton("map", viewport.GetSize(),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    mark("map");

    const ImGuiIO& io = ImGui::GetIO();
    const bool hovered = ImGui::IsItemHovered() && !held_;
    if (hovered && io.MouseWheel != 0) zoom(io.MouseWheel, io.MousePos);
    const bool panning = held_ && held_->kind == Target::Kind::nothing;
    const ImVec2 pan = panning ? io.MouseDelta : ImVec2{hovered ? io.MouseWheelH * px(40) : 0, 0};
    if (ImLengthSqr(pan) > 0) camera_.pan(pan), keep_fitted_ = false;

    ImGui::PushClipRect(viewport.Min, viewport.Max, true);
    draw_map(editor_, plan(), camera_, thumbnails_);
    draw_outline(camera_.card(editor_.room().place), colours::accent);
    draw_distant_links(editor_.world(), editor_.room(), camera_);
    const Target pointed = hovered ? target_at(io.MousePos) : Target{};
    if (hovered) point_at(pointed);
    draw_controls(pointed);
    continue_drag();
    if (hovered && ImGui::IsItemActivated()) press(pointed);
    ImGui::PopClipRect();

    draw_legend({{min.x, viewport.Max.y}, max});
    draw_context_menu();
}

}  // namespace inkmine::editor
