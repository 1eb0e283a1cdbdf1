#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<SetTile> {
    static Effects effects(const SetTile& action) {
        return {.cells = {{action.area, action.tile}}, .waits = true};
    }

    static bool run(const SetTile& action, Scene& scene) {
        if (scene.would_wall_in(action.area, action.tile)) return false;
        action.area.for_each([&](Cell cell) { scene.set_tile(cell, action.tile); });
        return true;
    }
};

}  // namespace inkmine
