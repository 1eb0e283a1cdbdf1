#pragma once
// Painting a room's cells, and saying what is in them.

#include <inkmine/world/world.hpp>

namespace inkmine::editor {

/// Cells outside the room are skipped.
void paint(Room& room, std::span<const Cell> cells, Block block);
/// Leaves the background in an area, which must lie in the room.
void erase(Room& room, Area area);

/// The cells that have the same tile as `cell`, whatever their health: those joined to it side by side, or
/// all in the room. There are none if it is outside.
[[nodiscard]] std::vector<Cell> joined_cells(const Room& room, Cell cell);
[[nodiscard]] std::vector<Cell> matching_cells(const Room& room, Cell cell);

/// The part of the room inside a rectangle with two given opposite corners, if any.
[[nodiscard]] std::optional<Area> area_between(const Room& room, Cell from, Cell to);
[[nodiscard]] inline std::optional<Area> part_inside(const Room& room, Area area) {
    return area_between(room, area.cell, area.cell + Cell{area.width - 1, area.height - 1});
}

/// A block of this tile. It stores `health` only if the tile crumbles and the tile's own health differs.
[[nodiscard]] Block block_of(const Tile& tile, std::optional<int> health);
/// How many ticks of standing a block bears, if it crumbles.
[[nodiscard]] std::optional<int> health_of(const World& world, const Room& room, Block block);
/// Sets the health of every crumbling block in an area, which must lie in the room.
void set_health(const World& world, Room& room, Area area, int health);

/// What matters most about a tile to the player.
enum class TileKind : std::uint8_t { wall, floor, crumbling, conveyor, stairs, deadly, coin, scenery };
[[nodiscard]] TileKind kind_of(Traits traits);

/// Such as "Ice: crumbling, health 8".
[[nodiscard]] std::string block_text(const World& world, const Room& room, Block block);
/// Its name, or else its symbol.
[[nodiscard]] std::string tile_title(const Tile& tile);

/// The room's own tiles, then the shared ones that those do not hide.
[[nodiscard]] std::vector<const Tile*> usable_tiles(const World& world, const Room& room);

}  // namespace inkmine::editor
