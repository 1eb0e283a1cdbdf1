#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<ClearCells> {
    static Effects effects(const ClearCells& action) {
        // An area that is taller than it is wide is taken to be a wall, and any other a floor.
        return {.cells = {{.area = action.area, .only_opens = action.area.height > action.area.width}},
                .waits = true};
    }

    static bool run(const ClearCells& action, Scene& scene) {
        if (scene.would_wall_in(action.area, scene.stage().tiles[0].symbol)) return false;
        action.area.for_each([&](Cell cell) {
            if (LiveCell* live = scene.change(cell)) live->lines = 0;
            scene.erase(cell);
        });
        return true;
    }
};

}  // namespace inkmine
