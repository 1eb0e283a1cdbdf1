#pragma once
#include <inkmine/world/world.hpp>

#include <span>

namespace inkmine::editor {

/// How an exit relates to the map.
enum class Link : std::uint8_t {
    none,
    two_way,  ///< To the room beside it, which leads back.
    one_way,  ///< To the room beside it, which does not.
    distant,  ///< To a room that is somewhere else, or to its own.
    broken,   ///< To a room that does not exist.
};

struct PlannedRoom {
    RoomId id{};
    Cell place;
    std::array<Link, 4> links{};  ///< By Edge.

    [[nodiscard]] Link link(Edge edge) const { return links[static_cast<int>(edge)]; }
};

/// The room that a room's portal leads to: null if it has none, or if it wins the game.
[[nodiscard]] const Room* portal_target(const World& world, const Room& room);

/// A world's rooms by their places, so that drawing part of the map costs only that part.
class MapPlan {
public:
    MapPlan() = default;
    explicit MapPlan(const World& world);

    /// The smallest area that holds every room.
    [[nodiscard]] Area bounds() const { return bounds_; }
    /// The rooms in `count` places from `first` rightwards.
    [[nodiscard]] std::span<const PlannedRoom> in_row(Cell first, int count) const;
    /// Of the rooms at a place, the one drawn on top, or null.
    [[nodiscard]] const PlannedRoom* at(Cell place) const;

private:
    std::vector<PlannedRoom> rooms_;  ///< Row by row.
    Area bounds_;
};

}  // namespace inkmine::editor
