#include "editor/document/art/symbols.hpp"

#include <inkmine/base/error.hpp>

namespace inkmine::editor {

SymbolAllocator::SymbolAllocator(const World& world) {
    for (const Tile& tile : world.tiles) taken_.insert(tile.symbol);
}

void SymbolAllocator::avoid(const Room& room) {
    for (const Tile& tile : room.tiles) taken_.insert(tile.symbol);
    for_each_symbol(room, [&](TileSymbol used) { taken_.insert(used); });
}

TileSymbol SymbolAllocator::take(std::optional<TileSymbol> wanted) {
    if (wanted && taken_.insert(*wanted).second) return *wanted;
    constexpr std::array<std::pair<char32_t, char32_t>, 6> runs{
        {{U'a', U'z'}, {U'A', U'Z'}, {U'0', U'9'}, {U'!', U'~'}, {U'À', U'ɏ'}, {0x4E00, 0x9FFF}}};
    for (const auto& [first, last] : runs) {
        for (char32_t character = first; character <= last; ++character) {
            if (character != U'"' && character != U'\\' && taken_.insert(symbol(character)).second)
                return symbol(character);
        }
    }
    fail("There are no symbols left for more tiles");
}

}  // namespace inkmine::editor
