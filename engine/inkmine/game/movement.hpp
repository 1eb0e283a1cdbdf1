#pragma once
// The walk and the jump. This is the only implementation: play and the route checker both use it.

#include <inkmine/game/player.hpp>
#include <inkmine/world/rules.hpp>

namespace inkmine {

/// A room's cells. Those outside the room must read as empty. `has` asks for one trait, which the checker's
/// terrains may be sure of when they are unsure of the rest.
template <class T>
concept Cells = requires(const T& cells) {
    { cells.traits(Cell{}) } -> std::same_as<Traits>;
    { cells.has(Trait{}, Cell{}) } -> std::same_as<bool>;
    { cells.size() } -> std::same_as<Size>;  // In pixels.
};

/// What the player moves through. `lift_breaks_fall` says whether he is on a lift whose own sinking is all
/// that made his fall too long.
template <class T>
concept Terrain = Cells<T> && requires(const T& terrain) {
    { terrain.has_exit(Edge{}) } -> std::same_as<bool>;
    { terrain.has_lift_under(Point{}) } -> std::same_as<bool>;
    { terrain.lift_breaks_fall(Point{}) } -> std::same_as<bool>;
};

/// Pixels a tick.
inline constexpr int walking_speed = 2, falling_speed = 4;

/// What one tick of movement led to.
struct Move {
    bool fatal = false;          ///< He landed too hard, or fell out of the room.
    bool supported = false;      ///< He stood on something or held a rope, so the keys were read.
    std::optional<Edge> exit;    ///< He is leaving the room; see `arrive`.
    Cell feet;                   ///< The left of the two cells he looked at for footing.
    std::array<bool, 2> worn{};  ///< Whether each of those is crumbling and bore him.
};

/// A set of a room's edges.
struct Edges {
    unsigned bits = 0;

    [[nodiscard]] bool has(Edge edge) const { return (bits >> static_cast<int>(edge) & 1) != 0; }
    [[nodiscard]] Edges with(Edge edge) const { return {bits | 1U << static_cast<int>(edge)}; }
};

[[nodiscard]] bool has_wall(const Cells auto& room, Area area) {
    bool found = false;
    area.for_each([&](Cell cell) { found = found || room.has(Trait::wall, cell); });
    return found;
}

[[nodiscard]] bool in_wall(const Player& player, const Cells auto& room) {
    return has_wall(room, player.body());
}

template <Terrain Room>
class Mover {
public:
    /// With `running` he is pulled to the right and cannot jump, as in an ending. The `shut` edges have an
    /// exit, but a wall just beyond it. `move` must be fresh, and is given the result.
    Mover(Player& player, Input input, const Room& room, const Rules& rules, bool running, Edges shut,
          Move& move)
        : player_{player},
          input_{input},
          room_{room},
          rules_{rules},
          running_{running},
          shut_{shut},
          move_{move} {}

    void move() {
        if (player_.holding()) {
            control({});
        } else if (player_.motion == Motion::jump) {
            jump();
        } else {
            seek_footing();
        }
        if (!move_.exit && player_.at.y < 0) reach_top();
        if (player_.at.y >= lowest_y() && !player_.holding() && !room_.has_exit(Edge::down))
            move_.fatal = true;
    }

private:
    [[nodiscard]] bool is(Trait trait, Cell cell) const { return room_.has(trait, cell); }
    [[nodiscard]] int lowest_y() const { return room_.size().height - Player::height; }

    /// The lowest row that he has any part in.
    [[nodiscard]] int lowest_row() const { return (player_.at.y + Player::height - 1) >> 3; }

    [[nodiscard]] bool can_leave(Edge edge) const { return room_.has_exit(edge) && !shut_.has(edge); }

    bool leave(Edge edge) {
        if (can_leave(edge)) move_.exit = edge;
        return move_.exit.has_value();
    }

    void reach_top() {
        if (leave(Edge::up) || (rules_.solid_walls && player_.holding())) return;
        player_.at.y = 0;
        player_.start_falling();
    }

