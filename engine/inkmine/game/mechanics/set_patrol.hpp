#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>
#include <inkmine/game/mechanics/patroller.hpp>

namespace inkmine {

template <>
struct Behaviour<SetPatrol> {
    static Effects effects(const SetPatrol& action) {
        return {.paths = {{action.guardian, action.left, action.right}}};
    }

    static bool run(const SetPatrol& action, Scene& scene) {
        if (Actor* actor = scene.actor(action.guardian)) {
            auto& patrol = actor->state<Behaviour<Patroller>::State>();
            patrol.left = action.left.value_or(patrol.left);
            patrol.right = action.right.value_or(patrol.right);
        }
        return true;
    }
};

}  // namespace inkmine
