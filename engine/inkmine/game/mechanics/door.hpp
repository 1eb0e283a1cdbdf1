#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Door> {
    static FixtureAbilities abilities(const Door& door, const Rules& /*rules*/, Size /*picture*/) {
        const Area beside{door.cell + Cell{-2, 0}, 5, 2};
        return {.trigger = Trigger{.when = {PlayerTouches{beside}, FlagIs{door.flag}},
                                   .then = {OpenDoor{door.cell}}},
                .opens_on_approach = true,
                .is_wall = true};
    }

    /// It is drawn as part of the room.
    static const Sprite* picture(const Door& /*door*/, Scene& /*scene*/, bool /*fired*/) { return nullptr; }
};

}  // namespace inkmine
