#pragma once
#include <inkmine/check/survey/prospects.hpp>
#include <inkmine/game/step.hpp>

namespace inkmine::check {

/// Whether anything in a room waits for its own items or, with `everywhere`, for the world's.
[[nodiscard]] bool waits_for_items(const Stage& stage, bool everywhere);

/// What a route is to achieve, and so what matters in each state on the way.
class Goal {
public:
    /// With a stage, to take its portal or, if it has none, to collect its items. Otherwise to win.
    Goal(const Survey& survey, std::optional<int> stage);

    /// Whether a tick played in `stage` has achieved it.
    [[nodiscard]] bool achieved(int stage, TickEvent event, const GameState& after) const;
    /// Whether the route must go on, after `achieved`, to a place where he can stay alive (see
    /// living_on.hpp). It must when the goal is only to collect a room's items.
    [[nodiscard]] bool must_live_on() const { return stage_ && !game_.stages[*stage_].portal; }

    /// The targets that must stay within reach.
    [[nodiscard]] TargetSet needed(const GameState& state) const;

    /// How pressing a target is. A route goes for the most pressing kind that it can reach.
    enum class Urgency { finishes, needed, might_help, none };
    [[nodiscard]] Urgency urgency(int target, const GameState& state, const TargetSet& needed) const;

    /// The needed items that, in whatever order they are collected, leave something else that is needed out
    /// of reach. If there are any, no route from the state can go without a death.
    [[nodiscard]] std::vector<int> traps(const Prospects& prospects, const GameState& state,
                                         const Limits& limits) const;

    /// Whether touching a target now would take him out of its room, by a portal or by winning.
    [[nodiscard]] bool leads_out(int target, const GameState& state) const;

    /// Whether an item is collected, or a trigger has fired. A portal is never done.
    [[nodiscard]] bool done(int target, const GameState& state) const;

    /// The triggers that will change a stage with no more help from the player.
    [[nodiscard]] TriggerSet under_way(int stage, const GameState& state) const;

private:
    /// Whether a trigger's conditions hold, apart from those on the player's place.
    [[nodiscard]] bool ready(const Needs& needs, int stage, const GameState& state) const;

    const Survey& survey_;
    const Game& game_;
    std::optional<int> stage_;
    bool all_items_matter_ = false;
};

}  // namespace inkmine::check
