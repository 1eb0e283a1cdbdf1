#pragma once
#include <inkmine/world/guardians/actor.hpp>
#include <inkmine/world/tile.hpp>

namespace inkmine {

struct Beam {
    static constexpr std::string_view
        kind = "beam",
        about =
            "Light that shines down, turns between down and left at guardians and platforms, stops at walls "
            "and opaque tiles, and drains the player's air.";
    static constexpr Turn turn = Turn::late;

    std::string name;
    Cell cell;
    Colour ink = Colour::white, paper = Colour::yellow;
    bool bright = true;
    std::optional<Colours> drains_on;

    static void describe(auto&& field) {
        field(&Beam::name, common::name);
        field(&Beam::cell, {"cell", "Its source.", cell_range, Need::required});
        field(&Beam::ink, {"ink", "The colour of what it shines on."});
        field(&Beam::paper, {"paper", "The colour of the light."});
        field(&Beam::bright, {"bright", "Makes both colours bright."});
        field(&Beam::drains_on, {"drains-on",
                                 "Under the classic rules, the colours that it takes for the player. Without "
                                 "this, white ink on the background."});
    }
    friend bool operator==(const Beam&, const Beam&) = default;

    [[nodiscard]] Actor start() const { return {.at = cell.corner()}; }
    [[nodiscard]] static std::optional<Point> where(const Actor& /*actor*/) { return {}; }

    void move(Actor& /*actor*/, auto& /*scene*/) const {}

    void draw(Actor& /*actor*/, auto& scene) const {
        const Attribute lit = Attribute::of(ink, paper, bright);
        bool down = true;
        for (Cell here = cell; scene.stage().contains(here);
             here = here + (down ? Cell{0, 1} : Cell{-1, 0})) {
            Attribute& shown = scene.picture().attribute(here.corner());
            const Meets meets =
                scene.rules().colour_matters ? by_colour(shown, scene.stage()) : by_trait(here, scene);
            if (meets == Meets::stop) return;
            if (meets == Meets::player) scene.drain_air(4);
            if (meets == Meets::mirror) down = !down;
            shown = lit;
        }
    }

    enum class Meets { nothing, stop, player, mirror };

    [[nodiscard]] Meets by_colour(Attribute shown, const auto& stage) const {
        const Attribute background = stage.tiles[0].attribute;
        if (stage.solid_attributes.test(shown.bits)) return Meets::stop;
        if (shown == drains_on.value_or(Colours{}).tint().over(background)) return Meets::player;
        return shown == background ? Meets::nothing : Meets::mirror;
    }

    [[nodiscard]] static Meets by_trait(Cell here, auto& scene) {
        const Traits traits = scene.terrain().traits(here);
        if (traits.has(Trait::wall) || traits.has(Trait::opaque)) return Meets::stop;
        if (!traits.has(Trait::empty) || scene.guardian_in(here)) return Meets::mirror;
        return scene.player_present() && scene.player().body().contains(here) ? Meets::player
                                                                              : Meets::nothing;
    }
};

}  // namespace inkmine
