#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<SetRespawn> {
    static Effects effects(const SetRespawn& action) { return {.respawns = {action.cell}}; }

    static bool run(const SetRespawn& action, Scene& scene) {
        scene.set_respawn(action.cell);
        return true;
    }
};

}  // namespace inkmine
