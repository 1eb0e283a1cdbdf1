#pragma once
// What joins one fixture to another: a key to its doors, and a teleport to where it leads.

#include "editor/document/edit.hpp"
#include "editor/document/things/thing.hpp"

#include <set>

namespace inkmine::editor {

/// A thing, in any room.
struct ThingAt {
    RoomId room{};
    Thing thing;

    friend bool operator==(const ThingAt&, const ThingAt&) = default;
};

/// The top left of the four cells where a teleport puts the player.
struct Destination {
    RoomId room{};
    Cell cell;

    friend bool operator==(const Destination&, const Destination&) = default;
};

[[nodiscard]] inline Destination destination_of(const Teleport& teleport, RoomId own_room) {
    return {teleport.room.value_or(own_room), teleport.to};
}

/// Calls `visit(thing, fixture)` with each of a room's fixtures of one kind.
template <class Kind>
void for_each_fixture(auto& room, auto&& visit) {
    for (int i = 0; i < std::ssize(room.fixtures); ++i) {
        if (auto* fixture = std::get_if<Kind>(&room.fixtures[i]))
            visit(Thing{Thing::Kind::fixture, i}, *fixture);
    }
}

/// Every flag that anything sets or tests.
[[nodiscard]] std::set<std::string> flags_of(const World& world);

/// The doors of a key, or the keys of a door, in one room. Nothing else has any.
[[nodiscard]] std::vector<Thing> lock_partners(const Room& room, const ThingValue& thing);

/// Null if there is no such room, or the thing is not a teleport.
[[nodiscard]] const Teleport* find_teleport(const World& world, ThingAt at);
/// The teleport that stands at a destination.
[[nodiscard]] std::optional<ThingAt> teleport_at(const World& world, Destination place);
/// The other of two teleports that lead to each other.
[[nodiscard]] std::optional<ThingAt> teleport_twin(const World& world, ThingAt teleport);

// These throw an Error if the thing is not a teleport.

void lead_teleport(Edit& edit, ThingAt teleport, Destination to);
/// Makes the teleport at its destination lead back to it, after adding one there if need be.
void make_two_way(Edit& edit, ThingAt teleport);

/// Replaces a thing, with whatever else that takes: a teleport's twin follows it, and stock sprites are
/// added.
void change_thing(Edit& edit, ThingAt at, const ThingValue& value);

/// Calls `change` with the destination of every teleport that leads into a room, and touches only the rooms
/// where it makes a difference.
void change_arrivals(Edit& edit, RoomId room, const std::function<Cell(Cell)>& change);

}  // namespace inkmine::editor
