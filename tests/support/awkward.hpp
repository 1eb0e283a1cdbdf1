#pragma once
#include <inkmine/world/world.hpp>

#include "support/play.hpp"

namespace inkmine::test {

/// What printf, fmt, ImGui, a terminal, a file of lines or a path might take for an instruction.
inline const std::string awkward = "%s%n{}{0}##a###b\x1B]0;x\x07\x1B[2J\xC2\x9B\n\r\t\"\\../é";

/// Two rooms, won by walking right, in which every name holds `awkward`. There are two each of rooms, tiles,
/// sprites and tunes, whose names differ only before it.
inline World awkward_world() {
    World world = one_room({"........................M.......", "################################"});
    add_room(world, {"....*...", "########"});
    join(world, 0, Edge::right, 1);
    world.name = world.author = world.story = world.ending = awkward;
    for (const int i : {0, 1}) {
        const std::string name = std::to_string(i) + awkward;
        world.rooms[i].name = world.tiles[i].name = name;
        world.sprites[name] = world.sprites.at("box");
        world.tunes.push_back({.name = name, .melody = {"C4 r"}});
    }
    world.tune = TuneRef{"0" + awkward};
    Room& room = world.rooms[0];
    const SpriteRef sprite{"0" + awkward};
    Patroller guard{.sprite = sprite, .at = {64, 16}, .left = 0, .right = 96};
    guard.name = awkward;
    room.guardians = {guard};
    room.fixtures = {DoorKey{{27, 14}, {"gem"}, {awkward}}, Door{{30, 13}, {"gem"}, {awkward}}};
    // Nothing sets this flag and the trigger does nothing, so both are named in warnings.
    room.triggers = {{.name = awkward, .when = {FlagIs{{"unset" + awkward}}}}};
    return world;
}

}  // namespace inkmine::test
