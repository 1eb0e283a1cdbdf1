#include "editor/document/rooms/map_plan.hpp"

namespace inkmine::editor {
namespace {

std::pair<int, int> row_first(const PlannedRoom& room) {
    return {room.place.row, room.place.column};
}

Link link_of(const World& world, const Room& room, Edge edge) {
    const std::optional<RoomId> exit = exit_at(room.exits, edge);
    if (!exit) return Link::none;
    const Room* to = world.find_room(*exit);
    if (to == nullptr) return Link::broken;
    if (to->place != room.place + step_towards(edge)) return Link::distant;
    return exit_at(to->exits, opposite(edge)) == room.id ? Link::two_way : Link::one_way;
}

}  // namespace

const Room* portal_target(const World& world, const Room& room) {
    if (!room.portal || room.portal->wins) return nullptr;
    if (const Room* named = room.portal->to ? world.find_room(*room.portal->to) : nullptr) return named;
    const auto next = std::ranges::upper_bound(world.rooms, room.id, {}, &Room::id);
    return next != world.rooms.end() ? &*next : nullptr;
}

MapPlan::MapPlan(const World& world) {
    if (world.rooms.empty()) return;
    Cell first = world.rooms[0].place, last = first;
    rooms_.reserve(world.rooms.size());
    for (const Room& room : world.rooms) {
        PlannedRoom& planned = rooms_.emplace_back(PlannedRoom{room.id, room.place});
        for (const Edge edge : all_edges) planned.links[static_cast<int>(edge)] = link_of(world, room, edge);
        first = {std::min(first.column, room.place.column), std::min(first.row, room.place.row)};
        last = {std::max(last.column, room.place.column), std::max(last.row, room.place.row)};
    }
    std::ranges::sort(rooms_, {}, [](const PlannedRoom& room) {
        return std::pair{row_first(room), room.id};
    });
    bounds_ = {first, last.column - first.column + 1, last.row - first.row + 1};
}

std::span<const PlannedRoom> MapPlan::in_row(Cell first, int count) const {
    return {std::ranges::lower_bound(rooms_, std::pair{first.row, first.column}, {}, row_first),
            std::ranges::lower_bound(rooms_, std::pair{first.row, first.column + count}, {}, row_first)};
}

const PlannedRoom* MapPlan::at(Cell place) const {
    const auto here = in_row(place, 1);
    return here.empty() ? nullptr : &here.back();
}

}  // namespace inkmine::editor
