#pragma once
#include <inkmine/check/limits.hpp>
#include <inkmine/game/game.hpp>

namespace inkmine::check {

/// A rope at every point of its swing at once.
struct Swing {
    struct Segment {
        std::vector<Point> holds;  ///< Every place where holding it puts the player.
        Rect box;                  ///< Around every pixel that it visits.
    };

    int number = 0;  ///< The rope's place in the room's list.
    int highest = 0;
    std::vector<Segment> segments;
    Rect box;
    /// The highest segment that might meet a pixel other than the player's, and so catch him wherever he is.
    std::optional<int> snag;

    /// Around every cell that the player covers while he holds a segment, or one that he can climb to in a
    /// tick.
    [[nodiscard]] Area cells_near(int segment) const;
    [[nodiscard]] std::size_t bytes() const {
        std::size_t total = sizeof(Swing);
        for (const Segment& segment : segments)
            total += sizeof segment + (segment.holds.capacity() + 2) * sizeof(Point);
        return total;
    }
};

/// One for each of a stage's ropes. Throws Stopped at a limit.
[[nodiscard]] std::vector<Swing> swings_in(const World& world, const Game& game, const Stage& stage,
                                           const Limits& limits);

}  // namespace inkmine::check
