#pragma once
#include <inkmine/check/limits.hpp>
#include <inkmine/check/memory.hpp>
#include <inkmine/check/survey/pose.hpp>

#include <span>

namespace inkmine::check {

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
    [[nodiscard]] Pose pose(Node node) const { return poses_[node]; }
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

    // A search through a large graph mostly waits for memory. Calling one of these as it takes `queue[next]`
    // fetches the links of the nodes that come soon after.
    void prefetch_links_from(std::span<const Node> queue, std::size_t next) const {
        if (next + 2 * look_ahead >= queue.size()) return;
        __builtin_prefetch(&nodes_[queue[next + 2 * look_ahead]]);
        __builtin_prefetch(links_.data() + nodes_[queue[next + look_ahead]].first_link);
    }
    void prefetch_links_to(std::span<const Node> queue, std::size_t next) const {
        if (next + 2 * look_ahead >= queue.size()) return;
        __builtin_prefetch(&first_back_link_[queue[next + 2 * look_ahead]]);
        __builtin_prefetch(back_links_.data() + first_back_link_[queue[next + look_ahead]]);
    }

private:
    static constexpr std::size_t look_ahead = 6;

    struct Entry {
        std::uint32_t first_link = 0;
        std::uint16_t links = 0, stage = 0;
    };
    struct Slot {
        std::uint32_t low = 0, high = 0;  ///< The pose in halves, so that a slot needs no padding.
        Node node = no_node;

        [[nodiscard]] static Slot of(Pose pose, Node node) {
            return {static_cast<std::uint32_t>(pose.bits()), static_cast<std::uint32_t>(pose.bits() >> 32),
                    node};
        }
        [[nodiscard]] bool holds(Pose pose) const { return (std::uint64_t{high} << 32 | low) == pose.bits(); }
    };
    struct Table {
        std::pmr::vector<Slot> slots;  ///< Open addressing, in a power of two.
        std::pmr::vector<Node> nodes;
    };

    [[nodiscard]] static std::size_t slot_of(const Table& table, Pose pose) {
        const std::size_t mask = table.slots.size() - 1;
        std::size_t slot = (pose.bits() * 0x9E3779B97F4A7C15U >> 40) & mask;
        while (table.slots[slot].node != no_node && !table.slots[slot].holds(pose)) slot = (slot + 1) & mask;
        return slot;
    }

    [[nodiscard]] std::size_t most_links() const { return most_nodes_ / 3 * 4; }
    [[noreturn]] void stop_for_memory() const;

    std::size_t most_nodes_;
    std::pmr::vector<Entry> nodes_;
    std::pmr::vector<Pose>
        poses_;  ///< Apart from the entries, since a search through the links never reads them.
    std::pmr::vector<Table> tables_;
    std::pmr::vector<Link> links_, back_links_;
    std::pmr::vector<std::uint32_t> first_back_link_;
};

}  // namespace inkmine::check
