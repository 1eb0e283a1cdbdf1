#include <inkmine/base/error.hpp>
#include <inkmine/base/printable.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/world/file/stored.hpp>

#include <algorithm>

namespace inkmine::file {

StoredGrid stored(const Grid& grid) {
    StoredGrid form;
    std::u32string row;
    grid.area().for_each([&](Cell cell) {
        const Block& block = grid[cell];
        if (block.health) form.health.push_back({cell, *block.health});
        row += static_cast<char32_t>(block.tile);
        if (cell.column + 1 < grid.width()) return;
        form.cells.rows.push_back(to_utf8(row));
        row.clear();
    });
    return form;
}

void restore(Grid& grid, const StoredGrid& form) {
    const auto& rows = form.cells.rows;
    if (rows.size() < Grid::rows || rows.size() > Grid::max_rows)
        fail("\"cells\" has {}, but a room has {} to {}", count_of(rows.size(), "row"), Grid::rows,
             Grid::max_rows);
    // The room's width is the median of the rows' lengths, so that an error names the mistyped row and not
    // the others.
    std::vector<std::size_t> widths;
    widths.reserve(rows.size());
    for (const std::string& row : rows) widths.push_back(to_characters(row).size());
    std::ranges::sort(widths);
    const std::size_t width = widths[widths.size() / 2];
    if (width < Grid::columns || width > Grid::max_columns)
        fail("the rows of \"cells\" have {}, but a room is {} to {} wide", count_of(width, "cell"),
             Grid::columns, Grid::max_columns);
    grid = Grid{static_cast<int>(width), static_cast<int>(rows.size())};
    for (int row = 0; row < grid.height(); ++row) {
        const std::u32string symbols = to_characters(rows[row]);
        if (std::ssize(symbols) != grid.width()) {
            fail("row {} of \"cells\" (counting from 0) has {}, not {}{}", row,
                 count_of(symbols.size(), "cell"), grid.width(), accent_hint(rows[row]));
        }
        for (int column = 0; column < grid.width(); ++column) grid[{column, row}] = {symbol(symbols[column])};
    }
    for (const BlockHealth& block : form.health) {
        if (!grid.contains(block.cell)) {
            fail("\"health\" names cell [{}, {}], outside the room", block.cell.column, block.cell.row);
        }
        if (grid[block.cell].health) {
            fail("\"health\" names cell [{}, {}] twice", block.cell.column, block.cell.row);
        }
        grid[block.cell].health = static_cast<std::uint8_t>(block.health);
    }
}

Rows stored(const Sprite& sprite) {
    return {sprite.art()};
}

void restore(Sprite& sprite, const Rows& form) {
    const std::vector<std::string_view> art{form.rows.begin(), form.rows.end()};
    constexpr std::size_t most = SpriteSheet::max_side;
    if (art.empty() || art[0].empty() || art.size() > most || art[0].size() > most) {
        fail("a picture must be from 1×1 to {0}×{0} pixels", most);
    }
    sprite = Sprite::from_art(art);
}

std::vector<Trait> stored(Traits traits) {
    std::vector<Trait> list;
    for (std::size_t i = 0; i < names_of(Trait{}).size(); ++i) {
        if (traits.has(static_cast<Trait>(i))) list.push_back(static_cast<Trait>(i));
    }
    return list;
}

void restore(Traits& traits, const std::vector<Trait>& form) {
    traits = {};
    for (const Trait trait : form) traits.set(trait);
}

std::string stored(TileSymbol symbol) {
    return symbol_text(symbol);
}

void restore(TileSymbol& symbol, const std::string& form) {
    const std::u32string characters = to_characters(form);
    if (characters.size() != 1)
        fail("a tile's symbol must be one character, not {}{}", quote(form), accent_hint(form));
    symbol = static_cast<TileSymbol>(characters[0]);
}

}  // namespace inkmine::file
