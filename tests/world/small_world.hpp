#pragma once
#include <inkmine/world/world.hpp>

namespace inkmine::test {

/// A world with no problems: a red-bordered "Hall" (room 0) and a blue-bordered "Pump House" (room 5) to its
/// right. Each has a solid floor in row 15, in its border's colour, and an item at [7, 11].
[[nodiscard]] inline World small_world() {
    World world;
    world.name = "Small";
    world.tiles = {{.symbol = symbol('.'), .name = "Air", .traits = {Trait::empty}}};
    const Sprite solid = Sprite::from_lines(~Lines{0});
    world.sprites["gem"].frames = {solid};
    world.sprites["player"].frames = {Sprite::from_art(std::vector<std::string_view>(16, "..######.."))};

    const auto add_room = [&](int number, const char* name, Colour colour) {
        Room room;
        room.id = RoomId{number};
        room.name = name;
        room.place = {static_cast<int>(world.rooms.size()), 0};
        room.border = colour;
        room.start = Start{{16, 104}};
        room.tiles = {{.symbol = symbol('#'),
                       .name = "Rock",
                       .ink = colour,
                       .traits = {Trait::wall},
                       .frames = {solid}}};
        Area{{0, 15}, Grid::columns, 1}.for_each([&](Cell cell) { room.cells[cell].tile = symbol('#'); });
        room.items = {{.cell = {7, 11}, .sprite = {"gem"}}};
        world.rooms.push_back(room);
    };
    add_room(0, "Hall", Colour::red);
    add_room(5, "Pump House", Colour::blue);
    world.rooms[0].exits.right = RoomId{5};
    world.rooms[1].exits.left = RoomId{0};
    world.rooms[1].guardians = {Patroller{.sprite = {"player"}, .at = {120, 104}, .left = 100, .right = 200}};
    return world;
}

}  // namespace inkmine::test
