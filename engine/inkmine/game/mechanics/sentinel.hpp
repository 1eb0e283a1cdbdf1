#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Sentinel> : GuardianDefaults {
    static constexpr Turn turn = Turn::late;

    struct State {
        int speed = 0, frame = 0;
    };

    static GuardianAbilities abilities(const Sentinel& sentinel) {
        const int x = sentinel.at.x;
        return {.range = box_around({sentinel.at, {x, sentinel.top}, {x, sentinel.bottom}})};
    }

    static const char* fault(const Sentinel& sentinel) {
        const bool too_far = sentinel.at.y + 1 < sentinel.top || sentinel.at.y - 1 > sentinel.bottom;
        return too_far ? "it starts too far from its path to move" : nullptr;
    }

    static Actor start(const Sentinel& sentinel) {
        return Actor::with(sentinel.at, State{sentinel.rising ? -1 : 1});
    }

    static void move(const Sentinel& sentinel, Actor& actor, Scene& scene) {
        auto& state = actor.state<State>();
        state.frame = scene.sheet(sentinel.sprite).after(state.frame);
        if (scene.room_items_left() == 0) state.speed = 1;
        const int next = actor.at.y + state.speed;
        if (next >= sentinel.top && next <= sentinel.bottom) {
            actor.at.y = next;
        } else {
            state.speed = -state.speed;
        }
    }

    static void draw(const Sentinel& sentinel, Actor& actor, Scene& scene) {
        Colours shown = sentinel.colours;
        if (scene.room_items_left() == 0) shown.ink = colour_number(scene.air());
        const Sprite& picture = scene.sheet(sentinel.sprite).frame(actor.state<State>().frame);
        scene.draw_deadly(picture, actor.at, shown, Colouring::three_rows);
    }
};

}  // namespace inkmine
