#include <inkmine/check/route/goal.hpp>
#include <inkmine/check/warnings/dead_ends.hpp>
#include <inkmine/check/warnings/omissions.hpp>

#include <set>

namespace inkmine::check {
namespace {

/// Whether he can stand there for ever, rather than only on his way to a death.
bool can_stay(const Survey& survey, Node node) {
    if (!survey.standing[node] || survey.graph.pose(node).running()) return false;
    const auto links = survey.graph.links_from(node);
    const auto stay = std::ranges::find_if(
        links, [&](Link link) { return link.node == node && link.premise != Premise::leap; });
    if (stay == links.end()) return false;
    bool firm = stay->premise == Premise::none;
    survey.graph.pose(node).player().feet().for_each([&](Cell foot) {
        firm = firm || survey.rooms[survey.graph.stage(node)].might(foot, [](const StageTile& tile) {
            return !tile.traits.has(Trait::empty) && !tile.traits.has(Trait::crumbling);
        });
    });
    return firm;
}

/// Whether a trigger can change where he is able to go.
bool opens_ways(const StageTrigger& trigger) {
    const Effects& effects = trigger.effects;
    return !effects.sets.empty() || !effects.clears.empty() || !effects.cells.empty();
}

/// Whether such a trigger waits for the items of its own room or, with `everywhere`, for the world's.
bool items_open_ways(const Stage& stage, bool everywhere) {
    return std::ranges::any_of(stage.triggers, [&](const StageTrigger& trigger) {
        return opens_ways(trigger) && (everywhere ? trigger.needs.world_items : trigger.needs.room_items);
    });
}

/// Whether he cannot leave a room until he has all its items.
bool holds_him_for_items(const Stage& stage) {
    return stage.portal && stage.portal->portal.opens != Opening::always && stage.teleports.empty() &&
           std::ranges::count(stage.exits, Stage::none) == std::ssize(stage.exits);
}

class DeadEndFinder {
public:
    DeadEndFinder(const Survey& survey, const Prospects& prospects, const Limits& limits)
        : survey_{survey},
          game_{survey.game},
          prospects_{prospects},
          limits_{limits},
          found_(game_.stages.size()),
          resting_places_(&survey.memory) {}

