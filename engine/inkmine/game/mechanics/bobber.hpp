#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Bobber> : GuardianDefaults {
    static constexpr Turn turn = Turn::late;

    struct State {
        int speed = 0, frame = 0;
    };

    static GuardianAbilities abilities(const Bobber& bobber) {
        return {.range = box_around({bobber.at, {bobber.at.x, bobber.top}, {bobber.at.x, bobber.bottom}}),
                .can_be_stomped = bobber.stomp.has_value(),
                .pays = bobber.stomp.has_value()};
    }

    static bool on_path(const Bobber& bobber, int y) { return y >= bobber.top && y <= bobber.bottom; }

    static const char* fault(const Bobber& bobber) {
        const bool moves =
            on_path(bobber, bobber.at.y + bobber.speed) || on_path(bobber, bobber.at.y - bobber.speed);
        return moves ? nullptr : "it starts too far from its path to move";
    }

    static Actor start(const Bobber& bobber) {
        return Actor::with(bobber.at, State{bobber.speed, bobber.frame});
    }

    static void move(const Bobber& bobber, Actor& actor, Scene& scene) {
        if (actor.squashed > 0) return;
        auto& state = actor.state<State>();
        state.frame = scene.sheet(bobber.sprite).after(state.frame);
        if (on_path(bobber, actor.at.y + state.speed)) {
            actor.at.y += state.speed;
        } else {
            state.speed = -state.speed;
        }
    }

    static void draw(const Bobber& bobber, Actor& actor, Scene& scene) {
        const Sprite& picture = scene.sheet(bobber.sprite).frame(actor.state<State>().frame);
        scene.draw_enemy(actor, bobber.stomp, picture, actor.at, bobber.colours, Colouring::three_rows);
    }
};

}  // namespace inkmine
