#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<ItemsGone> {
    static Needs needs(const ItemsGone& condition) {
        return {.room_items = !condition.everywhere, .world_items = condition.everywhere};
    }

    static bool holds(const ItemsGone& condition, Scene& scene) {
        return (condition.everywhere ? scene.world_items_left() : scene.room_items_left()) == 0;
    }
};

}  // namespace inkmine
