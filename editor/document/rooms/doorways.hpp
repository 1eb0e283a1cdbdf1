#pragma once
// Walls, floors and the ways through them, for rooms that the map adds.

#include <inkmine/world/world.hpp>

namespace inkmine::editor {

/// A room with the colours and own tiles of `model`, and only a floor and side walls of the tiles that
/// `model` mostly uses for them. It has no name, number or place yet. It is the size of one screen, but if it
/// is to lie `beyond` an edge of `model` it matches the length of that edge.
[[nodiscard]] Room bare_room_like(const World& world, const Room& model, std::optional<Edge> beyond = {});

/// Builds a way that the player can take in both directions between `old` and the bare room beyond its
/// `edge`: a door in a side, or a hole with steps up to it. It goes where `old` changes least. Exits are the
/// caller's to set.
void build_doorway(const World& world, Room& old, Edge edge, Room& bare);

}  // namespace inkmine::editor
