#include <inkmine/check/prospects.hpp>

namespace inkmine::check {
namespace {

constexpr std::uint32_t unknown = ~std::uint32_t{0};

/// Calls `visit` with each strongly connected component, after all those that it leads to (Tarjan's way).
void for_each_component(const Graph& graph, const Limits& limits, auto&& visit) {
    struct Call {
        Node node;
        std::uint32_t entered, next_link;
    };
    // A node's lowest reachable place on the stack, counted from 1. It is 0 before, and `unknown` after.
    std::vector<std::uint32_t> low(graph.size());
    std::vector<Node> stack;
    std::vector<Call> calls;
    std::size_t entered = 0;
    const auto enter = [&](Node node) {
        if (++entered % 4096 == 0) limits.enforce();
        stack.push_back(node);
        low[node] = static_cast<std::uint32_t>(stack.size());
        calls.push_back({node, low[node], 0});
    };
    for (Node root = 0; root < graph.size(); ++root) {
        if (low[root] == 0) enter(root);
        while (!calls.empty()) {
            Call& call = calls.back();
            if (const auto links = graph.links_from(call.node); call.next_link < links.size()) {
                const Node next = links[call.next_link].node;
                if (low[next] == 0) {
                    enter(next);
                } else {
                    low[call.node] = std::min(low[call.node], low[next]);
                    ++call.next_link;
                }
                continue;
            }
            if (low[call.node] == call.entered) {
                const std::span<const Node> component = std::span{stack}.subspan(call.entered - 1);
                visit(component);
                for (const Node node : component) low[node] = unknown;
                stack.resize(call.entered - 1);
            }
            calls.pop_back();
        }
    }
}

}  // namespace

Prospects::Prospects(const Survey& survey, const Limits& limits)
    : numbers_(survey.graph.size()), touching_(survey.graph.size()) {
    for (int target = 0; target < std::ssize(survey.targets); ++target) {
        if (!survey.targets[target].possible) continue;
        for (const Node node : survey.targets[target].nodes) {
            touches_.emplace_back(node, target);
            touching_[node] = true;
        }
    }
    std::ranges::sort(touches_);
    intern(TargetSet{survey.targets.size()});
    for_each_component(survey.graph, limits, [&](std::span<const Node> component) {
        const std::uint32_t number = gather(survey, component);
        for (const Node node : component) numbers_[node] = number;
    });
}

std::uint32_t Prospects::gather(const Survey& survey, std::span<const Node> component) {
    // Most components are one pose in mid-air, with the prospects of the next. Those need no set built.
    std::uint32_t only = 0;
    std::optional<TargetSet> built;
    for (const Node node : component) {
        for (const Link& link : survey.graph.links_from(node)) {
            const std::uint32_t next = numbers_[link.node];
            if (next == 0 || next == only) continue;
            if (only != 0 && !built) built = set(only);
            if (built) built->add(set(next));
            only = next;
        }
        for_each_touched(node, [&](int target) {
            if (!built) built = set(only);
            built->add(target);
            if (survey.targets[target].wins) built->add(TargetSet::winning);
        });
    }
    return built ? intern(*built) : only;
}

std::uint32_t Prospects::intern(const TargetSet& set) {
    constexpr std::size_t most_bytes = std::size_t{64} << 20;
    const auto [entry, fresh] = interned_.try_emplace(set, static_cast<std::uint32_t>(sets_.size()));
    if (fresh) sets_.push_back(&entry->first);
    if (sets_.size() * set.bytes() > most_bytes) throw Stopped{"it reached the memory cap"};
    return entry->second;
}

}  // namespace inkmine::check
