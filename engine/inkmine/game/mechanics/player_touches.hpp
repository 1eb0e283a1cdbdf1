#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<PlayerTouches> {
    static Place place(const PlayerTouches& condition) { return {condition.area, Place::Part::any}; }

    static Needs needs(const PlayerTouches& condition) { return {.places = {place(condition)}}; }

    static bool holds(const PlayerTouches& condition, Scene& scene) {
        return place(condition).holds(scene.player());
    }
};

}  // namespace inkmine
