#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Lift> : GuardianDefaults {
    static constexpr Turn turn = Turn::carrying;
    static constexpr int pace = 2;

    struct State {
        Point velocity;
        int ticks_to_wait = 0;
    };

    /// Declaring its width is what makes it carry the player: see game/lifts.hpp.
    static GuardianAbilities abilities(const Lift& lift) {
        return {.range = box_around({lift.at, {lift.left, lift.top}, {lift.right, lift.bottom}}),
                .lift_width = lift.width};
    }

    static const char* fault(const Lift& lift) {
        const auto [x, y] = lift.at;
        if (x < lift.left || x > lift.right || y < lift.top || y > lift.bottom)
            return "it starts outside its path";
        if (lift.right - lift.left < pace && lift.bottom - lift.top < pace) return "its path has no length";
        return nullptr;
    }

    static Actor start(const Lift& lift) {
        return Actor::with(lift.at, State{{pace * sign_of(lift.facing), lift.rising ? -pace : pace}});
    }

    /// It goes until it can go no further either way, waits, and comes back.
    static void move(const Lift& lift, Actor& actor, Scene& /*scene*/) {
        auto& state = actor.state<State>();
        if (state.ticks_to_wait > 0) {
            --state.ticks_to_wait;
            return;
        }
        const Point from = actor.at, to = from + state.velocity;
        if (to.x >= lift.left && to.x <= lift.right) actor.at.x = to.x;
        if (to.y >= lift.top && to.y <= lift.bottom) actor.at.y = to.y;
        state.ticks_to_wait = lift.slow ? 1 : 0;
        if (actor.at == from) state = {Point{} - state.velocity, lift.rest};
    }

    static void draw(const Lift& lift, Actor& actor, Scene& scene) {
        const Sprite& picture = scene.animated(lift.sprite);
        for (int x = 0; x < 8 * lift.width; x += picture.width())
            scene.picture().draw(picture, actor.at + Point{x, 0}, lift.colours.tint(), Mode::merge);
    }
};

}  // namespace inkmine
