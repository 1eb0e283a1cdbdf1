#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<DoorKey> {
    static FixtureAbilities abilities(const DoorKey& key, const Rules& rules, Size picture) {
        return {.trigger = Trigger{.when = {PlayerTouches{pick_up_area(key.cell, rules, picture)},
                                            FlagIs{key.flag, false}},
                                   .then = {SetFlag{key.flag}}},
                .repeats = rules.fixtures_repeat,
                .carried_while = key.flag};
    }

    static const Sprite* picture(const DoorKey& key, Scene& scene, bool /*fired*/) {
        return scene.flag(key.flag) ? nullptr : &scene.animated(key.sprite);
    }
};

}  // namespace inkmine
