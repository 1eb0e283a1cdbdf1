#include <inkmine/check/survey/moving_parts.hpp>
#include <inkmine/game/mechanics.hpp>

namespace inkmine::check {
namespace {

constexpr unsigned bit_of(Point by) {
    return 1U << (by.x / 2 + 1 + 3 * (by.y / 8 + 1));
}

/// Around everywhere that a guardian's top line might be.
Rect top_line_of(const StageGuardian& entry, const Game& game) {
    int width = 0;
    for_each_field<SpriteRef>(entry.guardian, [&](const SpriteRef& sprite) {
        width = std::max(width, game.sheets[sprite.index].frame(0).width());
    });
    // A shifted walker is drawn from the start of its cell.
    const Rect range = entry.abilities.range;
    return {range.x - 8, range.y, range.width + 8 + width, range.height};
}

}  // namespace

MovingParts::MovingParts(const Game& game, const Stage& stage)
    : rules_{game.rules}, size_{stage.size().width, 1024} {
    if (!stage.lifts.empty()) steps_at_any_height_.resize(size_.width / 2);
    if (!stage.lifts.empty()) steps_.resize(std::size_t{1} * (size_.width / 2) * (size_.height / 8));
    for (const StageLift& lift : stage.lifts) add_lift(lift, course_of(stage.guardians[lift.actor].guardian));
    for (const StageGuardian& entry : stage.guardians) {
        if (entry.abilities.can_be_stomped) tops_.push_back(top_line_of(entry, game));
    }
}

void MovingParts::add_lift(const StageLift& lift, const std::vector<Actor>& course) {
    for (std::size_t tick = 1; tick < course.size(); ++tick) {
        const Actor& before = course[tick - 1];
        const LiftStep step = LiftStep::between(before.at, course[tick].at);
        sinks_ = sinks_ || step.by.y > 0;
        const int end = std::min(before.at.x + lift.width + 16, size_.width);
        for (int x = std::max(0, before.at.x - 16) & ~1; x < end; x += 2) {
            if (!lift.in_line(before.at, x)) continue;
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
