#pragma once
#include <inkmine/display/colour_sprite.hpp>

#include <string_view>
#include <vector>

namespace inkmine {

/// A grid of coloured tiles, each known by a character. `.` and a space are empty unless they have a tile.
///
///     const auto map = TileMap::from_text({"#..#", "####"}, {{'#', {brick, {.ink = Colour::red}}}});
///     draw(canvas, map);
class TileMap {
public:
    struct Entry {
        char32_t symbol;
        ColourSprite tile;
    };

    /// An empty map, `grid` tiles across and down. Throws an Error unless there are tiles, all of one size
    /// and with different symbols, and the map has at most 2^30 pixels a side and 2^28 places.
    TileMap(Size grid, std::vector<Entry> tiles);
    /// From UTF-8 text, a string per row. Also throws an Error that names the place if a character has no
    /// tile or rows differ in length.
    [[nodiscard]] static TileMap from_text(const std::vector<std::string_view>& rows,
                                           std::vector<Entry> tiles);

    /// In tiles.
    [[nodiscard]] Size grid() const { return grid_; }
    /// In pixels.
    [[nodiscard]] Size tile_size() const { return tile_size_; }
    [[nodiscard]] Size size() const {
        return {grid_.width * tile_size_.width, grid_.height * tile_size_.height};
    }

    /// The column and row that hold one of the map's pixels. Rounds down, also outside the map.
    [[nodiscard]] Cell under(Point p) const;
    /// The symbol at a place, which is a space where there is no tile and outside the map.
    [[nodiscard]] char32_t at(Cell place) const;
    /// Does nothing outside the map. Throws an Error if the symbol has no tile.
    void set(Cell place, char32_t symbol);

    /// The tile at a place, or null.
    [[nodiscard]] const ColourSprite* tile(Cell place) const {
        const int number = contains(place) ? places_[index(place)] : 0;
        return number == 0 ? nullptr : &tiles_[number - 1].tile;
    }
    /// Changes a symbol's picture everywhere, to animate it. Throws an Error for another size or symbol.
    void replace(char32_t symbol, const ColourSprite& tile);

private:
    [[nodiscard]] bool contains(Cell place) const {
        return Rect::at({}, grid_).contains({place.column, place.row});
    }
    [[nodiscard]] int index(Cell place) const { return place.row * grid_.width + place.column; }
    /// One more than the symbol's index in `tiles_`, or 0 if it has none.
    [[nodiscard]] std::uint16_t number_of(char32_t symbol) const;
    void check_size(char32_t symbol, Size size) const;

    Size grid_, tile_size_;
    std::vector<Entry> tiles_;
    std::vector<std::uint16_t> places_;
};

/// Draws a map with its top left corner at any pixel, at a cost that follows the visible part. Where tiles
/// share a cell, their colours clash as compose.hpp describes. The look's flip is unused.
void draw(Canvas& canvas, const TileMap& map, Point at = {}, const Look& look = {});

}  // namespace inkmine