    std::vector<std::optional<DeadEnd>> find() && {
        const Scope scope = survey_.scope;
        const int goal =
            scope.game_start ? TargetSet::winning : survey_.first_target[scope.room_start.value() + 1] - 1;
        if (!(scope.game_start ? survey_.winnable : survey_.targets[goal].possible)) return std::move(found_);
        for (Node node = 0; node < survey_.graph.size(); ++node) {
            if (node % 65'536 == 0) limits_.enforce();
            if (can_stay(survey_, node)) resting_places_.push_back(node);
        }
        find_certain(goal);
        std::set<Omission> tried;
        for (std::size_t trials = most_trials(); trials > 0; --trials) {
            // One dead end is enough for a room. Leaving its places out often leaves nothing more to try.
            std::erase_if(resting_places_,
                          [&](Node node) { return found_[survey_.graph.stage(node)].has_value(); });
            std::vector<Omission> batch;
            for (const Omission& omission : likely_omissions()) {
                if (batch.size() < OmissionTrial::most && tried.insert(omission).second)
                    batch.push_back(omission);
            }
            if (batch.empty()) break;
            find_after(batch);
        }
        return std::move(found_);
    }

private:
    /// Finds the places that are dead ends whatever he has done before.
    void find_certain(int goal) {
        // Where even the start has no way to the goal, a place has a way out if anything can be done from it.
        TargetSet wanted{survey_.targets.size()};
        wanted.add(goal);
        for (int target = 0; target < std::ssize(survey_.targets) && !prospects_.at(0).contains(goal);
             ++target) {
            if (!game_.last_item_wins || survey_.targets[target].kind == Target::Kind::item)
                wanted.add(target);
        }
        std::vector<bool> dead(prospects_.count());
        for (std::uint32_t number = 0; number < dead.size(); ++number)
            dead[number] = !prospects_.set(number).overlaps(wanted);
        for (const Node node : resting_places_) {
            std::optional<DeadEnd>& entry = found_[survey_.graph.stage(node)];
            if (!entry && dead[prospects_.number_at(node)]) entry = DeadEnd{node};
        }
    }

    /// Finds the places that are dead ends after one of some omissions.
    void find_after(std::span<const Omission> omissions) {
        const OmissionTrial trial{survey_, prospects_, omissions, limits_};
        for (const Node node : resting_places_) {
            std::optional<DeadEnd>& entry = found_[survey_.graph.stage(node)];
            if (entry) continue;
            if (const std::optional<int> number = trial.strands_at(node))
                entry = DeadEnd{node, omissions[*number]};
        }
    }

    /// The items that are out of reach from some resting place that he might come to without them.
    [[nodiscard]] std::vector<bool> items_left_behind() const {
        std::vector<bool> behind(survey_.targets.size()), weighed(prospects_.count());
        TargetSet always_in_reach = prospects_.at(0);
        std::pair last{-1, 0U};
        for (const Node node : resting_places_) {
            const std::pair here{survey_.graph.stage(node), prospects_.number_at(node)};
            if (std::exchange(last, here) == here) continue;
            const auto [stage, number] = here;
            if (!weighed[number]) always_in_reach.keep_only(prospects_.set(number));
            weighed[number] = true;
            for (int target = survey_.first_target[stage]; target < survey_.first_target[stage + 1]; ++target)
                behind[target] = behind[target] || !prospects_.set(number).contains(target);
        }
        for (int target = 0; target < std::ssize(survey_.targets); ++target) {
            if (!always_in_reach.contains(target) &&
                !holds_him_for_items(game_.stages[survey_.targets[target].stage]))
                behind[target] = true;
        }
        return behind;
    }

    /// What he might leave undone and then regret, with the likeliest first.
    [[nodiscard]] std::vector<Omission> likely_omissions() const {
        const auto in_any_room = [&](auto&& test) {
            return std::ranges::any_of(game_.stages, [&](const Stage& stage) { return test(stage, true); });
        };
        const bool all_wanted = game_.last_item_wins || in_any_room(waits_for_items),
                   all_open_ways = in_any_room(items_open_ways);
        const std::vector<bool> behind = items_left_behind();
        std::vector<int> switches, wanted_items;
        std::vector<Omission> omissions, less_likely;
        for (int index = 0; index < std::ssize(survey_.targets); ++index) {
            const Target& target = survey_.targets[index];
            const Stage& stage = game_.stages[target.stage];
            if (!target.possible || target.by_itself) continue;
            if (target.kind == Target::Kind::trigger) {
                const StageTrigger& trigger = stage.triggers[target.index];
                if (!opens_ways(trigger) || trigger.opens_on_approach || trigger.needs.places.empty())
                    continue;
                switches.push_back(index);
                omissions.push_back({index});
            } else if (target.kind == Target::Kind::item && (all_wanted || waits_for_items(stage, false))) {
                wanted_items.push_back(index);
                if (behind[index]) {
                    omissions.push_back({index});
                } else if (all_open_ways || items_open_ways(stage, false)) {
                    less_likely.push_back({index});
                }
            }
        }
        omissions.insert(omissions.end(), less_likely.begin(), less_likely.end());
        // Being shut in for want of a key may matter only because an item is still outside. Such pairs fill
        // the places that are spare in the last trial.
        for (const int item : wanted_items) {
            for (std::size_t i = 0; i < switches.size() && omissions.size() % OmissionTrial::most != 0; ++i)
                omissions.push_back({switches[i], item});
        }
        return omissions;
    }

    /// Each trial goes over the whole survey, and needs memory for each node.
    [[nodiscard]] std::size_t most_trials() const {
        constexpr std::size_t most_nodes_in_all = 16'000'000;
        const std::size_t nodes = survey_.graph.size();
        if (survey_.memory.left() < nodes * OmissionTrial::bytes_for_a_node) return 0;
        return std::max<std::size_t>(1, most_nodes_in_all / nodes);
    }

    const Survey& survey_;
    const Game& game_;
    const Prospects& prospects_;
    const Limits& limits_;
    std::vector<std::optional<DeadEnd>> found_;
    std::pmr::vector<Node> resting_places_;
};

}  // namespace

std::vector<std::optional<DeadEnd>> find_dead_ends(const Survey& survey, const Prospects& prospects,
                                                   const Limits& limits) {
    return DeadEndFinder{survey, prospects, limits}.find();
}

}  // namespace inkmine::check
