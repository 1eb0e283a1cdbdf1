#pragma once
// Where teleports lead, and pairs of them that lead to each other.

#include "editor/document/edit.hpp"
#include "editor/document/things/kinds.hpp"

namespace inkmine::editor {

/// Null if there is no such room, or the thing is not a teleport.
[[nodiscard]] const Teleport* find_teleport(const World& world, ThingAt at);
/// The teleport whose top left cell is at a destination.
[[nodiscard]] std::optional<ThingAt> teleport_at(const World& world, Destination place);
/// The top left cell of the teleport that covers a pixel.
[[nodiscard]] std::optional<Cell> teleport_under(const Room& room, Point pixel);
/// The other of two teleports that lead to each other.
[[nodiscard]] std::optional<ThingAt> teleport_twin(const World& world, ThingAt teleport);

/// Where a teleport in the room `from` puts the player.
struct TeleportArrival {
    RoomId from{};
    Cell cell;
};
/// One for each teleport that leads into a room, from any room.
[[nodiscard]] std::vector<TeleportArrival> arrivals_in(const World& world, RoomId room);

// These two throw an Error if the thing is not a teleport.

void lead_teleport(Edit& edit, ThingAt teleport, Destination to);
/// Makes the teleport at its destination lead back to it, after adding one there if need be.
void make_two_way(Edit& edit, ThingAt teleport);

/// `value` is about to replace a thing. If that is a teleport with a twin, the twin is made to lead to its
/// new place.
void keep_twin_linked(Edit& edit, ThingAt at, const ThingValue& value);
/// Gives every teleport that leads into a room the destination `change(old)`. It touches only the rooms where
/// that makes a difference.
void change_arrivals(Edit& edit, RoomId room, const std::function<Cell(Cell)>& change);
/// Returns how many there were.
std::size_t remove_teleports_to(Edit& edit, RoomId id);
/// Makes each of a room's teleports lead to its own place.
void lead_teleports_nowhere(Room& room);

}  // namespace inkmine::editor
