#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Beast> : GuardianDefaults {
    static constexpr Turn turn = Turn::late;
    static constexpr int drop = 4, points_for_a_tick = 100;

    enum class Fate : int { perched, toppled, gone };
    struct State {
        Fate fate = Fate::perched;
        int points = 0;  ///< What each tick of this fall pays.
    };

    static GuardianAbilities abilities(const Beast& beast) {
        return {.range = box_around({beast.at, {beast.at.x, beast.bottom + drop}}), .pays = true};
    }

    static Actor start(const Beast& beast) { return Actor::with(beast.at, State{}); }

    static std::optional<Point> traced_position(const Beast& /*beast*/, const Actor& actor) {
        return actor.state<State>().fate == Fate::gone ? std::nullopt : std::optional{actor.at};
    }

    static void move(const Beast& beast, Actor& actor, Scene& scene) {
        auto& state = actor.state<State>();
        if (state.fate == Fate::perched && scene.flag(beast.falls_on))
            state = {Fate::toppled, scene.claim_prize_of(actor) ? points_for_a_tick : 0};
        if (state.fate != Fate::toppled) return;
        if (actor.at.y >= beast.bottom) {
            state.fate = Fate::gone;
        } else {
            actor.at.y += drop;
            scene.add_score(state.points);
        }
    }

    static void draw(const Beast& beast, Actor& actor, Scene& scene) {
        const Fate fate = actor.state<State>().fate;
        const Sheet& sheet = scene.sheet(beast.sprite);
        const int pose = scene.air() / 8 % 2;
        if (fate == Fate::perched) {
            scene.draw_deadly(sheet.frame(pose), actor.at, beast.colours);
        } else if (fate == Fate::toppled) {
            scene.draw_harmless(sheet.frame(2 + pose), actor.at, beast.falling, Mode::overwrite,
                                Colouring::three_rows);
        }
    }
};

}  // namespace inkmine
