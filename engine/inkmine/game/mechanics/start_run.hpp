#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<StartRun> {
    static Effects effects(const StartRun& /*action*/) { return {.starts_run = true}; }

    static bool run(const StartRun& /*action*/, Scene& scene) {
        scene.start_running();
        return true;
    }
};

}  // namespace inkmine
