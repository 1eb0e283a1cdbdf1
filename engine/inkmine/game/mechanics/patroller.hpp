#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Patroller> : GuardianDefaults {
    static constexpr Turn turn = Turn::early;
    static constexpr int pace = 2;

    struct State {
        int speed = 0;
        int left = 0, right = 0;  ///< The ends of its path, which a trigger can move.
    };

    static GuardianAbilities abilities(const Patroller& patroller) {
        // It may overshoot an end by a step.
        const int y = patroller.at.y;
        const auto [left, right] = std::minmax({patroller.left, patroller.right, patroller.at.x});
        return {.range = box_around({{left - pace, y}, {right + pace, y}}),
                .can_be_stomped = patroller.stomp.has_value(),
                .pays = patroller.stomp.has_value()};
    }

    static const char* fault(const Patroller& patroller) {
        if (patroller.left > patroller.right) return "its left end is to the right of its right end";
        const int x = patroller.at.x;
        const bool walks_away = patroller.facing == Facing::left ? x < patroller.left : x > patroller.right;
        return walks_away ? "it starts outside its path" : nullptr;
    }

    static Actor start(const Patroller& patroller) {
        return Actor::with(patroller.at,
                           State{pace * sign_of(patroller.facing), patroller.left, patroller.right});
    }

    static void move(const Patroller& patroller, Actor& actor, Scene& scene) {
        if (actor.squashed > 0 || (patroller.slow && scene.air() % 2 != 0)) return;
        auto& state = actor.state<State>();
        if (state.speed < 0 ? actor.at.x <= state.left : actor.at.x >= state.right) {
            state.speed = -state.speed;
        } else {
            actor.at.x += state.speed;
        }
    }

    static void draw(const Patroller& patroller, Actor& actor, Scene& scene) {
        const Facing facing = actor.state<State>().speed < 0 ? Facing::left : Facing::right;
        const Placed step = scene.sheet(patroller.sprite).walking(actor.at, facing);
        scene.draw_enemy(actor, patroller.stomp, *step.sprite, step.at, patroller.colours);
    }
};

}  // namespace inkmine
