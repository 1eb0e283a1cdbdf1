#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Checkpoint> {
    static FixtureAbilities abilities(const Checkpoint& checkpoint, const Rules& rules, Size /*picture*/) {
        // It reaches as high as a jump, so that it is not missed by leaping over it.
        const Area reach{checkpoint.cell + Cell{0, -2}, 2, 4};
        return {.trigger = Trigger{.when = {PlayerTouches{reach}}, .then = {SetRespawn{checkpoint.cell}}},
                .repeats = rules.fixtures_repeat,
                .needs_reaching = rules.fixtures_repeat};
    }

    static const Sprite* picture(const Checkpoint& checkpoint, Scene& scene, bool /*fired*/) {
        const Sheet& sheet = scene.sheet(checkpoint.sprite);
        const bool raised = sheet.count() > 1 && scene.respawns_at(checkpoint.cell);
        return &sheet.frame(raised ? 1 + FrameRange{sheet.count() - 1}.frame_at(scene.ticks(), 2) : 0);
    }
};

}  // namespace inkmine
