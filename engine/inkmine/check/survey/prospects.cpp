#include <inkmine/check/survey/prospects.hpp>

#include <numeric>

namespace inkmine::check {
namespace {

constexpr std::uint32_t unknown = ~std::uint32_t{0};

/// Calls `visit` with each strongly connected component, after all those that it leads to (Tarjan's way).
void for_each_component(const Survey& survey, const Limits& limits, auto&& visit) {
    const Graph& graph = survey.graph;
    struct Call {
        Node node;
        std::uint32_t entered, next_link;
    };
    // A node's lowest reachable place on the stack, counted from 1. It is 0 before, and `unknown` after.
    std::pmr::vector<std::uint32_t> low(graph.size(), &survey.memory);
    std::pmr::vector<Node> stack(&survey.memory);
    std::pmr::vector<Call> calls(&survey.memory);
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

/// Whether he might go round a component for ever. In a room with limited air, that takes leaving the room
/// and coming back.
bool lasts_for_ever(const Survey& survey, std::span<const Node> component) {
    const Graph& graph = survey.graph;
    const Node first = component.front();
    if (component.size() == 1 && std::ranges::count(graph.links_from(first), first, &Link::node) == 0)
        return false;
    const int index = graph.stage(first);
    const Stage& stage = survey.game.stages[index];
    return !stage.air || std::ranges::count(stage.exits, index) > 0 ||
           (stage.portal && stage.portal->to == index) ||
           std::ranges::any_of(component, [&](Node node) { return graph.stage(node) != index; });
}

}  // namespace

Prospects::Prospects(const Survey& survey, const Limits& limits)
    : numbers_(survey.graph.size(), &survey.memory),
      reserved_{survey.memory},
      touches_(&survey.memory),
      first_touch_(survey.graph.size() + 1, &survey.memory),
      touching_(survey.graph.size(), false, &survey.memory) {
    index_touches(survey, limits);
    intern(TargetSet{survey.targets.size()});
    for_each_component(survey, limits, [&](std::span<const Node> component) {
        const std::uint32_t number = gather(survey, component, limits);
        for (const Node node : component) numbers_[node] = number;
    });
}

void Prospects::index_touches(const Survey& survey, const Limits& limits) {
    // The last target first, because each node's part of the list is filled from its end.
    const auto for_each_touch = [&](auto&& visit) {
        for (int target = static_cast<int>(survey.targets.size()) - 1; target >= 0; --target) {
            if (!survey.targets[target].possible) continue;
            limits.enforce();
            for (const Node node : survey.targets[target].nodes) visit(node, target);
        }
    };
    for_each_touch([&](Node node, int /*target*/) {
        ++first_touch_[node];
        touching_[node] = true;
    });
    std::partial_sum(first_touch_.begin(), first_touch_.end(), first_touch_.begin());
    touches_.resize(first_touch_.back());
    for_each_touch([&](Node node, int target) { touches_[--first_touch_[node]] = target; });
}

std::uint32_t Prospects::gather(const Survey& survey, std::span<const Node> component, const Limits& limits) {
    // Most components are one pose in mid-air, which can reach just what the next pose can. Those share its
    // set.
    std::uint32_t only = 0;
    std::optional<TargetSet> built;
    const auto add = [&](int target) {
        if (!built) built = set(only);
        built->add(target);
    };
    std::size_t done = 0;
    for (const Node node : component) {
        if (++done % 4096 == 0) limits.enforce();
        for (const Link& link : survey.graph.links_from(node)) {
            const std::uint32_t next = numbers_[link.node];
            if (next == 0 || next == only) continue;
            if (only != 0 && !built) built = set(only);
            if (built) built->add(set(next));
            only = next;
        }
        for_each_touched(node, [&](int target) {
            add(target);
            if (!survey.targets[target].wins) return;
            add(TargetSet::winning);
            add(TargetSet::living);
        });
    }
    if (lasts_for_ever(survey, component)) add(TargetSet::living);
    return built ? intern(*built) : only;
}

std::uint32_t Prospects::intern(const TargetSet& set) {
    constexpr std::size_t map_entry_bytes = 128;
    const auto [entry, fresh] = interned_.try_emplace(set, static_cast<std::uint32_t>(sets_.size()));
    if (fresh) {
        reserved_.add(set.bytes() + map_entry_bytes);
        sets_.push_back(&entry->first);
    }
    return entry->second;
}

}  // namespace inkmine::check
