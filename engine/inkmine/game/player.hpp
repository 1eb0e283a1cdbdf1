#pragma once
#include <inkmine/world/room.hpp>

namespace inkmine {

/// Keys held during one tick.
struct Input {
    bool left = false, right = false, jump = false;
    bool up = false, down = false;  ///< No rule reads these.

    friend bool operator==(Input, Input) = default;
};

struct Player {
    /// A fall whose counter has reached this is fatal, so the counter stops there.
    static constexpr std::uint8_t fatal_fall = 12;
    /// How many ticks a jump takes, and how many more a high one spends rising, and again falling.
    static constexpr int jump_ticks = 18, extra_rise_ticks = 4;
    /// The last tick of a plain jump on which he is at its top.
    static constexpr int top_of_jump = 9;
    /// The counter at which a fall from a ledge begins, and that at which a finished jump goes on falling.
    static constexpr int fall_from_ledge = 2, fall_after_jump = 6;
    static constexpr int width = 10, height = 16;

    Point at;  ///< x is even. On a ramp y stays on the cell, and he is only drawn lower.
    Facing facing = Facing::right;
    bool moving = false;
    Motion motion = Motion::ground;
    std::uint8_t counter = 0;    ///< Ticks into a jump, or the length of a fall; 0 on the ground.
    std::uint8_t rope = 0;       ///< The held rope's place in the room's guardians.
    std::uint8_t segment = 0;    ///< The held segment, or 0 when he holds no rope.
    std::uint8_t cooldown = 0;   ///< No rope can be caught while this is above 0.
    bool can_jump_high = false;  ///< His next jump will be a high one.
    bool high = false;           ///< The present jump is a high one.
    bool arriving = false;       ///< He came by a teleport, and has not yet stepped clear of one.
    /// After a jump straight up from a lift, which he then stays above: its place in the room's guardians,
    /// counted from 1. Otherwise 0.
    std::uint8_t lift = 0;

    /// His top left cell.
    [[nodiscard]] Cell cell() const { return Cell::under(at); }
    [[nodiscard]] bool aligned() const { return (at.y & 7) == 0; }
    [[nodiscard]] bool holding() const { return segment != 0; }
    /// The cells he covers: two across, and two or three down.
    [[nodiscard]] Area body() const { return {cell(), 2, aligned() ? 2 : 3}; }
    /// The two cells that he stands on, when he is on a whole row.
    [[nodiscard]] Area feet() const { return {cell() + Cell{0, 2}, 2, 1}; }

    void set_motion(Motion new_motion, int new_counter = 0) {
        motion = new_motion;
        high = false;
        if (motion == Motion::ground) lift = 0;
        counter = static_cast<std::uint8_t>(
            std::min<int>(new_counter, motion == Motion::fall ? fatal_fall : jump_ticks));
    }
    /// Whether he is coming down, and so beats a guardian that he lands on.
    [[nodiscard]] bool descending() const {
        return !holding() &&
               (motion == Motion::fall ||
                (motion == Motion::jump && counter > top_of_jump + (high ? extra_rise_ticks : 0)));
    }
    [[nodiscard]] bool airborne() const { return !holding() && motion != Motion::ground; }
    /// Whether a fall has become too long to survive.
    [[nodiscard]] bool doomed() const { return motion == Motion::fall && counter >= fatal_fall; }
    /// Whether he is in line with a box, and his feet are below its top.
    [[nodiscard]] bool reaches_down_to(Rect box) const {
        return at.x + width > box.x && at.x < box.right() && at.y + height > box.y;
    }
    /// Whether he is coming down with his feet in the top 7 lines of a guardian's box.
    [[nodiscard]] bool lands_on(Rect box) const {
        return descending() && reaches_down_to(box) && at.y + height < box.y + 8;
    }
    /// Springs off a guardian. He joins a jump where it is a row above its take-off, so that he can land.
    void bounce() {
        at.y &= ~7;
        lift = 0;
        set_motion(Motion::jump, 2);
    }
    void hold(std::uint8_t rope_number, int segment_number) {
        arriving = false;
        lift = 0;
        segment = static_cast<std::uint8_t>(segment_number);
        rope = segment == 0 ? 0 : rope_number;
    }
    void let_go() {
        hold(0, 0);
        cooldown = 16;
    }
    void start_falling() {
        set_motion(Motion::fall, fall_from_ledge);
        moving = false;
    }
    /// Moves `steps` segments down his rope, but no higher than `highest`. Past `length` he drops off.
    void climb(int steps, int highest, int length) {
        hold(rope, std::max(segment + steps, highest));
        if (segment <= length) return;
        let_go();
        at.y &= ~3;
        set_motion(Motion::ground);
    }

    friend bool operator==(const Player&, const Player&) = default;
};

/// Where the player is when he holds a rope by `pixel`, in a room of `size` pixels.
[[nodiscard]] inline Point place_holding(Point pixel, Size size) {
    return {std::clamp((pixel.x & ~1) - 4, 0, size.width - Player::width), pixel.y - Player::height / 2};
}

/// The player as a start describes him, moved inside a room of `size` pixels if need be.
[[nodiscard]] inline Player player_at(const Start& start, Size size) {
    Player player{{std::clamp(start.at.x, 0, size.width - Player::width) & ~1,
                   std::clamp(start.at.y, 0, size.height - Player::height)},
                  start.facing,
                  start.moving};
    player.set_motion(start.motion, start.motion == Motion::ground ? 0 : start.counter);
    return player;
}

}  // namespace inkmine
