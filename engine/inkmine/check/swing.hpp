#pragma once
#include <inkmine/check/possible_room.hpp>

namespace inkmine::check {

/// A rope at every point of its swing at once.
struct Swing {
    struct Segment {
        std::vector<Point> holds;  ///< Every place where holding it puts the player.
        Rect box;                  ///< Around every pixel that it visits.
    };

    /// `guardian` is the rope's place in the room's list.
    Swing(const World& world, const Game& game, int stage, int guardian);

    int number = 0;
    int highest = 0;
    std::vector<Segment> segments;
    Rect box;
    /// The highest segment that might meet a pixel other than the player's, and so catch him wherever he is.
    std::optional<int> snag;
};

}  // namespace inkmine::check
