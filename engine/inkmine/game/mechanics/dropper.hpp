#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Dropper> : GuardianDefaults {
    static constexpr Turn turn = Turn::late;

    struct State {
        int frame = 0;
    };

    static GuardianAbilities abilities(const Dropper& dropper) {
        // It starts again anywhere across the room, and may overshoot the bottom by a step.
        const Point far_corner{Grid::max_columns * 8, dropper.bottom + dropper.speed};
        return {.range = box_around({dropper.at, {0, dropper.top}, far_corner})};
    }

    static Actor start(const Dropper& dropper) { return Actor::with(dropper.at, State{dropper.frame}); }

    static void move(const Dropper& dropper, Actor& actor, Scene& scene) {
        if (actor.at.y < dropper.bottom) {
            actor.at.y += dropper.speed;
            return;
        }
        int& frame = actor.state<State>().frame;
        frame = scene.sheet(dropper.sprite).after(frame);
        if (frame == 0)
            actor.at = {(actor.at.x + 8 * dropper.shift) % scene.stage().size().width, dropper.top};
    }

    static void draw(const Dropper& dropper, Actor& actor, Scene& scene) {
        const Sprite& picture = scene.sheet(dropper.sprite).frame(actor.state<State>().frame);
        scene.draw_deadly(picture, actor.at, dropper.colours, Colouring::three_rows);
    }
};

}  // namespace inkmine