    void jump() {
        // A high jump is a plain one, with a straight rise before it and a straight descent after.
        const int extra = player_.high ? Player::extra_rise_ticks : 0;
        const int row_before = lowest_row();
        // He sets off as fast as he falls, and slows by a pixel on every other tick.
        player_.at.y +=
            std::clamp((player_.counter - extra) / 2 - falling_speed, -falling_speed, falling_speed);
        if (player_.at.y < 0) return reach_top();
        if (rules_.solid_walls && lowest_row() > row_before && has_wall(room_, player_.feet())) {
            player_.at.y &= ~7;
            return seek_footing();
        }
        const Cell head = player_.cell();
        if (is(Trait::wall, head) || is(Trait::wall, head + Cell{1, 0})) {
            player_.at.y = 8 * (head.row + 1);
            return player_.start_falling();
        }
        const int ticks = ++player_.counter - extra;
        if (ticks >= Player::jump_ticks + extra)
            return player_.set_motion(Motion::fall, Player::fall_after_jump);
        // He can land only while he is a whole number of rows above his take-off.
        constexpr int two_rows_up = 13, one_row_up = 16;
        if (ticks == two_rows_up || (ticks >= one_row_up && ticks % 2 == 0)) return seek_footing();
        stride();
    }

    void seek_footing() {
        // A fall from an odd height is never aligned, so it is caught a cell lower.
        if (player_.at.y >= lowest_y() + (player_.aligned() ? 0 : 8) && leave(Edge::down)) return;
        if (const std::optional<Traits> underfoot = footing()) {
            move_.fatal = player_.doomed() && !(rules_.fair_landings && room_.lift_breaks_fall(player_.at));
            if (move_.fatal) return;
            player_.set_motion(Motion::ground);
            return control(*underfoot);
        }
        if (player_.motion == Motion::jump) return stride();
        if (player_.motion == Motion::ground) return player_.start_falling();
        player_.moving = false;
        player_.set_motion(Motion::fall, player_.counter + 1);
        // Stopping at the next row keeps a fall from an odd height from missing every floor.
        player_.at.y += rules_.solid_walls ? std::min(falling_speed, 8 - (player_.at.y & 7)) : falling_speed;
    }

    /// The traits of both cells underfoot, if they support him.
    std::optional<Traits> footing() {
        if (!player_.aligned()) return {};
        if (shut_.has(Edge::down)) [[unlikely]] {
            // He stands on the wall in the room below, unless a long rope has dropped him far into it.
            if (player_.at.y == lowest_y()) return Traits{Trait::wall};
            move_.fatal = true;
        }
        move_.feet = player_.feet().cell;
        Traits both;
        bool firm = false;
        for (int side = 0; side < 2; ++side) {
            const Traits traits = room_.traits(move_.feet + Cell{side, 0});
            move_.worn[side] = traits.has(Trait::crumbling);
            if (traits.has(Trait::deadly)) return {};
            firm = firm || !traits.has(Trait::empty);
            both = both | traits;
        }
        return firm || room_.has_lift_under(player_.at) ? std::optional{both} : std::nullopt;
    }

    void control(Traits underfoot) {
        move_.supported = true;
        const bool left = input_.left || underfoot.has(Trait::conveyor_left);
        const bool right = input_.right || underfoot.has(Trait::conveyor_right) || running_;
        if (left != right) {
            const Facing pushed = left ? Facing::left : Facing::right;
            player_.moving = player_.facing == pushed;
            player_.facing = pushed;
        } else if (!left) {
            player_.moving = false;
        }

        if (input_.jump && !running_) {
            player_.set_motion(Motion::jump);
            player_.high = player_.can_jump_high;
            if (player_.holding()) {
                player_.let_go();
                player_.at.y &= ~7;
                player_.moving = true;
                return;
            }
        }
        if (!player_.holding()) stride();
    }

