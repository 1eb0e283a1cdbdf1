#include <inkmine/check/survey/moving_parts.hpp>

namespace inkmine::check {
namespace {

constexpr unsigned bit_of(Point by) {
    return 1U << (by.x / 2 + 1 + 3 * (by.y / 8 + 1));
}

/// Around everywhere that a guardian's top line might be.
Rect top_line_of(const auto& guardian, const Game& game, const Stage& stage) {
    Point low = guardian.at, high = guardian.at;
    const auto take_in = [&](Point at) {
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    };
    if constexpr (requires { guardian.left; }) {
        for (const int x : {guardian.left, guardian.right}) take_in({x, low.y});
        for_each_field<SetPatrol>(stage.triggers, [&](const SetPatrol& action) {
            if (action.guardian.name != guardian.name) return;
            for (const auto x : {action.left, action.right}) take_in({x.value_or(low.x), low.y});
        });
    }
    if constexpr (requires { guardian.top; }) {
        for (const int y : {guardian.top, guardian.bottom}) take_in({low.x, y});
    }
    // It may overshoot an end by a step, and a shifted walker is drawn from the start of its cell.
    if constexpr (requires { guardian.speed; })
        low.y -= std::abs(guardian.speed), high.y += std::abs(guardian.speed);
    const int width = game.sheets[guardian.sprite.index].frame(0).width();
    return {low.x - 10, low.y, high.x - low.x + width + 14, high.y - low.y + 1};
}

}  // namespace

MovingParts::MovingParts(const Game& game, const Stage& stage)
    : rules_{game.rules}, size_{stage.size().width, 1024} {
    if (!stage.lifts.empty()) steps_at_any_height_.resize(size_.width / 2);
    if (!stage.lifts.empty()) steps_.resize(std::size_t{1} * (size_.width / 2) * (size_.height / 8));
    for (const int lift : stage.lifts) add_lift(std::get<Lift>(stage.guardians[lift]));
    for (const Guardian& any : stage.guardians) {
        std::visit(
            [&](const auto& guardian) {
                if constexpr (requires { guardian.stomp; }) {
                    if (guardian.stomp) tops_.push_back(top_line_of(guardian, game, stage));
                }
            },
            any);
    }
}

void MovingParts::add_lift(const Lift& lift) {
    // Wherever it starts, it has settled into its round by the third turn.
    Actor actor = lift.start();
    for (int turns = 0; turns < 5;) {
        const Actor before = actor;
        lift.move(actor, *this);
        if (actor.speed != before.speed) ++turns;
        const LiftStep step = LiftStep::between(before.at, actor.at);
        sinks_ = sinks_ || step.by.y > 0;
        const int end = std::min(before.at.x + 8 * lift.width + 16, size_.width);
        for (int x = std::max(0, before.at.x - 16) & ~1; x < end; x += 2) {
            if (!lift.bears(before.at, {x, step.top - 16})) continue;
            const auto bit = static_cast<std::uint16_t>(bit_of(step.by));
            steps_at_any_height_[x / 2] |= bit;
            if (step.top >= 0 && step.top < size_.height)
                steps_[step.top / 8 * (size_.width / 2) + x / 2] |= bit;
        }
    }
}

bool MovingParts::might_move_across(int x, int pixels) const {
    return (steps_at_any_height_[x / 2] &
            (bit_of({pixels, -8}) | bit_of({pixels, 0}) | bit_of({pixels, 8}))) != 0;
}

void MovingParts::list_rides(const Player& player, std::vector<LiftStep>& rides) const {
    rides.clear();
    const int row = (player.at.y + 16) & ~7;
    for (const int top : {row, row + 8}) {
        const unsigned steps = steps_at(player.at.x, top);
        for (int way = 0; way < 9 && steps != 0; ++way) {
            const LiftStep step{top, {2 * (way % 3 - 1), 8 * (way / 3 - 1)}};
            if ((steps & bit_of(step.by)) != 0 && step.by != Point{} && step.takes(player, rules_))
                rides.push_back(step);
        }
    }
}

bool MovingParts::might_bounce(const Player& player) const {
    return std::ranges::any_of(tops_, [&](Rect tops) {
        // He may have been above it a tick ago, when his feet were at most 4 pixels higher.
        if (rules_.fair_landings && player.airborne() && player.reaches_down_to(tops) &&
            player.at.y + 16 - 4 < tops.bottom() && (player.descending() || tops.height > 1))
            return true;
        return player.lands_on(
            {tops.x, std::clamp(player.at.y + 15, tops.y, tops.bottom() - 1), tops.width, 1});
    });
}

}  // namespace inkmine::check
