#include <inkmine/check/route/guide.hpp>

namespace inkmine::check {

Guide::Guide(const Survey& survey, const Prospects& prospects, const Goal& goal)
    : survey_{survey},
      graph_{survey.graph},
      prospects_{prospects},
      goal_{goal},
      safe_(&survey.memory),
      premises_met_(survey.rooms.size(), &survey.memory),
      marks_(graph_.size(), &survey.memory),
      marked_(&survey.memory),
      seen_(graph_.size(), false, &survey.memory),
      seen_list_(&survey.memory) {}

void Guide::look_from(const GameState& state, bool careful) {
    state_ = &state;
    careful_ = careful;
    needed_ = goal_.needed(state);
    safe_.assign(prospects_.count(), -1);
    for (std::pmr::vector<char>& met : premises_met_) met.clear();
}

void Guide::weigh_prospects(std::uint32_t number) {
    safe_[number] = static_cast<signed char>(!careful_ || !prospects_.set(number).lacks(needed_));
}

void Guide::weigh_premises(int stage) {
    const RoomState* room = stage == state_->room.stage ? &state_->room : nullptr;
    const std::vector<char> met = survey_.rooms[stage].premises_met(room, goal_.under_way(stage, *state_));
    premises_met_[stage].assign(met.begin(), met.end());
}

inline bool Guide::open(int stage, Premise premise) {
    if (premises_met_[stage].empty()) [[unlikely]]
        weigh_premises(stage);
    return premises_met_[stage][static_cast<std::size_t>(premise)] != 0;
}

void Guide::clear_marks() {
    for (const Node node : marked_) marks_[node] = {};
    marked_.clear();
}

[[gnu::always_inline]] inline void Guide::mark(Node node, int distance) {
    if (marks_[node].distance != far) return;
    const std::uint32_t prospects = prospects_.number_at(node);
    if (safe_[prospects] < 0) [[unlikely]]
        weigh_prospects(prospects);
    if (safe_[prospects] == 0) return;
    marks_[node].distance = static_cast<std::uint16_t>(distance);
    marked_.push_back(node);
}

std::optional<int> Guide::choose_aim(int look_further, const std::function<int(int, int)>& cost) {
    using Urgency = Goal::Urgency;

    const Node start = survey_.node_of(*state_);
    if (start == no_node) return {};
    clear_marks();
    mark(start, 0);

    std::optional<int> aim;
    std::pair best{Urgency::none, 0};
    std::vector<bool> weighed(survey_.targets.size());
    int horizon = far - 1;
    for (std::size_t next = 0; next < marked_.size() && marks_[marked_[next]].distance < horizon; ++next) {
        graph_.prefetch_links_from(marked_, next);
        const Node node = marked_[next];
        const int distance = marks_[node].distance, stage = graph_.stage(node);
        prospects_.for_each_touched(node, [&](int target) {
            if (weighed[target]) return;
            weighed[target] = true;
            const Urgency urgency = goal_.urgency(target, *state_, needed_);
            if (urgency == Urgency::none) return;
            if (urgency <= Urgency::needed) horizon = std::min(horizon, distance + look_further);
            // A negative cost promotes a target that only might help, so that it competes with the needed
            // ones.
            const int weight = cost(target, distance);
            const std::pair rank{weight < 0 ? std::min(urgency, Urgency::needed) : urgency, std::abs(weight)};
            if (!aim || *aim == way_out || rank < best) aim = target, best = rank;
        });
        if (!aim && stage != state_->room.stage) aim = way_out;
        for (const Link& link : graph_.links_from(node)) {
            if (link.premise == Premise::none || open(stage, link.premise)) mark(link.node, distance + 1);
        }
    }
    return aim;
}

void Guide::mark_safety() {
    const int stage = state_->room.stage;
    for (const Survey::Arrival& arrival : survey_.arrivals) {
        if (arrival.from == stage) mark(arrival.node, 0);
    }
    for (int target = survey_.first_target[stage]; target < survey_.first_target[stage + 1]; ++target) {
        if (!goal_.leads_out(target, *state_)) continue;
        for (const Node node : survey_.targets[target].nodes) mark(node, 0);
    }
    if (survey_.game.stages[stage].air) return;
    for (const Node node : graph_.nodes_in(stage)) {
        if (survey_.standing[node]) mark(node, 0);
    }
}

void Guide::aim_at(int aim, int margin) {
    clear_marks();
    if (aim == safety) {
        mark_safety();
    } else if (aim == way_out) {
        for (const Survey::Arrival& arrival : survey_.arrivals) {
            if (arrival.from == state_->room.stage && graph_.stage(arrival.node) != arrival.from)
                mark(arrival.node, 0);
        }
    } else {
        for (const Node node : survey_.targets[aim].nodes) mark(node, 0);
    }
    const Node start = survey_.node_of(*state_);
    for (std::size_t next = 0; next < marked_.size(); ++next) {
        graph_.prefetch_links_to(marked_, next);
        const int distance = marks_[marked_[next]].distance + 1;
        if (distance >= std::min(far, marks_[start].distance + margin)) break;
        for (const Link& link : graph_.links_to(marked_[next])) {
            if (marks_[link.node].distance != far) continue;
            if (link.premise == Premise::none || open(graph_.stage(link.node), link.premise))
                mark(link.node, distance);
        }
    }
}

std::optional<int> Guide::lost_in(const GameState& state) {
    const Node start = survey_.node_of(state);
    if (!careful_) return {};
    if (start == no_node) return TargetSet::winning;
    const TargetSet needed = goal_.needed(state);
    const int stage = state.room.stage;
    if (const auto lost = prospects_.at(start).lacks(needed);
        lost || state.room.changed == Bits<max_live_cells>{})
        return lost;

    TriggerSet unspent = goal_.under_way(stage, state);
    for (int i = 0; i < std::ssize(survey_.game.stages[stage].triggers); ++i) {
        if (state.room.triggers[i] == 0) unspent.set(i);
    }
    const std::vector<char> met = survey_.rooms[stage].premises_met(&state.room, unspent);

    TargetSet within_reach{survey_.targets.size()};
    within_reach.add(TargetSet::living);  // Whether he can is found out by playing on.
    std::optional<int> lost = within_reach.lacks(needed);
    seen_list_.assign(1, start);
    seen_[start] = true;
    for (std::size_t next = 0; next < seen_list_.size() && lost; ++next) {
        const Node node = seen_list_[next];
        bool gained = false;
        prospects_.for_each_touched(node, [&](int target) {
            within_reach.add(target);
            if (survey_.targets[target].wins) within_reach.add(TargetSet::winning);
            gained = true;
        });
        for (const Link& link : graph_.links_from(node)) {
            const bool leap = link.premise == Premise::leap;
            if (!leap && (met[static_cast<std::size_t>(link.premise)] == 0 || seen_[link.node])) continue;
            if (leap || graph_.stage(link.node) != stage) {
                // Its worn floors do not matter once he is out of the room, since it is set up afresh when he
                // returns.
                within_reach.add(prospects_.at(link.node));
                gained = true;
            } else {
                seen_[link.node] = true;
                seen_list_.push_back(link.node);
            }
        }
        if (gained) lost = within_reach.lacks(needed);
    }
    for (const Node node : seen_list_) seen_[node] = false;
    effort_ += seen_list_.size();
    return lost;
}

}  // namespace inkmine::check
