#pragma once
#include <inkmine/game/game.hpp>
#include <inkmine/game/riding.hpp>

namespace inkmine::check {

/// A room's lifts, and its guardians that can be landed on, at every point of their paths at once.
class MovingParts {
public:
    MovingParts() = default;
    explicit MovingParts(const Game& game, const Stage& stage);

    [[nodiscard]] std::size_t bytes() const {
        return steps_.capacity() * sizeof(steps_[0]) + tops_.capacity() * sizeof(tops_[0]);
    }
    [[nodiscard]] bool has_lifts() const { return !steps_.empty(); }
    /// Whether a lift is ever under a player at `at`.
    [[nodiscard]] bool might_bear(Point at) const {
        return (at.y & 7) == 0 && steps_at(at.x, at.y + 16) != 0;
    }
    /// Whether a lift that might be under a player at `at` could have sunk while he fell.
    [[nodiscard]] bool might_break_fall(Point at) const { return sinks_ && might_bear(at); }
    /// Whether a lift that is in line with `x`, at any height, might move that many pixels across.
    [[nodiscard]] bool might_move_across(int x, int pixels) const;
    /// Every step of a lift that might move him.
    void list_rides(const Player& player, std::vector<LiftStep>& rides) const;

    [[nodiscard]] bool might_bounce(const Player& player) const;

private:
    void add_lift(const StageLift& lift, const std::vector<Actor>& course);
    /// A bit for each way that a lift whose row is at `top` moves, while in line with a player at `x`.
    [[nodiscard]] unsigned steps_at(int x, int top) const {
        const bool inside = has_lifts() && x >= 0 && x < size_.width && top >= 0 && top < size_.height;
        return inside ? steps_[top / 8 * (size_.width / 2) + x / 2] : 0;
    }

    Rules rules_;
    bool sinks_ = false;
    Size size_;  ///< The room, and as far below it as he can be.
    std::vector<std::uint16_t> steps_;
    std::vector<std::uint16_t> steps_at_any_height_;
    std::vector<Rect> tops_;  ///< For each guardian, around every place of its top line.
};

}  // namespace inkmine::check
