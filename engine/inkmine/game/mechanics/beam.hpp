#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Beam> : StillGuardianDefaults {
    static constexpr Turn turn = Turn::late;
    static constexpr int air_for_a_cell = 4;

    enum class Meets { nothing, stop, player, mirror };

    static GuardianAbilities abilities(const Beam& beam) {
        return {.range = box_around({beam.cell.corner()}), .drains_air = true};
    }

    static Actor start(const Beam& beam) { return {beam.cell.corner()}; }

    static void draw(const Beam& beam, Actor& /*actor*/, Scene& scene) {
        const Attribute lit = Attribute::of(beam.ink, beam.paper, beam.bright);
        bool down = true;
        for (Cell here = beam.cell; scene.stage().contains(here);
             here = here + (down ? Cell{0, 1} : Cell{-1, 0})) {
            Attribute& shown = scene.picture().attribute(here.corner());
            const Meets meets =
                scene.rules().colour_matters ? by_colour(beam, shown, scene.stage()) : by_trait(here, scene);
            if (meets == Meets::stop) return;
            if (meets == Meets::player) scene.drain_air(air_for_a_cell);
            if (meets == Meets::mirror) down = !down;
            shown = lit;
        }
    }

    static Meets by_colour(const Beam& beam, Attribute shown, const Stage& stage) {
        const Attribute background = stage.tiles[0].attribute;
        if (stage.solid_attributes.test(shown.bits)) return Meets::stop;
        if (shown == beam.drains_on.value_or(Colours{}).tint().over(background)) return Meets::player;
        return shown == background ? Meets::nothing : Meets::mirror;
    }

    static Meets by_trait(Cell here, Scene& scene) {
        const Traits traits = scene.terrain().traits(here);
        if (traits.has(Trait::wall) || traits.has(Trait::opaque)) return Meets::stop;
        if (!traits.has(Trait::empty) || scene.guardian_in(here)) return Meets::mirror;
        return scene.player_present() && scene.player().body().contains(here) ? Meets::player
                                                                              : Meets::nothing;
    }
};

}  // namespace inkmine
