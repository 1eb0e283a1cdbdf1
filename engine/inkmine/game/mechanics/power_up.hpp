#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<PowerUp> {
    static FixtureAbilities abilities(const PowerUp& power_up, const Rules& rules, Size picture) {
        return {.trigger = Trigger{.when = {PlayerTouches{pick_up_area(power_up.cell, rules, picture)}},
                                   .then = {Give{power_up.gives}}},
                .once_a_game = power_up.gives == Gift::life};
    }

    static const Sprite* picture(const PowerUp& power_up, Scene& scene, bool fired) {
        return fired ? nullptr : &scene.animated(power_up.sprite);
    }
};

}  // namespace inkmine
