#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Win> {
    static Effects effects(const Win& /*action*/) { return {.wins = true}; }

    static bool run(const Win& /*action*/, Scene& scene) {
        scene.win();
        return true;
    }
};

}  // namespace inkmine
