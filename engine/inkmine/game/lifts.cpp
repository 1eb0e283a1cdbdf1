#include <inkmine/game/lifts.hpp>
#include <inkmine/game/riding.hpp>

namespace inkmine {
namespace {

/// Judges a fall by where a lift was when it began, so that the lift's sinking cannot make it fatal.
void judge_fall(Actor& lift, int row_top, const Player& player) {
    if (!player.airborne() || (player.motion == Motion::jump && player.counter == 0)) {
        lift.row_at_take_off = static_cast<std::int16_t>(row_top);
        lift.breaks_fall = false;
    }
    if (player.airborne() && !player.doomed() && player.at.y + Player::height >= lift.row_at_take_off)
        lift.breaks_fall = true;
}

}  // namespace

[[gnu::noinline]] void move_lifts(Scene& scene, bool carrying) {
    const Rules& rules = scene.rules();
    Player& player = scene.player();
    std::optional<int> drift;
    for (const StageLift& lift : scene.stage().lifts) {
        Actor& actor = scene.state().room.actors[lift.actor];
        const Point from = actor.at;
        move_actor(scene, actor);
        const LiftStep step = LiftStep::between(from, actor.at);
        const bool in_line = lift.in_line(from, player.at.x);
        if (rules.fair_landings) {
            judge_fall(actor, step.top, player);
            if (jumps_straight_up(player) && lift.bears(from, player.at) && player.lift == 0)
                player.lift = static_cast<std::uint8_t>(lift.actor + 1);
            if (in_line && player.lift == lift.actor + 1) drift = step.by.x;
        }
        if (!carrying || !in_line || !step.takes(player, rules)) continue;
        ride(player, step, scene.terrain(), rules);
        carrying = false;
    }
    if (carrying && drift) carry_across(player, *drift, scene.terrain());
}

}  // namespace inkmine
