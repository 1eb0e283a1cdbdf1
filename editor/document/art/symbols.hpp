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

/// Hands out symbols for new tiles. None is a shared tile's, or means anything in a room that is avoided.
class Symbols {
public:
    explicit Symbols(const World& world);
    Symbols(const World& world, const Room& room) : Symbols{world} { avoid(room); }

    void avoid(const Room& room);
    /// `wanted` if it is free, or else the one that is easiest to type. Throws an Error if none is left.
    [[nodiscard]] TileSymbol take(std::optional<TileSymbol> wanted = {});

private:
    std::set<TileSymbol> taken_;
};

}  // namespace inkmine::editor
