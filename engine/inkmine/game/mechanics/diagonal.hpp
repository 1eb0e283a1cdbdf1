#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Diagonal> : GuardianDefaults {
    static constexpr Turn turn = Turn::late;
    static constexpr int ticks_per_frame = 2;

    struct State {
        Point velocity;
        int animation_tick = 0;
    };

    static GuardianAbilities abilities(const Diagonal& diagonal) {
        return {.range = box_around(
                    {diagonal.at, {diagonal.left, diagonal.top}, {diagonal.right, diagonal.bottom}}),
                .can_be_stomped = diagonal.stomp.has_value(),
                .pays = diagonal.stomp.has_value()};
    }

    static const char* fault(const Diagonal& diagonal) {
        const auto [x, y] = diagonal.at;
        const bool outside =
            x < diagonal.left || x > diagonal.right || y < diagonal.top || y > diagonal.bottom;
        return outside ? "it starts outside its path" : nullptr;
    }

    static Actor start(const Diagonal& diagonal) {
        return Actor::with(diagonal.at, State{{diagonal.dx, diagonal.dy}});
    }

    static void move(const Diagonal& diagonal, Actor& actor, Scene& scene) {
        if (actor.squashed > 0) return;
        auto& state = actor.state<State>();
        state.animation_tick =
            (state.animation_tick + 1) % (ticks_per_frame * scene.sheet(diagonal.sprite).count());
        const auto bounce = [](int& place, int& speed, int low, int high) {
            const auto fits = [&] { return place + speed >= low && place + speed <= high; };
            if (!fits()) speed = -speed;
            if (fits()) place += speed;
        };
        bounce(actor.at.x, state.velocity.x, diagonal.left, diagonal.right);
        bounce(actor.at.y, state.velocity.y, diagonal.top, diagonal.bottom);
    }

    static void draw(const Diagonal& diagonal, Actor& actor, Scene& scene) {
        const auto& state = actor.state<State>();
        const Facing facing = state.velocity.x < 0 ? Facing::left : Facing::right;
        const Sprite& picture =
            scene.sheet(diagonal.sprite).frame(state.animation_tick / ticks_per_frame, facing);
        scene.draw_enemy(actor, diagonal.stomp, picture, actor.at, diagonal.colours);
    }
};

}  // namespace inkmine
