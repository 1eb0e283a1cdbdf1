#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Give> {
    static Effects effects(const Give& action) { return {.gifts = {action.gives}}; }

    static bool run(const Give& action, Scene& scene) {
        scene.give(action.gives);
        return true;
    }
};

}  // namespace inkmine
