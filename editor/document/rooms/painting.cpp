#include "editor/document/rooms/painting.hpp"

#include "editor/document/strokes.hpp"

#include <fmt/core.h>

namespace inkmine::editor {

void paint(Room& room, std::span<const Cell> cells, Block block) {
    for (const Cell cell : cells) {
        if (room.cells.contains(cell)) room.cells[cell] = block;
    }
}

void erase(Room& room, Area area) {
    area.for_each([&](Cell cell) { room.cells[cell] = {room.background}; });
}

std::vector<Cell> joined_cells(const Room& room, Cell cell) {
    return flood_from(cell, {room.cells.width(), room.cells.height()},
                      [&](Cell other) { return room.cells[other].tile == room.cells[cell].tile; });
}

std::vector<Cell> matching_cells(const Room& room, Cell cell) {
    std::vector<Cell> cells;
    if (!room.cells.contains(cell)) return cells;
    room.cells.area().for_each([&](Cell other) {
        if (room.cells[other].tile == room.cells[cell].tile) cells.push_back(other);
    });
    return cells;
}

std::optional<Area> area_between(const Room& room, Cell from, Cell to) {
    const Area whole{{std::min(from.column, to.column), std::min(from.row, to.row)},
                     std::abs(to.column - from.column) + 1,
                     std::abs(to.row - from.row) + 1};
    const Rect inside = intersection(whole.box(), room.cells.area().box());
    if (inside.empty()) return {};
    return Area{Cell::under(inside.corner()), inside.width / 8, inside.height / 8};
}

Block block_of(const Tile& tile, std::optional<int> health) {
    if (!health || *health == tile.health || !tile.traits.has(Trait::crumbling)) return {tile.symbol};
    return {tile.symbol, static_cast<std::uint8_t>(*health)};
}

std::optional<int> health_of(const World& world, const Room& room, Block block) {
    const Tile* tile = world.find_tile(room, block.tile);
    if (tile == nullptr || !tile->traits.has(Trait::crumbling)) return {};
    return block.health ? int{*block.health} : tile->health;
}

void set_health(const World& world, Room& room, Area area, int health) {
    area.for_each([&](Cell cell) {
        Block& block = room.cells[cell];
        if (health_of(world, room, block)) block = block_of(*world.find_tile(room, block.tile), health);
    });
}

TileKind kind_of(Traits traits) {
    if (traits.has(Trait::coin)) return TileKind::coin;
    if (traits.has(Trait::deadly)) return TileKind::deadly;
    if (traits.has(Trait::ramp_left) || traits.has(Trait::ramp_right)) return TileKind::stairs;
    if (traits.has(Trait::conveyor_left) || traits.has(Trait::conveyor_right)) return TileKind::conveyor;
    if (traits.has(Trait::crumbling)) return TileKind::crumbling;
    if (traits.has(Trait::wall)) return TileKind::wall;
    return traits.has(Trait::empty) ? TileKind::scenery : TileKind::floor;
}

std::string tile_title(const Tile& tile) {
    return tile.name.empty() ? "Tile " + symbol_text(tile.symbol) : tile.name;
}

std::string block_text(const World& world, const Room& room, Block block) {
    const Tile* tile = world.find_tile(room, block.tile);
    if (tile == nullptr) return fmt::format("No tile has the symbol '{}'", symbol_text(block.tile));
    std::string traits;
    constexpr auto names = names_of(Trait{});
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (tile->traits.has(static_cast<Trait>(i)))
            traits.append(traits.empty() ? "" : ", ").append(names[i]);
    }
    std::ranges::replace(traits, '-', ' ');
    if (const auto health = health_of(world, room, block)) {
        traits += *health == Tile::health_from_artwork ? ", health from its artwork"
                                                       : fmt::format(", health {}", *health);
    }
    return fmt::format("{}: {}", tile_title(*tile), traits.empty() ? "platform" : traits);
}

std::vector<const Tile*> usable_tiles(const World& world, const Room& room) {
    std::vector<const Tile*> tiles;
    for (const Tile& tile : room.tiles) tiles.push_back(&tile);
    for (const Tile& tile : world.tiles) {
        if (std::ranges::count(room.tiles, tile.symbol, &Tile::symbol) == 0) tiles.push_back(&tile);
    }
    return tiles;
}

}  // namespace inkmine::editor
