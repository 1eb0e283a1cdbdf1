#pragma once
// Many mistakes depend on what a mechanic can do, so these functions are in the game library: game/problems/.

#include <inkmine/world/thing.hpp>
#include <inkmine/world/world.hpp>

namespace inkmine {

enum class Severity : bool {
    warning,  ///< Probably not what the author meant.
    error,    ///< The world should not be played until it is mended.
};

/// A mistake in a world that is well formed.
struct Problem {
    Severity severity = Severity::error;
    std::optional<RoomId> room;
    std::optional<Cell> cell;
    std::string message;  ///< With the place, such as `room "Pump House", row 4: unknown tile "Q"`.
    Thing culprit;        ///< The thing in the room that it is about, if any.

    friend bool operator==(const Problem&, const Problem&) = default;
};

/// The mistakes in one room. They also depend on the rooms that its exits, teleports and portal name.
[[nodiscard]] std::vector<Problem> room_problems(const World& world, const Room& room);

/// The mistakes that no single room shows.
[[nodiscard]] std::vector<Problem> world_problems(const World& world);

/// Every mistake.
[[nodiscard]] std::vector<Problem> find_problems(const World& world);

/// Throws an Error that lists the world's errors, if it has any.
void require_playable(const World& world);

}  // namespace inkmine
