#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<SetFlag> {
    static Effects effects(const SetFlag& action) {
        return action.on ? Effects{.sets = {action.flag}} : Effects{.clears = {action.flag}};
    }

    static bool run(const SetFlag& action, Scene& scene) {
        scene.set_flag(action.flag, action.on);
        return true;
    }
};

}  // namespace inkmine