    void stride() {
        if (!player_.moving) return;
        const bool left = player_.facing == Facing::left;
        Point to = player_.at + Point{left ? -walking_speed : walking_speed, 0};
        const Cell from = player_.cell();
        if (Cell::under(to).column != from.column) {
            if (left ? from.column <= 0 : from.column >= room_.size().width / 8 - 2) {
                leave(left ? Edge::left : Edge::right);
                return;
            }
            if (player_.motion == Motion::ground) to.y += 8 * ramp_step(from, left);
            if (rules_.solid_walls && to.y != player_.at.y) [[unlikely]] {
                // A ramp also takes the column that he is already in to another row.
                const int column = from.column + (left ? 0 : 1);
                if (to.y > player_.at.y) {
                    if (is(Trait::wall, {column, from.row + 2})) to.y = player_.at.y;
                } else if (to.y < 0 ? !can_leave(Edge::up) : is(Trait::wall, {column, from.row - 1})) {
                    return;
                }
            }
            const Cell ahead{from.column + (left ? -1 : 2), Cell::under(to).row};
            if (((!left || rules_.head_walls_block_left) && is(Trait::wall, ahead)) ||
                is(Trait::wall, ahead + Cell{0, 1}) ||
                ((to.y & 7) != 0 && is(Trait::wall, ahead + Cell{0, 2}))) {
                return;
            }
        }
        player_.at = to;
    }

    /// -1 to climb a row on entering the next column, 1 to descend, or 0.
    [[nodiscard]] int ramp_step(Cell from, bool left) const {
        if (left ? is(Trait::ramp_left, from + Cell{-1, 1}) : is(Trait::ramp_right, from + Cell{2, 1}))
            return -1;
        return (left ? is(Trait::ramp_right, from + Cell{1, 2}) : is(Trait::ramp_left, from + Cell{0, 2}))
                   ? 1
                   : 0;
    }

    Player& player_;
    Input input_;
    const Room& room_;
    const Rules& rules_;
    bool running_;
    Edges shut_;
    Move& move_;
};

/// Moves the player by one tick. The room is not changed: the caller wears the floor.
template <Terrain Room>
Move move_player(Player& player, Input input, const Room& room, const Rules& rules, bool running = false,
                 Edges shut = {}) {
    Move move;
    Mover<Room>{player, input, room, rules, running, shut, move}.move();
    return move;
}

/// Puts a player who left a room of `from` pixels by `edge` into the next, of `size`. Rooms side by side have
/// their bottoms level, and rooms one above the other their left edges.
inline void arrive(Player& player, Edge edge, Size from, Size size) {
    if (edge == Edge::left || edge == Edge::right) {
        player.at.y += size.height - from.height;
        while (size.height < from.height && player.at.y < 0) player.at.y += 8;
    } else {
        player.at.x = std::min(player.at.x, size.width - Player::width);
    }
    // From the side he arrives in the two outermost columns, one step short of the next.
    constexpr int two_cells = 16, three_cells = 24;
    switch (edge) {
        case Edge::left: player.at.x = size.width - two_cells; break;
        case Edge::right: player.at.x = 8 - walking_speed; break;
        case Edge::up:
            player.at.y = size.height - three_cells;
            player.set_motion(Motion::ground);
            break;
        case Edge::down:
            player.at.y = 0;
            // A fall begins afresh in the room below, unless it is about to become fatal.
            if (player.motion != Motion::fall || player.counter < Player::fatal_fall - 1)
                player.set_motion(Motion::fall, Player::fall_from_ledge);
            break;
    }
    player.rope = player.segment = player.cooldown = player.lift = 0;
    player.can_jump_high = player.arriving = false;
}

/// Whether he can be moved in a straight line to `to` without meeting a wall.
[[nodiscard]] bool can_slide(Player player, Point to, const Cells auto& room) {
    const Point from = player.at, way = to - from;
    const int steps = std::max(std::abs(way.x), std::abs(way.y)) / 8 + 1;
    for (int step = 1; step <= steps; ++step) {
        player.at = from + Point{way.x * step / steps, way.y * step / steps};
        if (in_wall(player, room)) return false;
    }
    return true;
}

/// Whether a deadly cell lies in the two columns and three rows from the player's head, and so also
/// underfoot.
[[nodiscard, gnu::flatten]] bool touches_deadly(const Player& player, const Cells auto& room) {
    const auto row = [&](int down) {
        return room.traits(player.cell() + Cell{0, down}) | room.traits(player.cell() + Cell{1, down});
    };
    const Traits around = row(0) | row(1) | row(2);
    return around.has(Trait::deadly);
}

}  // namespace inkmine
