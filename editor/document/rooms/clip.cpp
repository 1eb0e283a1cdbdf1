#include "editor/document/rooms/clip.hpp"

#include <inkmine/world/tile_finder.hpp>

#include "editor/document/art/symbols.hpp"
#include "editor/document/rooms/painting.hpp"

namespace inkmine::editor {
namespace {

/// The symbol that means `tile` in the room, after adding it if need be.
TileSymbol adopt(const World& world, Room& room, const Tile& tile) {
    const Tile* namesake = world.find_tile(room, tile.symbol);
    if (namesake != nullptr && *namesake == tile) return tile.symbol;
    Tile renamed = tile;
    for (const Tile* usable : usable_tiles(world, room)) {
        renamed.symbol = usable->symbol;
        if (renamed == *usable) return usable->symbol;
    }
    renamed.symbol = SymbolAllocator{world, room}.take(tile.symbol);
    return room.tiles.emplace_back(std::move(renamed)).symbol;
}

Traits mirrored_traits(Traits traits) {
    Traits result = traits;
    for (const auto& [left, right] : {std::pair{Trait::ramp_left, Trait::ramp_right},
                                      std::pair{Trait::conveyor_left, Trait::conveyor_right}}) {
        result.set(left, traits.has(right));
        result.set(right, traits.has(left));
    }
    return result;
}

/// Grows as `other` looks more like the reflection of `tile`. The picture counts for more than the colours.
int likeness(const Tile& tile, const Tile& other) {
    int alike = other.attribute() == tile.attribute() ? 16 : 0;
    if (tile.frames.empty() || other.frames.empty()) return alike;
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < 8; ++x)
            alike += tile.frames[0].pixel({x, y}) == other.frames[0].pixel({7 - x, y}) ? 1 : 0;
    }
    return alike;
}

/// The room's tile that is most like the mirror image of `tile`. It is `tile` itself if that has no
/// direction, or if no tile goes the other way.
const Tile& mirror_of(const World& world, const Room& room, const Tile& tile) {
    const Traits wanted = mirrored_traits(tile.traits);
    const Tile* best = &tile;
    if (wanted == tile.traits) return tile;
    for (const Tile* other : usable_tiles(world, room)) {
        if (other->traits == wanted && (best == &tile || likeness(tile, *other) > likeness(tile, *best)))
            best = other;
    }
    return *best;
}

}  // namespace

Clip::Clip(const World& world, const Room& room, Area area) : source_{room.id}, area_{area} {
    const TileFinder finder{world, room};
    std::unordered_map<TileSymbol, int> indices;
    area.for_each([&](Cell cell) {
        Piece& piece = pieces_.emplace_back();
        const Block block = room.cells[cell];
        if (block == Block{room.background}) return;
        piece.block = block;
        const Tile* tile = finder.find(block.tile);
        if (tile == nullptr) return;
        piece.tile = indices.try_emplace(block.tile, static_cast<int>(tiles_.size())).first->second;
        if (piece.tile == std::ssize(tiles_)) tiles_.push_back(*tile);
    });
}

void Clip::put(const World& world, Room& room, Cell corner, Blanks blanks) const {
    // Symbols are chosen before any cell changes. Otherwise a symbol whose last cell had just been covered
    // would look unused.
    std::vector<std::optional<TileSymbol>> symbols(tiles_.size());
    std::vector<std::pair<Cell, Block>> blocks;
    auto next = pieces_.begin();
    Area{corner, area_.width, area_.height}.for_each([&](Cell cell) {
        const Piece& piece = *next++;
        if (!room.cells.contains(cell) || (!piece.block && blanks == Blanks::skip)) return;
        Block block = piece.block.value_or(Block{room.background});
        if (piece.tile) {
            std::optional<TileSymbol>& adopted = symbols[*piece.tile];
            if (!adopted) adopted = adopt(world, room, tiles_[*piece.tile]);
            block.tile = *adopted;
        }
        blocks.emplace_back(cell, block);
    });
    for (const auto& [cell, block] : blocks) room.cells[cell] = block;
}

void Clip::flip_across(const World& world, const Room& room) {
    Area{{}, area_.width / 2, area_.height}.for_each([&](Cell cell) {
        std::swap(at(cell), at({area_.width - 1 - cell.column, cell.row}));
    });
    for (Tile& tile : tiles_) tile = mirror_of(world, room, tile);
}

void Clip::flip_down() {
    Area{{}, area_.width, area_.height / 2}.for_each([&](Cell cell) {
        std::swap(at(cell), at({cell.column, area_.height - 1 - cell.row}));
    });
}

void Clip::refresh(const World& world) {
    const Room* source = world.find_room(source_);
    if (source == nullptr) return;
    const TileFinder finder{world, *source};
    for (Tile& tile : tiles_) {
        // If both its name and its pictures differ, this is another tile that has taken the symbol.
        const Tile* now = finder.find(tile.symbol);
        if (now != nullptr && (now->name == tile.name || now->frames == tile.frames)) tile = *now;
    }
}

}  // namespace inkmine::editor
