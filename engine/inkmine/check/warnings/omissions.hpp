#pragma once
#include <inkmine/check/survey/prospects.hpp>

namespace inkmine::check {

/// Targets that the player has not touched yet, such as an item or a key.
using Omission = std::vector<int>;

/// Finds where an omission strands the player: the places that he can come to without the missed targets, and
/// from which he can neither go back for one nor win without them. Doors and portals that depend on a missed
/// target stay shut. Up to 64 omissions are followed through the survey at once, each as one bit of a mask.
class OmissionTrial {
public:
    static constexpr std::size_t most = 64;
    static constexpr std::size_t bytes_for_a_node = 24;

    /// Throws Stopped at a limit, or std::bad_alloc.
    OmissionTrial(const Survey& survey, const Prospects& prospects, std::span<const Omission> omissions,
                  const Limits& limits);

    /// The place in the list of the first omission that strands him at a node, if any does.
    [[nodiscard]] std::optional<int> strands_at(Node node) const;

private:
    /// The omissions under which something is so.
    using Mask = std::uint64_t;
    enum class Direction : bool { forwards, backwards };  ///< Along the links, or against them.

    void spread_from_start();
    void spread_from_ways_out();
    /// Notes which of a stage's targets can be achieved, from the nodes reached so far, and opens the links
    /// that they allow.
    void achieve_targets(int stage);
    void open_premises(int stage);
    [[nodiscard]] Mask conditions_met(const Target& target) const;
    [[nodiscard]] Mask passable(Node from, Link link) const;
    [[nodiscard]] Mask missed_at(Node node) const;
    void wait(Node node);
    /// Calls `visit` with each waiting node until there is none, and `after` with each stage as it is done.
    void drain(Direction direction, auto&& visit, auto&& after);

    const Survey& survey_;
    const Graph& graph_;
    const Prospects& prospects_;
    const Limits& limits_;
    Mask all_;

    std::pmr::vector<Mask> missed_, achieved_;           ///< By target.
    std::pmr::vector<Mask> flags_;                       ///< Each can be set.
    std::pmr::vector<Mask> room_items_;                  ///< By stage: all its items can be collected.
    Mask world_items_ = 0;                               ///< All the world's can.
    std::pmr::vector<std::pmr::vector<Mask>> premises_;  ///< By stage: each can be met.
    bool gained_ = false;                                ///< Whether a target has gained a bit in this pass.

    std::pmr::vector<Mask> reached_, has_way_out_;  ///< By node.
    std::pmr::vector<bool> is_waiting_;
    std::pmr::vector<std::pmr::vector<Node>> waiting_;  ///< By stage.
    std::pmr::vector<int> waiting_stages_;
};

}  // namespace inkmine::check
