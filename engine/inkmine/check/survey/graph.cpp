#include <inkmine/check/survey/graph.hpp>

#include <fmt/core.h>

#include <numeric>

namespace inkmine::check {
namespace {

/// Makes room for `size` elements. It doubles a list as usual, but never past the most that it may hold.
template <class T>
void make_room(std::pmr::vector<T>& list, std::size_t size, std::size_t most) {
    if (size > list.capacity()) list.reserve(std::min(std::max(size, 2 * list.capacity()), most));
}

}  // namespace

Graph::Graph(std::size_t stages, std::size_t most_nodes, MemoryBudget& memory)
    : most_nodes_{most_nodes},
      nodes_(&memory),
      poses_(&memory),
      tables_(&memory),
      links_(&memory),
      back_links_(&memory),
      first_back_link_(&memory) {
    tables_.reserve(stages);
    while (tables_.size() < stages)
        tables_.push_back({std::pmr::vector<Slot>(&memory), std::pmr::vector<Node>(&memory)});
}

void Graph::stop_for_memory() const {
    throw Stopped{fmt::format("it reached the memory cap ({} million player states or {} million moves)",
                              most_nodes_ / 1'000'000, most_links() / 1'000'000)};
}

std::pair<Node, bool> Graph::add(int stage, Pose pose) {
    Table& table = tables_[stage];
    if (table.nodes.size() * 4 >= table.slots.size() * 3) {
        table.slots.assign(std::max<std::size_t>(1024, table.slots.size() * 2), {});
        for (const Node node : table.nodes)
            table.slots[slot_of(table, poses_[node])] = Slot::of(poses_[node], node);
    }
    Slot& slot = table.slots[slot_of(table, pose)];
    if (slot.node != no_node) return {slot.node, false};
    if (nodes_.size() >= most_nodes_) stop_for_memory();
    make_room(nodes_, nodes_.size() + 1, most_nodes_);
    make_room(poses_, poses_.size() + 1, most_nodes_);
    slot = Slot::of(pose, static_cast<Node>(nodes_.size()));
    nodes_.push_back({.stage = static_cast<std::uint16_t>(stage)});
    poses_.push_back(pose);
    table.nodes.push_back(slot.node);
    return {slot.node, true};
}

void Graph::set_links(Node node, std::span<const Link> links) {
    Entry& entry = nodes_[node];
    if (links.size() > entry.links) {
        if (links_.size() + links.size() > most_links() || links.size() > 0xFFFF) stop_for_memory();
        entry.first_link = static_cast<std::uint32_t>(links_.size());
        make_room(links_, links_.size() + links.size(), most_links());
        links_.resize(links_.size() + links.size());
    }
    entry.links = static_cast<std::uint16_t>(links.size());
    std::ranges::copy(links, links_.begin() + entry.first_link);
}

void Graph::index_backwards(const Limits& limits) {
    first_back_link_.assign(size() + 1, 0);
    for (Node from = 0; from < size(); ++from) {
        if (from % 65'536 == 0) limits.enforce();
        for (const Link& link : links_from(from)) ++first_back_link_[link.node];
    }
    std::partial_sum(first_back_link_.begin(), first_back_link_.end(), first_back_link_.begin());
    back_links_.resize(first_back_link_.back());
    for (Node from = 0; from < size(); ++from) {
        if (from % 65'536 == 0) limits.enforce();
        for (const Link& link : links_from(from))
            back_links_[--first_back_link_[link.node]] = {from, link.premise};
    }
}

}  // namespace inkmine::check
