#pragma once
#include <inkmine/game/player.hpp>

namespace inkmine::check {

/// A player's state packed into one number, with 20 bits to spare. On a rope it tells only which segment he
/// holds, wherever that has swung to.
class Pose {
public:
    Pose(const Player& player, bool running)
        : bits_{running_part.of(running) | can_jump_high.of(player.can_jump_high)} {
        if (player.holding()) {
            bits_ |= holding_part.of(true) | x.of(player.rope) | y.of(player.segment);
            return;
        }
        bits_ |= x.of(player.at.x / 2) | y.of(std::min(player.at.y + headroom, lowest)) |
                 motion.of(static_cast<int>(player.motion)) | counter.of(player.counter) |
                 facing_left.of(player.facing == Facing::left) | moving.of(player.moving) |
                 high.of(player.high) | arriving.of(player.arriving) | above_lift.of(player.lift != 0);
    }

    [[nodiscard]] bool running() const { return running_part.in(bits_) != 0; }
    [[nodiscard]] bool holding() const { return holding_part.in(bits_) != 0; }
    [[nodiscard]] Player player() const {
        Player player{.can_jump_high = can_jump_high.in(bits_) != 0};
        if (holding()) {
            player.hold(static_cast<std::uint8_t>(x.in(bits_)), y.in(bits_));
            return player;
        }
        player.at = {x.in(bits_)*2, y.in(bits_)-headroom};
        player.motion = static_cast<Motion>(motion.in(bits_));
        player.counter = static_cast<std::uint8_t>(counter.in(bits_));
        player.facing = facing_left.in(bits_) != 0 ? Facing::left : Facing::right;
        player.moving = moving.in(bits_) != 0;
        player.high = high.in(bits_) != 0;
        player.arriving = arriving.in(bits_) != 0;
        player.lift = static_cast<std::uint8_t>(above_lift.in(bits_));
        return player;
    }
    [[nodiscard]] std::uint64_t bits() const { return bits_; }

    friend bool operator==(Pose, Pose) = default;

private:
    /// Some of the bits.
    struct Part {
        int first, width;

        [[nodiscard]] constexpr std::uint64_t of(int value) const {
            return static_cast<std::uint64_t>(value) << first;
        }
        [[nodiscard]] constexpr int in(std::uint64_t bits) const {
            return static_cast<int>(bits >> first) & ((1 << width) - 1);
        }
    };
    /// On a rope, `x` holds the rope's number and `y` the segment.
    static constexpr Part x{0, 10}, y{10, 10}, counter{20, 8}, motion{28, 8}, facing_left{36, 1},
        moving{37, 1}, running_part{38, 1}, holding_part{39, 1}, can_jump_high{40, 1}, high{41, 1},
        arriving{42, 1}, above_lift{43, 1};
    /// He can be this many pixels above the room. Far below it, where a long rope may drop him, every height
    /// is alike.
    static constexpr int headroom = 16, lowest = 1016;

    std::uint64_t bits_;
};

}  // namespace inkmine::check
