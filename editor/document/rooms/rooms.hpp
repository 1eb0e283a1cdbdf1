#pragma once
// What the map does to whole rooms. Each operation leaves every exit, portal, teleport and setting
// leading to a room that exists, and throws an Error if it is given one that does not.

#include "editor/document/edit.hpp"

namespace inkmine::editor {

/// Its name, or else its number.
[[nodiscard]] std::string room_title(const Room& room);
/// In cells, such as "64×16".
[[nodiscard]] std::string size_text(const Room& room);
/// Whether it is wider or taller than the screen.
[[nodiscard]] inline bool is_large(const Room& room) {
    return room.cells.width() > Grid::columns || room.cells.height() > Grid::rows;
}
/// The first room at a place on the map, or null.
[[nodiscard]] const Room* room_at(const World& world, Cell place);

/// Whether a room's portal leads to the next room, and so wins the game if there is none.
[[nodiscard]] bool leads_on(const Room& room);

// A new room comes last in the order. The last room's portal wins the game by default, so adding a room would
// change what that portal does. To prevent this it is given `wins`, unless the new room is a copy whose own
// portal now wins by being last.

/// Adds a bare room that looks like `model`, with no exits, at a free place.
RoomId add_room_at(Edit& edit, RoomId model, Cell place);
/// Adds such a room beyond an edge of `from`, linked both ways and with a doorway. It is as long as that
/// edge.
RoomId add_neighbour(Edit& edit, RoomId from, Edge edge);
/// Adds a copy with no exits, at the nearest free place.
RoomId duplicate_room(Edit& edit, RoomId id);
/// Exits to it are closed, and portals to it lead to the next room instead. The only room is replaced by a
/// bare one. Teleports to it are removed, and their number is returned.
std::size_t delete_room(Edit& edit, RoomId id);

/// A room already there takes this one's place. No exit changes.
void move_room(Edit& edit, RoomId id, Cell place);
/// Also gives the room a place to start, if it has none.
void make_start_room(Edit& edit, RoomId id);
/// A room that already has the number takes this one's. Whatever named either room follows it, and the game
/// starts where it did; portals to "the next room" follow the new order.
void renumber_room(Edit& edit, RoomId id, RoomId number);

/// Links an edge both ways. The rooms that the two edges led to before no longer lead back.
void link_rooms(Edit& edit, RoomId from, Edge edge, RoomId to);
/// Closes an exit, and the one that leads back through it.
void unlink_edge(Edit& edit, RoomId id, Edge edge);
/// Closes every exit from and to a room.
void unlink_room(Edit& edit, RoomId id);
/// Makes a room's exits match the map: both ways to each room beside it, and none elsewhere.
void link_to_neighbours(Edit& edit, RoomId id);

}  // namespace inkmine::editor
