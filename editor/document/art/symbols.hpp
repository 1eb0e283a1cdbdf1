#pragma once
#include <inkmine/world/world.hpp>

#include <set>

namespace inkmine::editor {

/// Calls `visit` with each use of a tile in a room, but not with the symbols of its own tiles.
void for_each_symbol(auto& room, auto&& visit) {
    room.cells.area().for_each([&](Cell cell) { visit(room.cells[cell].tile); });
    Room::describe([&]<class T>(T Room::*member, const Field&) {
        if constexpr (!std::same_as<T, std::vector<Tile>>) for_each_field<TileSymbol>(room.*member, visit);
    });
}

/// Hands out symbols for new tiles. It never gives a shared tile's symbol, or one that is used in a room
/// passed to `avoid`.
class SymbolAllocator {
public:
    explicit SymbolAllocator(const World& world);
    SymbolAllocator(const World& world, const Room& room) : SymbolAllocator{world} { avoid(room); }

    void avoid(const Room& room);
    /// `wanted` if it is free, or else the one that is easiest to type. Throws an Error if none is left.
    [[nodiscard]] TileSymbol take(std::optional<TileSymbol> wanted = {});

private:
    std::set<TileSymbol> taken_;
};

}  // namespace inkmine::editor
