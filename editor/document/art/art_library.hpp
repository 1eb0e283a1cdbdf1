#pragma once
// Adding, renaming, moving and deleting tiles and sprites. Each of these keeps every reference in the world
// valid, touches only the rooms that it must, and throws an Error that tells the author why if it cannot.

#include "editor/document/art/artwork.hpp"

namespace inkmine::editor::art {

/// How much a tile or a sprite is used.
struct Usage {
    std::size_t places = 0;  ///< Cells, backgrounds, triggers and things.
    std::vector<RoomId> rooms;
    bool player = false, font = false;
    bool walks = false;  ///< Whether the player or a walking guardian has it.
    /// Whether something could not do without it, as an item cannot without its sprite.
    bool needed = false;

    [[nodiscard]] bool any() const { return places > 0 || player || font; }
    /// Such as "Used 12 times in 2 rooms."
    [[nodiscard]] std::string text() const;
};
/// This reads every room that could use it.
[[nodiscard]] Usage usage_of(const World& world, const Artwork& artwork);

/// Adds tiles to `room`, or to the shared tiles if no room is given, and gives each an unused symbol.
/// Returns the first.
TileRef add_tiles(Edit& edit, std::optional<RoomId> room, std::vector<Tile> tiles);
/// `name`, with a number if a tile of the room or a shared one has it.
[[nodiscard]] std::string free_tile_name(const World& world, const Room& room, std::string_view name);
void change_symbol(Edit& edit, TileRef tile, TileSymbol to);
/// Makes a room's tile a shared one. It gets a new symbol if a shared tile already has the same one.
TileRef share_tile(Edit& edit, TileRef tile);
/// Makes a shared tile a room's own. Other rooms that use it get copies.
TileRef unshare_tile(Edit& edit, TileSymbol tile, RoomId room);
/// Cells that had the tile become background. A room whose background it was takes another empty tile.
void delete_tile(Edit& edit, TileRef tile);

/// Returns its name, which is `name` with a number if that is taken.
std::string add_sprite(Edit& edit, std::string_view name, SpriteSheet sheet);
void rename_sprite(Edit& edit, const std::string& from, const std::string& to);
/// Whatever needs a sprite gets `replacement`. Optional uses, such as a backdrop or the font, are dropped.
void delete_sprite(Edit& edit, const std::string& name, const std::optional<std::string>& replacement);

}  // namespace inkmine::editor::art
