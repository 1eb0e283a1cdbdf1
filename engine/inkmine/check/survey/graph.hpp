#pragma once
#include <inkmine/check/limits.hpp>
#include <inkmine/check/memory.hpp>
#include <inkmine/game/player.hpp>

#include <span>

namespace inkmine::check {

/// A player's state in 32 bits. On a rope it tells only which segment he holds, wherever that has swung to.
class Pose {
public:
    Pose(const Player& player, bool running)
        : bits_{(running ? running_bit : 0U) | (player.can_jump_high ? can_jump_high_bit : 0U)} {
        if (player.holding()) {
            bits_ |= on_rope | static_cast<unsigned>(player.rope) << 20 | player.segment;
            return;
        }
        const int motion = player.motion == Motion::ground
                               ? 0
                               : (player.motion == Motion::jump ? 1 : first_fall) + player.counter;
        bits_ |= (player.high ? high_bit : 0U) | (player.arriving ? arriving_bit : 0U) |
                 (player.lift != 0 ? lift_bit : 0U);
        // Far below the room, where a long rope may drop him, every height is alike.
        bits_ |= static_cast<unsigned>(player.at.x / 2 | std::min(player.at.y + top, 1016) << 10 |
                                       motion << 20 | (player.facing == Facing::left ? 1 << 25 : 0) |
                                       (player.moving ? 1 << 26 : 0));
    }

    [[nodiscard]] bool running() const { return (bits_ & running_bit) != 0; }
    [[nodiscard]] bool holding() const { return (bits_ & on_rope) == on_rope; }
    [[nodiscard]] Player player() const {
        const auto field = [&](int shift, int width) {
            return static_cast<int>(bits_ >> shift & ((1U << width) - 1));
        };
        Player player{.can_jump_high = (bits_ & can_jump_high_bit) != 0};
        if (holding()) {
            player.hold(static_cast<std::uint8_t>(field(20, 5)), field(0, 8));
            return player;
        }
        player.at = {field(0, 10) * 2, field(10, 10) - top};
        player.facing = field(25, 1) != 0 ? Facing::left : Facing::right;
        player.moving = field(26, 1) != 0;
        player.arriving = (bits_ & arriving_bit) != 0;
        if (const int motion = field(20, 5); (bits_ & high_bit) != 0) {
            player.motion = Motion::jump;
            player.counter = static_cast<std::uint8_t>(motion - 1);
            player.high = true;
        } else if (motion != 0) {
            player.set_motion(motion < first_fall ? Motion::jump : Motion::fall,
                              motion - (motion < first_fall ? 1 : first_fall));
        }
        player.lift = (bits_ & lift_bit) != 0 ? 1 : 0;
        return player;
    }
    [[nodiscard]] std::uint32_t bits() const { return bits_; }

    friend bool operator==(Pose, Pose) = default;

private:
    static constexpr unsigned running_bit = 1U << 27, lift_bit = 1U << 28, can_jump_high_bit = 1U << 29,
                              high_bit = 1U << 30, arriving_bit = 1U << 31;
    static constexpr unsigned on_rope = 1023U << 10;  ///< A height that no other pose has.
    static constexpr int top = 16, first_fall = 19;
    std::uint32_t bits_;
};

/// A pose in a room. Nodes are numbered from 0 as they are found.
using Node = std::uint32_t;
inline constexpr Node no_node = ~Node{0};

/// What must be true of a room's cells for a link to be taken. See PossibleRoom.
enum class Premise : std::uint32_t {
    none,
    leap,  ///< Not a move at all, but a portal, the high jump being given, or the start of the ending run.
    untracked,  ///< Taken always to be true, in a room that has too many premises to tell apart.
};

/// One tick's move.
struct Link {
    Node node = no_node;
    Premise premise = Premise::none;

    friend bool operator==(Link, Link) = default;
};

/// Every pose that the player might be in, and the moves between them.
class Graph {
public:
    /// Growing past `most_nodes`, or a third more links than that, throws Stopped.
    Graph(std::size_t stages, std::size_t most_nodes, MemoryBudget& memory);

    [[nodiscard]] std::size_t size() const { return nodes_.size(); }
    [[nodiscard]] int stage(Node node) const { return nodes_[node].stage; }
    [[nodiscard]] Pose pose(Node node) const { return nodes_[node].pose; }
    [[nodiscard]] std::span<const Node> nodes_in(int stage) const { return tables_[stage].nodes; }

    /// `no_node` if there is none.
    [[nodiscard]] Node find(int stage, Pose pose) const {
        const Table& table = tables_[stage];
        return table.slots.empty() ? no_node : table.slots[slot_of(table, pose)].node;
    }
    /// Returns the node, and whether it is new.
    std::pair<Node, bool> add(int stage, Pose pose);

    [[nodiscard]] std::span<const Link> links_from(Node node) const {
        return {links_.data() + nodes_[node].first_link, nodes_[node].links};
    }
    void set_links(Node node, std::span<const Link> links);

    /// Call once all links are set, before `links_to`. Throws Stopped at a limit.
    void index_backwards(const Limits& limits);
    /// Here a link's node is where it comes from.
    [[nodiscard]] std::span<const Link> links_to(Node node) const {
        return {back_links_.data() + first_back_link_[node],
                first_back_link_[node + 1] - first_back_link_[node]};
    }

private:
    struct Entry {
        Pose pose;
        std::uint32_t first_link = 0;
        std::uint16_t links = 0, stage = 0;
    };
    struct Slot {
        std::uint32_t pose = 0;
        Node node = no_node;
    };
    struct Table {
        std::pmr::vector<Slot> slots;  ///< Open addressing, in a power of two.
        std::pmr::vector<Node> nodes;
    };

    [[nodiscard]] static std::size_t slot_of(const Table& table, Pose pose) {
        const std::size_t mask = table.slots.size() - 1;
        std::size_t slot = (pose.bits() * 0x9E3779B97F4A7C15U >> 40) & mask;
        while (table.slots[slot].node != no_node && table.slots[slot].pose != pose.bits())
            slot = (slot + 1) & mask;
        return slot;
    }

    [[nodiscard]] std::size_t most_links() const { return most_nodes_ / 3 * 4; }
    [[noreturn]] void stop_for_memory() const;

    std::size_t most_nodes_;
    std::pmr::vector<Entry> nodes_;
    std::pmr::vector<Table> tables_;
    std::pmr::vector<Link> links_, back_links_;
    std::pmr::vector<std::uint32_t> first_back_link_;
};

}  // namespace inkmine::check
