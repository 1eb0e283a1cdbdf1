#include "worlds.hpp"

#include "samples/samples.hpp"

#include <cmath>
#include <utility>

namespace inkmine::bench {
namespace {

/// Makes the first room as large as can be. `tile_at` fills all but its first screen.
void enlarge_first_room(World& world, auto&& tile_at) {
    Grid& cells = world.rooms[0].cells;
    const Grid screen = std::exchange(cells, Grid{Grid::max_columns, Grid::max_rows});
    cells.area().for_each(
        [&](Cell cell) { cells[cell] = screen.contains(cell) ? screen[cell] : Block{tile_at(cell)}; });
}

/// The first room is 256×64 and full of coins, with the most items and guardians that a room can have.
World crowded_world() {
    World world = grid_world(3);
    const TileSymbol coin = symbol(U'¢'), ledge = symbol(U'¬');
    world.tiles.push_back(
        {.symbol = coin, .traits = {Trait::coin}, .frames = {Sprite::from_lines(0x183C3C18)}});
    world.tiles.push_back({.symbol = ledge, .frames = {Sprite::from_lines(0xFFFF)}});
    enlarge_first_room(world, [&](Cell cell) { return cell.row % 4 == 3 ? ledge : coin; });
    Room& room = world.rooms[0];
    for (int i = static_cast<int>(room.items.size()); i < 1024; ++i)
        room.items.push_back({{i % 256, 17 + 4 * (i / 256)}, room.items[0].sprite});
    for (int i = static_cast<int>(room.guardians.size()); i < max_guardians; ++i) {
        const Point at = Cell{8 * i, 21 + 4 * (i % 8)}.corner();
        room.guardians.emplace_back(
            Patroller{.sprite = world.player, .at = at, .left = at.x, .right = at.x + 40});
    }
    return world;
}

/// Adds this many sprites and shared tiles. The first room is 256×64 and shows every tile.
World art_world(int count) {
    World world = grid_world(3);
    const auto nth = [](int number) { return symbol(static_cast<char32_t>(0x4E00 + number)); };
    for (int i = 0; i < count; ++i) {
        const Sprite picture = Sprite::from_lines(0x9E3779B97F4A7C15 * static_cast<Lines>(i + 1));
        world.tiles.push_back({.symbol = nth(i), .name = fmt::format("Tile {}", i), .frames = {picture}});
        world.sprites[fmt::format("sprite-{}", i)].frames = {picture, picture};
    }
    enlarge_first_room(world,
                       [&](Cell cell) { return nth((cell.row * Grid::max_columns + cell.column) % count); });
    return world;
}

/// Its tune has the most bars that one can have, in both voices.
World long_tune_world() {
    World world = grid_world(3);
    world.tunes[0].melody.assign(1024, "C4 D4 E4 F4 G4 A4 B4 C5 B4 A4 G4 F4 E4 D4 C4 r");
    world.tunes[0].bass.assign(1024, "C3 - G3 - C3 - G3 - F3 - A3 - G3 - G2 -");
    return world;
}

}  // namespace

World grid_world(int rooms) {
    World world = find_sample("lantern-lane").value();
    world.tunes = {{.name = "theme", .melody = {"C4 E4 G4 E4 C4 E4 G4 r"}}};
    world.title_tune = TuneRef{"theme"};
    const std::vector<Room> models = std::exchange(world.rooms, {});
    // At every size each room has the same neighbours, so that the checker has the same kind of work.
    int across = static_cast<int>(std::ceil(std::sqrt(rooms)));
    while ((across + 1) % std::ssize(models) != 0) ++across;
    for (int i = 0; i < rooms; ++i) {
        Room& room = world.rooms.emplace_back(models[i % models.size()]);
        room.id = RoomId{i};
        room.name += fmt::format(" {}", i);
        room.tune = world.title_tune;
        room.place = {i % across, i / across};
        for (const Edge edge : all_edges) {
            const Cell beside = room.place + step_towards(edge);
            const int number = beside.row * across + beside.column;
            const bool exists = beside.column >= 0 && beside.column < across && number >= 0 && number < rooms;
            exit_at(room.exits, edge) = exists ? std::optional{RoomId{number}} : std::nullopt;
        }
    }
    return world;
}

std::vector<Subject> subjects() {
    const auto sample = [](const char* name) { return [name] { return find_sample(name).value(); }; };
    return {{{"3"}, [] { return grid_world(3); }},
            {{"100"}, [] { return grid_world(100); }},
            {{"1,000", true}, [] { return grid_world(1000); }},
            {{"tools"}, sample("down-tools")},
            {{"hall"}, sample("crumbleigh-hall")},
            {{"post"}, sample("last-post")},
            {{"crowd"}, crowded_world},
            {{"art-400"}, [] { return art_world(400); }},
            {{"art-4000", true}, [] { return art_world(4000); }},
            {{"tune"}, long_tune_world}};
}

std::vector<Column> columns_of(const std::vector<Subject>& all) {
    std::vector<Column> columns(all.size());
    std::ranges::transform(all, columns.begin(), &Subject::column);
    return columns;
}

}  // namespace inkmine::bench
