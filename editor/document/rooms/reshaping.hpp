#pragma once
// Changing a room's size, and mirroring it, with everything in it.

#include "editor/document/edit.hpp"

namespace inkmine::editor {

/// How a room's size is to change.
struct Resizing {
    std::array<int, 4> growth{};  ///< By Edge, in cells. A negative number takes cells away.
    /// The wall along a side goes with that side, and floors, ceilings and walls are carried across new
    /// space.
    bool carry_walls = true;

    [[nodiscard]] int& at(Edge edge) { return growth[static_cast<int>(edge)]; }
    [[nodiscard]] int at(Edge edge) const { return growth[static_cast<int>(edge)]; }
    /// How far the room's contents move.
    [[nodiscard]] Cell offset() const { return {at(Edge::left), at(Edge::up)}; }

    friend bool operator==(const Resizing&, const Resizing&) = default;
};

struct Resized {
    Room room;
    std::vector<std::string> losses;  ///< Such as "12 painted cells" and "1 patroller".
    std::vector<std::string> notes;   ///< Sentences on what else the author may need to put right.
};

/// The room as `resize_room` would leave it, except that teleports' destinations are not moved. Things stay
/// with the cells around them. One that is cut off is lost, except the start, which is moved inside. Paths
/// are shortened to fit. Throws an Error if no room can have the new size.
[[nodiscard]] Resized resized_room(const World& world, const Room& room, const Resizing& resizing);

// These two also move the destinations of teleports, in any room, along with the cells that they led to.

void resize_room(Edit& edit, RoomId id, const Resizing& resizing);
/// Mirrors cells and things from left to right. No exit changes.
void flip_room(Edit& edit, RoomId id);

}  // namespace inkmine::editor
