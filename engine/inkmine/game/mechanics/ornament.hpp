#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Ornament> : StillGuardianDefaults {
    static constexpr Turn turn = Turn::early;

    static GuardianAbilities abilities(const Ornament& ornament) {
        return {.range = box_around({ornament.at}), .follows_clock = true};
    }

    static Actor start(const Ornament& ornament) { return {ornament.at}; }

    static void draw(const Ornament& ornament, Actor& actor, Scene& scene) {
        const Sheet& sheet =
            scene.sheet(ornament.when_won && scene.won() ? *ornament.when_won : ornament.sprite);
        scene.draw_harmless(sheet.frame_at(scene.clock(), ornament.ticks_per_frame), actor.at,
                            ornament.colours, Mode::merge);
    }
};

}  // namespace inkmine
