#include "editor/document/rooms/rooms.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/game/game.hpp>

#include "editor/document/rooms/doorways.hpp"
#include "editor/document/things/teleports.hpp"

#include <charconv>
#include <set>

namespace inkmine::editor {
namespace {

/// For reading: unlike `Edit::room`, it does not count as touching the room.
const Room& existing(const Edit& edit, RoomId id) {
    const Room* room = edit.world().find_room(id);
    if (room == nullptr) fail("There is no room {}", number_of(id));
    return *room;
}

/// `stem` and the first number from `number` up that gives a name no room has.
std::string unused_name(const World& world, std::string_view stem, std::size_t number) {
    std::set<std::string_view> names;
    for (const Room& room : world.rooms) names.insert(room.name);
    while (names.contains(fmt::format("{} {}", stem, number))) ++number;
    return fmt::format("{} {}", stem, number);
}

Cell free_place_near(const World& world, Cell place) {
    std::set<std::pair<int, int>> taken;
    for (const Room& room : world.rooms) taken.emplace(room.place.column, room.place.row);
    for (int distance = 1;; ++distance) {
        for (int across = distance; across >= -distance; --across) {
            for (const int sign : {1, -1}) {
                const Cell near = place + Cell{across, sign * (distance - std::abs(across))};
                if (!taken.contains({near.column, near.row})) return near;
            }
        }
    }
}

/// Calls `visit` with each of a room's references to rooms.
void for_each_reference(auto& room, auto&& visit) {
    for_each_field<std::optional<RoomId>>(room, visit);
}

using Redirections = std::map<RoomId, std::optional<RoomId>>;

/// Touches only the rooms that need it, so that the undo record stays small.
void redirect(Edit& edit, const Redirections& redirections) {
    const auto affected = [&](std::optional<RoomId> to) { return to && redirections.contains(*to); };
    for (const Room& room : edit.world().rooms) {
        bool any = false;
        for_each_reference(room, [&](std::optional<RoomId> to) { any = any || affected(to); });
        if (!any) continue;
        for_each_reference(edit.room(room.id), [&](std::optional<RoomId>& to) {
            if (affected(to)) to = redirections.at(*to);
        });
    }
    for (const auto setting : {&World::start_room, &World::title_room}) {
        if (const auto room = edit.world().*setting; affected(room))
            edit.field(setting) = redirections.at(*room);
    }
}

/// Adds a room after the last. A portal that won the game by being in the last room goes on winning it,
/// unless the new room has such a portal to take its place.
RoomId append_room(Edit& edit, Room room) {
    const Room& last = edit.world().rooms.back();
    if (leads_on(last) && !leads_on(room)) edit.room(last.id).portal->wins = true;
    return edit.add_room(std::move(room)).id;
}

RoomId add_bare_room(Edit& edit, Room room, Cell place) {
    const World& world = edit.world();
    if (const Room* there = room_at(world, place)) fail("That place is taken by {}", room_label(*there));
    room.name = unused_name(world, "Room", number_of(world.rooms.back().id) + 1);
    room.place = place;
    return append_room(edit, std::move(room));
}

void give_start(Edit& edit, RoomId id) {
    const Room& room = existing(edit, id);
    if (!room.start) edit.room(id).start = Game{edit.world(), room}.stages[0].start;
}

bool starts_in(const World& world, RoomId id) {
    return world.first_room() != nullptr && world.first_room()->id == id;
}

}  // namespace

std::string room_title(const Room& room) {
    return room.name.empty() ? "Room " + std::to_string(number_of(room.id)) : room.name;
}

std::string size_text(const Room& room) {
    return fmt::format("{}×{}", room.cells.width(), room.cells.height());
}

const Room* room_at(const World& world, Cell place) {
    const auto found = std::ranges::find(world.rooms, place, &Room::place);
    return found != world.rooms.end() ? &*found : nullptr;
}

bool leads_on(const Room& room) {
    return room.portal && !room.portal->to && !room.portal->wins;
}

RoomId add_room_at(Edit& edit, RoomId model, Cell place) {
    return add_bare_room(edit, bare_room_like(edit.world(), existing(edit, model)), place);
}

RoomId add_neighbour(Edit& edit, RoomId from, Edge edge) {
    const Room& model = existing(edit, from);
    const RoomId added =
        add_bare_room(edit, bare_room_like(edit.world(), model, edge), model.place + step_towards(edge));
    build_doorway(edit.world(), edit.room(from), edge, edit.room(added));
    link_rooms(edit, from, edge, added);
    return added;
}

RoomId duplicate_room(Edit& edit, RoomId id) {
    Room copy = existing(edit, id);
    // The copy of "Cellar 2" is "Cellar 3".
    const std::string stem = copy.name.substr(0, copy.name.find_last_not_of("0123456789 ") + 1);
    const std::string_view digits = trim(std::string_view{copy.name}.substr(stem.size()));
    std::size_t number = 1;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    copy.name = unused_name(edit.world(), stem.empty() ? "Room" : stem, number + 1);
    copy.place = free_place_near(edit.world(), copy.place);
    copy.exits = {};
    return append_room(edit, std::move(copy));
}

std::size_t delete_room(Edit& edit, RoomId id) {
    std::size_t teleports = 0;
    const World& world = edit.world();
    const bool was_start = starts_in(world, id);
    if (world.rooms.size() == 1) {
        Room& only = edit.room(id);
        only = bare_room_like(world, only);
        only.id = id;
        only.name = "First Room";
    } else {
        edit.remove_room(id);
        teleports = remove_teleports_to(edit, id);
        redirect(edit, {{id, std::nullopt}});
    }
    if (was_start) give_start(edit, world.first_room()->id);
    return teleports;
}

void move_room(Edit& edit, RoomId id, Cell place) {
    const Cell from = existing(edit, id).place;
    if (const Room* there = room_at(edit.world(), place)) edit.room(there->id).place = from;
    edit.room(id).place = place;
}

void make_start_room(Edit& edit, RoomId id) {
    give_start(edit, id);
    if (!starts_in(edit.world(), id)) edit.field(&World::start_room) = id;
}

void renumber_room(Edit& edit, RoomId id, RoomId number) {
    if (id == number) return;
    const World& world = edit.world();
    Redirections numbers{{id, number}};
    if (world.find_room(number) != nullptr) numbers[number] = id;
    RoomId start = world.rooms.front().id;
    if (numbers.contains(start)) start = *numbers[start];

    std::vector<Room> moved;
    for (const auto& [before, after] : numbers) {
        moved.emplace_back(existing(edit, before)).id = *after;
        edit.remove_room(before);
    }
    for (Room& room : moved) edit.insert_room(std::move(room));
    redirect(edit, numbers);
    if (!world.start_room && !starts_in(world, start)) edit.field(&World::start_room) = start;
}

void link_rooms(Edit& edit, RoomId from, Edge edge, RoomId to) {
    unlink_edge(edit, from, edge);
    unlink_edge(edit, to, opposite(edge));
    exit_at(edit.room(from).exits, edge) = to;
    exit_at(edit.room(to).exits, opposite(edge)) = from;
}

void unlink_edge(Edit& edit, RoomId id, Edge edge) {
    const std::optional<RoomId> to = exit_at(existing(edit, id).exits, edge);
    if (!to) return;
    exit_at(edit.room(id).exits, edge).reset();
    const Room* other = edit.world().find_room(*to);
    if (other != nullptr && exit_at(other->exits, opposite(edge)) == id)
        exit_at(edit.room(*to).exits, opposite(edge)).reset();
}

void unlink_room(Edit& edit, RoomId id) {
    edit.room(id).exits = {};
    for (const Room& room : edit.world().rooms) {
        for (const Edge edge : all_edges) {
            if (exit_at(room.exits, edge) == id) exit_at(edit.room(room.id).exits, edge).reset();
        }
    }
}

void link_to_neighbours(Edit& edit, RoomId id) {
    for (const Edge edge : all_edges) {
        if (const Room* beside = room_at(edit.world(), existing(edit, id).place + step_towards(edge))) {
            link_rooms(edit, id, edge, beside->id);
        } else {
            unlink_edge(edit, id, edge);
        }
    }
}

}  // namespace inkmine::editor
