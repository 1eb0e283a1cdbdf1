#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<ToggleFlag> {
    static Effects effects(const ToggleFlag& action) {
        return {.sets = {action.flag}, .clears = {action.flag}};
    }

    static bool run(const ToggleFlag& action, Scene& scene) {
        scene.set_flag(action.flag, !scene.flag(action.flag));
        return true;
    }
};

}  // namespace inkmine
