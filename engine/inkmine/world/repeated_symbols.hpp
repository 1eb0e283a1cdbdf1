#pragma once
#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/world/world.hpp>

#include <set>

namespace inkmine {

/// Calls `report` with a message for each symbol that two of the tiles share.
void find_repeated_symbols(const std::vector<Tile>& tiles, auto&& report) {
    std::set<TileSymbol> seen;
    for (const Tile& tile : tiles) {
        if (!seen.insert(tile.symbol).second)
            report(fmt::format("two tiles have the symbol {}", quote(symbol_text(tile.symbol))));
    }
}

}  // namespace inkmine
