#include <inkmine/check/route/goal.hpp>

#include <utility>

namespace inkmine::check {
namespace {

/// What a condition would see if the player were in another room.
struct Outlook {
    const Stage& stage;
    const GameState& state;

    [[nodiscard]] const Player& player() const { return state.player; }
    [[nodiscard]] int room_items_left() const { return items_left_in(stage, state); }
    [[nodiscard]] int world_items_left() const { return state.items_left; }
    [[nodiscard]] bool running() const { return state.running; }
    [[nodiscard]] bool flag(const FlagRef& flag) const { return state.flags.test(flag.index); }
};

/// Whether a trigger does anything for a player who loses no life.
bool could_help(const Trigger& trigger) {
    return !opens_on_approach(trigger) && std::ranges::any_of(trigger.then, [](const Action& action) {
        const auto* gift = std::get_if<Give>(&action);
        return gift != nullptr ? gift->gives != Gift::life : !std::holds_alternative<SetRespawn>(action);
    });
}

}  // namespace

bool about_place(const Condition& condition) {
    return holds_for(condition, {}).has_value();
}

bool opens_on_approach(const Trigger& trigger) {
    const auto* door = trigger.then.size() == 1 ? std::get_if<OpenDoor>(trigger.then.data()) : nullptr;
    return door != nullptr && std::ranges::all_of(trigger.when, [&](const Condition& condition) {
               const auto* touches = std::get_if<PlayerTouches>(&condition);
               return touches != nullptr ? touches->area.contains(door->cell + Cell{-1, 0}) &&
                                               touches->area.contains(door->cell + Cell{1, 1})
                                         : !about_place(condition);
           });
}

bool waits_for_items(const Stage& stage, bool everywhere) {
    bool waits =
        stage.portal && stage.portal->portal.opens == (everywhere ? Opening::all_items : Opening::room_items);
    for_each_field<ItemsGone>(stage.triggers, [&](const ItemsGone& condition) {
        waits = waits || condition.everywhere == everywhere;
    });
    return waits;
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
        const Trigger& trigger = stage.triggers[target.index];
        const bool lasting = has_action<SetFlag>(trigger) || has_action<StartRun>(trigger) || target.wins;
        if (!could_help(trigger) || !ready(trigger, target.stage, state) ||
            !(lasting || std::ranges::any_of(trigger.when, about_place)))
            return Urgency::none;
        // Health is of use only once some is lost.
        if (state.health == game_.health &&
            std::ranges::equal(trigger.then, std::array{Action{Give{Gift::health}}}))
            return Urgency::none;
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
    return target.wins && ready(stage.triggers[target.index], target.stage, state);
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
    TriggerSet set = 0;
    for (std::size_t i = 0; i < stage.triggers.size(); ++i) {
        const Trigger& trigger = stage.triggers[i];
        const std::size_t progress = state.room.stage == index ? state.room.triggers[i] : 0;
        const bool automatic =
            (std::ranges::none_of(trigger.when, about_place) || opens_on_approach(trigger)) &&
            ready(trigger, index, state);
        if (progress == 0 ? automatic : progress <= trigger.then.size()) set |= TriggerSet{1} << i;
    }
    return set;
}

bool Goal::ready(const Trigger& trigger, int stage, const GameState& state) const {
    const Outlook outlook{game_.stages[stage], state};
    return std::ranges::all_of(trigger.when, [&](const Condition& any) {
        return about_place(any) ||
               std::visit([&](const auto& condition) { return condition.holds(outlook); }, any);
    });
}

}  // namespace inkmine::check
