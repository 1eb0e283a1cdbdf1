#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/display/patch.hpp>
#include <inkmine/display/tile_map.hpp>

#include <algorithm>
#include <utility>

namespace inkmine {

TileMap::TileMap(Size grid, std::vector<Entry> tiles) : grid_{grid}, tiles_{std::move(tiles)} {
    if (tiles_.empty() || tiles_.size() > UINT16_MAX) {
        fail("a tile map takes 1 to {} kinds of tile, not {}", UINT16_MAX, tiles_.size());
    }
    tile_size_ = tiles_[0].tile.size();
    if (Rect::at({}, tile_size_).empty()) fail("tile {} has no pixels", quote_symbol(tiles_[0].symbol));
    for (const Entry& entry : tiles_) {
        check_size(entry.symbol, entry.tile.size());
        if (&tiles_[number_of(entry.symbol) - 1] != &entry)
            fail("{} stands for two tiles", quote_symbol(entry.symbol));
    }
    const std::int64_t columns = grid.width, rows = grid.height;
    if (std::min(columns, rows) < 0 || columns * rows > 1 << 28 ||
        std::max(columns * tile_size_.width, rows * tile_size_.height) > Canvas::camera_range) {
        fail("a tile map cannot be {}×{} tiles of {}×{} pixels", columns, rows, tile_size_.width,
             tile_size_.height);
    }
    places_.resize(static_cast<std::size_t>(columns * rows));
}

TileMap TileMap::from_text(const std::vector<std::string_view>& rows, std::vector<Entry> tiles) {
    const std::size_t width = rows.empty() ? 0 : to_characters(rows[0]).size();
    TileMap map{{static_cast<int>(width), static_cast<int>(rows.size())}, std::move(tiles)};
    for (int row = 0; row < map.grid_.height; ++row) {
        const std::u32string symbols = to_characters(rows[row]);
        if (symbols.size() != width) {
            fail("row {} is {} wide, but row 1 is {}", row + 1, count_of(symbols.size(), "tile"), width);
        }
        naming(fmt::format("row {}", row + 1), [&] {
            for (int column = 0; column < map.grid_.width; ++column) map.set({column, row}, symbols[column]);
        });
    }
    return map;
}

std::uint16_t TileMap::number_of(char32_t symbol) const {
    const auto found = std::ranges::find(tiles_, symbol, &Entry::symbol);
    return found == tiles_.end() ? 0 : static_cast<std::uint16_t>(found - tiles_.begin() + 1);
}

void TileMap::check_size(char32_t symbol, Size size) const {
    if (size == tile_size_) return;
    fail("tile {} is {}×{}, but the map's tiles are {}×{}", quote_symbol(symbol), size.width, size.height,
         tile_size_.width, tile_size_.height);
}

Cell TileMap::under(Point p) const {
    return {divide_down(p.x, tile_size_.width), divide_down(p.y, tile_size_.height)};
}

char32_t TileMap::at(Cell place) const {
    return tile(place) == nullptr ? U' ' : tiles_[places_[index(place)] - 1].symbol;
}

void TileMap::set(Cell place, char32_t symbol) {
    const std::uint16_t number = number_of(symbol);
    if (number == 0 && symbol != U'.' && symbol != U' ') fail("{} has no tile", quote_symbol(symbol));
    if (contains(place)) places_[index(place)] = number;
}

void TileMap::replace(char32_t symbol, const ColourSprite& tile) {
    const std::uint16_t number = number_of(symbol);
    if (number == 0) fail("{} has no tile", quote_symbol(symbol));
    check_size(symbol, tile.size());
    tiles_[number - 1].tile = tile;
}

void draw(Canvas& canvas, const TileMap& map, Point at, const Look& look) {
    const Size step = map.tile_size();
    Patch patch;
    for_each_square(canvas, Rect::at(at, map.size()), [&](Cell square, Point corner) {
        const Cell first = map.under(corner);
        for (int row = first.row; row * step.height < corner.y + 8; ++row) {
            for (int column = first.column; column * step.width < corner.x + 8; ++column) {
                if (const ColourSprite* const tile = map.tile({column, row})) {
                    patch.add(*tile, corner - Point{column * step.width, row * step.height});
                }
            }
        }
        patch.flush(canvas, square, look);
    });
}

}  // namespace inkmine
