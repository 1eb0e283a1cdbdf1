#pragma once
#include <inkmine/game/game.hpp>

namespace inkmine::editor {

/// Where one move takes the player.
struct JumpPath {
    enum class Outcome { lands, dies, leaves };

    Input keys;
    Outcome outcome = Outcome::lands;
    std::vector<Point> points;  ///< His top left corner as it is drawn, at the start and after each tick.
};

/// Works out moves in one room by playing them. Its terrain, triggers, doors and teleports are real.
/// Its guardians, ropes, lifts, portal, air, keys and power-ups are left out, since what they do depends on
/// when he comes and where he has been.
class JumpPaths {
public:
    JumpPaths(const World& world, const Room& room);

    [[nodiscard]] const Game& game() const { return game_; }
    /// The jumps left, right and straight up, then the walks left and right. A walk lasts until he has fallen
    /// off something. One that only meets a wall is left out, as is any path that repeats another.
    [[nodiscard]] std::vector<JumpPath> from(Point start) const;

private:
    [[nodiscard]] std::optional<JumpPath> follow(Point start, Input keys) const;

    Game game_;
};

}  // namespace inkmine::editor
