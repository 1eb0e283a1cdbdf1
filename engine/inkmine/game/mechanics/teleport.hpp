#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Teleport> {
    /// Declaring where it leads is what makes it take the player: see game/arrival.hpp.
    static FixtureAbilities abilities(const Teleport& teleport, const Rules& /*rules*/, Size /*picture*/) {
        return {.teleport = TeleportExit{teleport.to, teleport.room}};
    }

    static const Sprite* picture(const Teleport& teleport, Scene& scene, bool /*fired*/) {
        return &scene.animated(teleport.sprite);
    }
};

}  // namespace inkmine
