#include <inkmine/check/route/goal.hpp>

#include <utility>

namespace inkmine::check {
namespace {

/// Whether a trigger does anything for a player who loses no life.
bool could_help(const StageTrigger& trigger) {
    const Effects& effects = trigger.effects;
    return !trigger.opens_on_approach &&
           (effects.changes_room() || effects.changes_game() ||
            std::ranges::any_of(effects.gifts, [](Gift gift) { return gift != Gift::life; }));
}

bool only_gives_health(const Effects& effects) {
    return !effects.changes_room() && !effects.changes_game() &&
           std::ranges::all_of(effects.gifts, [](Gift gift) { return gift == Gift::health; });
}

}  // namespace

bool waits_for_items(const Stage& stage, bool everywhere) {
    if (stage.portal && stage.portal->portal.opens == (everywhere ? Opening::all_items : Opening::room_items))
        return true;
    return stage.any_trigger([&](const StageTrigger& trigger) {
        return everywhere ? trigger.needs.world_items : trigger.needs.room_items;
    });
}

Goal::Goal(const Survey& survey, std::optional<int> stage)
    : survey_{survey}, game_{survey.game}, stage_{stage} {
    if (stage) {
        const std::optional<StagePortal>& portal = game_.stages[*stage].portal;
        all_items_matter_ = portal && portal->portal.opens == Opening::all_items;
    } else {
        all_items_matter_ = game_.last_item_wins || std::ranges::any_of(game_.stages, [](const Stage& any) {
                                return waits_for_items(any, true);
                            });
    }
}

bool Goal::achieved(int stage, TickEvent event, const GameState& after) const {
    if (!stage_) return is_win(event);
    if (game_.stages[*stage_].portal)
        return stage == *stage_ && (event == TickEvent::portal || event == TickEvent::last_portal);
    return after.room.stage == *stage_ && after.room.items_left == 0;
}

TargetSet Goal::needed(const GameState& state) const {
    TargetSet set{survey_.targets.size()};
    const auto add_items = [&](int first_stage, int end_stage) {
        for (int target = survey_.first_target[first_stage]; target < survey_.first_target[end_stage];
             ++target) {
            const Target& item = survey_.targets[target];
            if (item.kind == Target::Kind::item && item.possible && !done(target, state)) set.add(target);
        }
    };
    const int here = stage_.value_or(state.room.stage);
    const bool has_portal = game_.stages[here].portal.has_value();
    if (all_items_matter_) {
        add_items(0, static_cast<int>(game_.stages.size()));
    } else if (waits_for_items(game_.stages[here], false) || (stage_ && !has_portal)) {
        add_items(here, here + 1);
    }
    if (stage_ && has_portal) set.add(survey_.first_target[here + 1] - 1);
    if (!stage_ && !game_.last_item_wins) set.add(TargetSet::winning);
    // If the room has all the items that are left and the last one wins, nothing need come after it.
    if (must_live_on() && !(game_.last_item_wins && state.items_left > 0 &&
                            items_left_in(game_.stages[here], state) == state.items_left))
        set.add(TargetSet::living);
    return set;
}

Goal::Urgency Goal::urgency(int index, const GameState& state, const TargetSet& needed) const {
    const Target& target = survey_.targets[index];
    const Stage& stage = game_.stages[target.stage];
    if (done(index, state)) return Urgency::none;
    if (target.kind == Target::Kind::item)
        return needed.contains(index) ? Urgency::needed : Urgency::might_help;

    if (target.kind == Target::Kind::portal) {
        if (!stage.portal->portal.is_open(items_left_in(stage, state), state.items_left))
            return Urgency::none;
        if (stage_ == target.stage) return Urgency::finishes;
    } else {
        const StageTrigger& trigger = stage.triggers[target.index];
        // One that needs no place fires by itself, so it is worth a visit only if its effect lasts.
        if (!could_help(trigger) || !ready(trigger.needs, target.stage, state) ||
            (trigger.needs.places.empty() && !trigger.effects.changes_game()))
            return Urgency::none;
        if (state.health == game_.health && only_gives_health(trigger.effects)) return Urgency::none;
    }
    if (target.wins) return stage_ ? Urgency::none : Urgency::finishes;
    return Urgency::might_help;
}

std::vector<int> Goal::traps(const Prospects& prospects, const GameState& state, const Limits& limits) const {
    TargetSet wanted = needed(state);
    std::vector<int> left;
    for (int target = 0; target < std::ssize(survey_.targets); ++target) {
        if (wanted.contains(target) && survey_.targets[target].kind == Target::Kind::item)
            left.push_back(target);
    }
    // An item that can be taken with all the rest still in reach is out of the way.
    const auto take = [&](int target) {
        limits.enforce();
        std::uint32_t tried = 0;
        const bool safe =
            survey_.targets[target].by_itself ||
            std::ranges::any_of(survey_.targets[target].nodes, [&](Node node) {
                return std::exchange(tried, prospects.number_at(node)) != prospects.number_at(node) &&
                       !prospects.at(node).lacks(wanted);
            });
        if (safe) wanted.remove(target);
        return safe;
    };
    while (std::erase_if(left, take) > 0) {
    }
    return left;
}

bool Goal::leads_out(int index, const GameState& state) const {
    const Target& target = survey_.targets[index];
    const Stage& stage = game_.stages[target.stage];
    if (target.kind == Target::Kind::portal)
        return stage.portal->portal.is_open(items_left_in(stage, state), state.items_left);
    return target.wins && ready(stage.triggers[target.index].needs, target.stage, state);
}

bool Goal::done(int index, const GameState& state) const {
    const Target& target = survey_.targets[index];
    const Stage& stage = game_.stages[target.stage];
    if (target.kind == Target::Kind::item) return state.collected.test(stage.first_item + target.index);
    return target.kind == Target::Kind::trigger && state.room.stage == target.stage &&
           state.room.triggers[target.index] > 0;
}

TriggerSet Goal::under_way(int index, const GameState& state) const {
    const Stage& stage = game_.stages[index];
    TriggerSet set;
    for (int i = 0; i < std::ssize(stage.triggers); ++i) {
        const StageTrigger& trigger = stage.triggers[i];
        const std::size_t progress = state.room.stage == index ? state.room.triggers[i] : 0;
        const bool automatic =
            (trigger.needs.places.empty() || trigger.opens_on_approach) && ready(trigger.needs, index, state);
        set.set(i, progress == 0 ? automatic : progress <= trigger.actions.size());
    }
    return set;
}

bool Goal::ready(const Needs& needs, int stage, const GameState& state) const {
    const auto is_set = [&](const FlagRef& flag) { return state.flags.test(flag.index); };
    return std::ranges::all_of(needs.flags_on, is_set) && std::ranges::none_of(needs.flags_off, is_set) &&
           (!needs.running || state.running) && (!needs.world_items || state.items_left == 0) &&
           (!needs.room_items || items_left_in(game_.stages[stage], state) == 0);
}

}  // namespace inkmine::check
