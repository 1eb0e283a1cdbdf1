#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<PlayerAt> {
    static Place place(const PlayerAt& condition) { return {condition.area, Place::Part::top_left_cell}; }

    static Needs needs(const PlayerAt& condition) { return {.places = {place(condition)}}; }

    static bool holds(const PlayerAt& condition, Scene& scene) {
        return place(condition).holds(scene.player());
    }
};

}  // namespace inkmine
