#include "support/play.hpp"

namespace inkmine::test {
namespace {

Sprite solid(Size size) {
    const std::vector<std::uint8_t> bytes(std::size_t{1} * (size.width + 7) / 8 * size.height, 0xFF);
    return Sprite::from_bytes(size, bytes);
}

}  // namespace

World test_world(Preset rules) {
    World world;
    world.name = "Test";
    world.rules = rules;
    world.tiles = {{.symbol = symbol('.'), .name = "Empty", .ink = Colour::blue, .traits = {Trait::empty}}};
    const auto add = [&](char32_t character, Colour ink, Traits traits) {
        world.tiles.push_back(
            {.symbol = symbol(character), .ink = ink, .traits = traits, .frames = {solid({8, 8})}});
    };
    add('#', Colour::red, {Trait::wall});
    add('=', Colour::green, {Trait::opaque});
    add('~', Colour::yellow, {Trait::crumbling});
    add('^', Colour::magenta, {Trait::deadly});
    add('<', Colour::cyan, {Trait::conveyor_left});
    add('>', Colour::cyan, {Trait::conveyor_right});
    add('\\', Colour::green, {Trait::ramp_left});
    add('/', Colour::green, {Trait::ramp_right});
    add('o', Colour::yellow, {Trait::coin});
    world.sprites["player"].frames = {solid({10, 16})};
    world.sprites["box"].frames = {solid({16, 16})};
    world.sprites["gem"].frames = {Sprite::from_lines(0x00183C7E7E3C1800)};
    return world;
}

Room& add_room(World& world, Drawing drawing) {
    const int number = static_cast<int>(world.rooms.size());
    Room room{.id = RoomId{number}, .name = "Room " + std::to_string(number), .place = {number, 0}};
    int width = Grid::columns;
    for (const std::string_view line : drawing) width = std::max(width, static_cast<int>(line.size()));
    room.cells = {width, std::max(Grid::rows, static_cast<int>(drawing.size()))};
    int row = room.cells.height() - static_cast<int>(drawing.size());
    for (const std::string_view line : drawing) {
        for (int column = 0; column < std::ssize(line); ++column) {
            if (line[column] == 'M') {
                room.start = Start{Cell{column, row - 1}.corner()};
            } else if (line[column] == '*') {
                room.items.push_back({{column, row}, {"gem"}});
            } else {
                room.cells[{column, row}].tile = symbol(line[column]);
            }
        }
        ++row;
    }
    return world.rooms.emplace_back(std::move(room));
}

World one_room(Drawing drawing, Preset rules) {
    World world = test_world(rules);
    add_room(world, drawing);
    return world;
}

void join(World& world, int from, Edge edge, int to) {
    exit_at(world.rooms[from].exits, edge) = RoomId{to};
    exit_at(world.rooms[to].exits, opposite(edge)) = RoomId{from};
}

TickEvent Play::hold(Input input, int ticks) {
    TickEvent event = TickEvent::none;
    while (ticks-- > 0 && event == TickEvent::none) event = tap(input);
    return event;
}

}  // namespace inkmine::test
