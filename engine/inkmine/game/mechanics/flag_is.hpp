#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<FlagIs> {
    static Needs needs(const FlagIs& condition) {
        return condition.on ? Needs{.flags_on = {condition.flag}} : Needs{.flags_off = {condition.flag}};
    }

    static bool holds(const FlagIs& condition, Scene& scene) {
        return scene.flag(condition.flag) == condition.on;
    }
};

}  // namespace inkmine
