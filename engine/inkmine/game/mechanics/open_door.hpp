#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<OpenDoor> {
    static Area area(const OpenDoor& action) { return {action.cell, 1, 2}; }

    static Effects effects(const OpenDoor& action) {
        return {.cells = {{.area = area(action), .only_opens = true}}, .waits = true};
    }

    /// Each tick blanks the upper cell's lowest line that has any pixels, and the line that mirrors it below.
    static bool run(const OpenDoor& action, Scene& scene) {
        LiveCell* upper = scene.change(action.cell);
        if (upper == nullptr || upper->lines == 0) {
            area(action).for_each([&](Cell part) { scene.erase(part); });
            return true;
        }
        if (upper->wear == 0) scene.cue(Cue::door);
        const int lowest = 7 - std::countl_zero(upper->lines) / 8;
        upper->blank_line(lowest);
        if (LiveCell* lower = scene.change(action.cell + Cell{0, 1})) lower->blank_line(7 - lowest);
        return false;
    }
};

}  // namespace inkmine
