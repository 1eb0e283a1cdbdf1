#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Bouncer> : GuardianDefaults {
    static constexpr Turn turn = Turn::early;

    struct State {
        int speed = 0, frame = 0;
        int beat = 0;  ///< Goes 1, 0, 1, 0. One that is not `fast` changes frame on each 1.
    };

    static GuardianAbilities abilities(const Bouncer& bouncer) {
        const auto [top, bottom] = std::minmax({bouncer.top, bouncer.bottom, bouncer.at.y});
        const int overshoot = std::abs(bouncer.speed);
        return {.range = box_around({{bouncer.at.x, top - overshoot}, {bouncer.at.x, bottom + overshoot}}),
                .can_be_stomped = bouncer.stomp.has_value(),
                .pays = bouncer.stomp.has_value()};
    }

    static const char* fault(const Bouncer& bouncer) {
        return bouncer.top > bouncer.bottom ? "its top is below its bottom" : nullptr;
    }

    static Actor start(const Bouncer& bouncer) {
        return Actor::with(bouncer.at, State{bouncer.speed, bouncer.frame, bouncer.offbeat ? 1 : 0});
    }

    static void move(const Bouncer& bouncer, Actor& actor, Scene& scene) {
        if (actor.squashed > 0) return;
        auto& state = actor.state<State>();
        state.beat ^= 1;
        if (bouncer.fast || state.beat == 1) state.frame = scene.sheet(bouncer.sprite).after(state.frame);
        actor.at.y += state.speed;
        if (actor.at.y >= bouncer.bottom) {
            state.speed = -state.speed;
        } else if (actor.at.y <= bouncer.top) {
            actor.at.y = bouncer.top;
            state.speed = -state.speed;
        }
    }

    static void draw(const Bouncer& bouncer, Actor& actor, Scene& scene) {
        const Sprite& picture = scene.sheet(bouncer.sprite).frame(actor.state<State>().frame);
        scene.draw_enemy(actor, bouncer.stomp, picture, actor.at, bouncer.colours);
    }
};

}  // namespace inkmine
