#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Running> {
    static Needs needs(const Running& /*condition*/) { return {.running = true}; }

    static bool holds(const Running& /*condition*/, Scene& scene) { return scene.running(); }
};

}  // namespace inkmine
