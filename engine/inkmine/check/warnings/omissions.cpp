#include <inkmine/check/warnings/omissions.hpp>

namespace inkmine::check {

OmissionTrial::OmissionTrial(const Survey& survey, const Prospects& prospects,
                             std::span<const Omission> omissions, const Limits& limits)
    : survey_{survey},
      graph_{survey.graph},
      prospects_{prospects},
      limits_{limits},
      all_{~Mask{0} >> (most - omissions.size())},
      missed_(survey.targets.size(), &survey.memory),
      achieved_(survey.targets.size(), &survey.memory),
      flags_(max_flags, &survey.memory),
      room_items_(survey.rooms.size(), &survey.memory),
      premises_(survey.rooms.size(), &survey.memory),
      reached_(graph_.size(), &survey.memory),
      has_way_out_(graph_.size(), &survey.memory),
      is_waiting_(graph_.size(), false, &survey.memory),
      waiting_(survey.rooms.size(), &survey.memory),
      waiting_stages_(&survey.memory) {
    for (std::size_t bit = 0; bit < omissions.size(); ++bit) {
        for (const int target : omissions[bit]) missed_[target] |= Mask{1} << bit;
    }
    spread_from_start();
    spread_from_ways_out();
}

std::optional<int> OmissionTrial::strands_at(Node node) const {
    // An omission that strands him at the very start says nothing about any one place.
    const Mask stranded = reached_[node] & ~has_way_out_[node] & has_way_out_[0];
    return stranded != 0 ? std::optional{std::countr_zero(stranded)} : std::nullopt;
}

inline OmissionTrial::Mask OmissionTrial::passable(Node from, Link link) const {
    if (link.premise == Premise::none) return all_;
    const int stage = graph_.stage(from);
    if (link.premise == Premise::leap && graph_.stage(link.node) != stage)
        return achieved_[survey_.first_target[stage + 1] - 1];  // Only a portal leaps to another room.
    return premises_[stage][static_cast<std::size_t>(link.premise)];
}

inline OmissionTrial::Mask OmissionTrial::missed_at(Node node) const {
    Mask missed = 0;
    prospects_.for_each_touched(node, [&](int target) { missed |= missed_[target]; });
    return missed;
}

[[gnu::always_inline]] inline void OmissionTrial::wait(Node node) {
    if (is_waiting_[node]) return;
    is_waiting_[node] = true;
    std::pmr::vector<Node>& list = waiting_[graph_.stage(node)];
    if (list.empty()) waiting_stages_.push_back(graph_.stage(node));
    list.push_back(node);
}

void OmissionTrial::drain(Direction direction, auto&& visit, auto&& after) {
    // A room at a time, so that the bits which part around a missed target are together again at its exits.
    std::pmr::vector<Node> wave(&survey_.memory);
    for (std::size_t next = 0; next < waiting_stages_.size(); ++next) {
        const int stage = waiting_stages_[next];
        if (waiting_[stage].empty()) continue;
        while (!waiting_[stage].empty()) {
            limits_.enforce();
            wave.clear();
            wave.swap(waiting_[stage]);
            for (std::size_t i = 0; i < wave.size(); ++i) {
                direction == Direction::forwards ? graph_.prefetch_links_from(wave, i)
                                                 : graph_.prefetch_links_to(wave, i);
                is_waiting_[wave[i]] = false;
                visit(wave[i]);
            }
        }
        waiting_[stage].shrink_to_fit();
        after(stage);
    }
    waiting_stages_.clear();
}

void OmissionTrial::spread_from_start() {
    const int stages = static_cast<int>(survey_.rooms.size());
    for (int stage = 0; stage < stages; ++stage) open_premises(stage);
    reached_[0] = all_ & ~missed_at(0);
    wait(0);
    const auto spread = [&](Node node) {
        for (const Link link : graph_.links_from(node)) {
            Mask fresh = reached_[node] & ~reached_[link.node];
            if (fresh != 0) fresh &= passable(node, link) & ~missed_at(link.node);
            if (fresh == 0) continue;
            reached_[link.node] |= fresh;
            wait(link.node);
        }
    };
    do {
        drain(Direction::forwards, spread, [&](int stage) { achieve_targets(stage); });
        // Flags and items have their effects in other rooms too.
        gained_ = false;
        world_items_ = all_;
        for (int stage = 0; stage < stages; ++stage) {
            if (!survey_.game.stages[stage].items.empty()) world_items_ &= room_items_[stage];
        }
        for (int stage = 0; stage < stages; ++stage) achieve_targets(stage);
    } while (gained_);
}

void OmissionTrial::spread_from_ways_out() {
    for (int index = 0; index < std::ssize(survey_.targets); ++index) {
        const Target& target = survey_.targets[index];
        Mask way_out = missed_[index];
        if (target.wins || (target.kind == Target::Kind::portal && !survey_.scope.game_start))
            way_out |= achieved_[index];
        if (target.kind == Target::Kind::item && survey_.game.last_item_wins) way_out |= world_items_;
        if (way_out == 0) continue;
        for (const Node node : target.nodes) {
            has_way_out_[node] |= way_out;
            wait(node);
        }
    }
    const auto spread = [&](Node node) {
        for (const auto [from, premise] : graph_.links_to(node)) {
            Mask fresh = has_way_out_[node] & reached_[from] & ~has_way_out_[from];
            if (fresh != 0) fresh &= passable(from, {node, premise});
            if (fresh == 0) continue;
            has_way_out_[from] |= fresh;
            wait(from);
        }
    };
    drain(Direction::backwards, spread, [](int /*stage*/) {});
}

OmissionTrial::Mask OmissionTrial::conditions_met(const Target& target) const {
    const Stage& stage = survey_.game.stages[target.stage];
    if (target.kind == Target::Kind::item) return all_;
    if (target.kind == Target::Kind::portal) {
        const Opening opens = stage.portal->portal.opens;
        if (opens == Opening::always) return all_;
        return opens == Opening::all_items ? world_items_ : room_items_[target.stage];
    }
    Mask met = all_;
    const Needs& needs = stage.triggers[target.index].needs;
    for (const FlagRef& flag : needs.flags_on) met &= flags_[flag.index];
    if (needs.room_items) met &= room_items_[target.stage];
    if (needs.world_items) met &= world_items_;
    return met;
}

void OmissionTrial::achieve_targets(int stage) {
    limits_.enforce();
    bool opened = false;
    room_items_[stage] = all_;
    // The items come first, so `room_items_` is complete before anything that waits for them is asked.
    for (int index = survey_.first_target[stage]; index < survey_.first_target[stage + 1]; ++index) {
        const Target& target = survey_.targets[index];
        const Mask allowed = target.possible ? conditions_met(target) & ~missed_[index] : 0;
        const Mask before = achieved_[index];
        Mask& achieved = achieved_[index];
        if (target.by_itself) achieved = allowed;
        for (std::size_t i = 0; i < target.nodes.size() && achieved != allowed; ++i)
            achieved |= reached_[target.nodes[i]] & allowed;
        if (target.kind == Target::Kind::item) room_items_[stage] &= achieved;
        if (achieved == before) continue;
        gained_ = true;
        opened = opened || target.kind != Target::Kind::item;
        if (target.kind != Target::Kind::trigger) continue;
        for (const FlagRef& flag : survey_.game.stages[stage].triggers[target.index].effects.sets)
            flags_[flag.index] |= achieved;
    }
    if (!opened) return;
    open_premises(stage);
    const auto has_premise = [](Link link) { return link.premise != Premise::none; };
    for (const Node node : graph_.nodes_in(stage)) {
        if (reached_[node] != 0 && std::ranges::any_of(graph_.links_from(node), has_premise)) wait(node);
    }
}

void OmissionTrial::open_premises(int stage) {
    if (!survey_.reaches(stage)) return;
    // Most omissions let the same triggers fire, so the premises are worked out once for each such set.
    std::array<TriggerSet, most> firing{};
    Mask leaps = 0;
    for (int index = survey_.first_target[stage]; index < survey_.first_target[stage + 1]; ++index) {
        const Target& target = survey_.targets[index];
        if (target.kind != Target::Kind::item) leaps |= achieved_[index];
        for (std::size_t bit = 0; bit < most && target.kind == Target::Kind::trigger; ++bit)
            firing[bit].set(target.index, (achieved_[index] >> bit & 1) != 0);
    }
    std::map<TriggerSet, Mask> groups;
    for (std::size_t bit = 0; bit < most; ++bit) groups[firing[bit]] |= Mask{1} << bit;
    for (const auto& [triggers, mask] : groups) {
        const std::vector<char> met = survey_.rooms[stage].premises_met(nullptr, triggers);
        premises_[stage].resize(met.size());
        for (std::size_t i = 0; i < met.size(); ++i) premises_[stage][i] |= met[i] != 0 ? mask : 0;
    }
    premises_[stage][static_cast<std::size_t>(Premise::leap)] = leaps;
}

}  // namespace inkmine::check
