#pragma once
#include <inkmine/world/world.hpp>

#include <unordered_map>

namespace inkmine {

/// `World::find_tile` for many cells of one room: the time for each does not grow with the number of tiles.
/// No tile may be added or removed while it is in use.
class TileFinder {
public:
    TileFinder(const World& world, const Room& room) : world_{world}, room_{room} {}

    [[nodiscard]] const Tile* find(TileSymbol symbol) const {
        if (const auto found = known_.find(symbol); found != known_.end()) return found->second;
        // Most rooms use a few of the shared tiles, and searching for those is quicker than listing all.
        if (known_.size() == few) {
            for (const auto* tiles : {&room_.tiles, &world_.tiles}) {
                for (const Tile& tile : *tiles) known_.try_emplace(tile.symbol, &tile);
            }
        }
        return known_[symbol] = world_.find_tile(room_, symbol);
    }

private:
    static constexpr std::size_t few = 64;

    const World& world_;
    const Room& room_;
    mutable std::unordered_map<TileSymbol, const Tile*> known_;
};

}  // namespace inkmine
