#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/display/colour_sprite.hpp>

#include <algorithm>
#include <utility>

namespace inkmine {
namespace {

/// Each pixel's entry in the lookup, or null where it is transparent.
using ArtPixels = std::vector<std::vector<const ArtColour*>>;

ArtPixels look_up(const std::vector<std::string_view>& art, const ArtColours& colours) {
    ArtPixels lines(art.size());
    for (std::size_t y = 0; y < art.size(); ++y) {
        for (const char32_t symbol : to_characters(art[y])) {
            const auto found = std::ranges::find(colours, symbol, &ArtColour::symbol);
            if (found == colours.end() && symbol != U'.' && symbol != U' ') {
                fail("line {}, column {}: {} has no colour", y + 1, lines[y].size() + 1,
                     quote_symbol(symbol));
            }
            lines[y].push_back(found == colours.end() ? nullptr : &*found);
        }
        if (lines[y].size() != lines[0].size()) {
            fail("line {} is {} wide, but line 1 is {}", y + 1, count_of(lines[y].size(), "pixel"),
                 lines[0].size());
        }
    }
    return lines;
}

/// The attribute that shows every colour in `cell`. The lighter of two is the ink.
Attribute colours_of(const ArtPixels& pixels, Rect cell) {
    const ArtColour *first = nullptr, *second = nullptr, *lit = nullptr;
    for (int y = cell.y; y < cell.bottom(); ++y) {
        for (int x = cell.x; x < cell.right(); ++x) {
            const ArtColour* const entry = pixels[y][x];
            if (entry == nullptr) continue;
            if (first == nullptr) first = entry;
            if (second == nullptr && entry->colour != first->colour) second = entry;
            if (entry->colour != first->colour && entry->colour != second->colour) {
                fail(
                    "line {}, column {}: {} is a third colour in a cell that has {} and {}; a cell holds two",
                    y + 1, x + 1, quote_symbol(entry->symbol), quote_symbol(first->symbol),
                    quote_symbol(second->symbol));
            }
            if (entry->colour == Colour::black) continue;
            if (lit == nullptr) lit = entry;
            if (entry->bright != lit->bright) {
                fail("line {}, column {}: {} shares a cell with {}, but only one of them is bright", y + 1,
                     x + 1, quote_symbol(entry->symbol), quote_symbol(lit->symbol));
            }
        }
    }
    if (first == nullptr) return Canvas::white_on_black;
    const Colour other = second == nullptr ? Colour::black : second->colour;
    return Attribute::of(std::max(first->colour, other), std::min(first->colour, other),
                         lit != nullptr && lit->bright);
}

}  // namespace

std::string quote_symbol(char32_t symbol) {
    return quote(to_utf8({&symbol, 1}));
}

ColourSprite::ColourSprite(Canvas canvas) : canvas_{std::move(canvas)} {
    Canvas solid{size()};
    solid.fill(solid.bounds());
    shape_ = std::move(solid.pixels());
}

ColourSprite::ColourSprite(const Sprite& sprite, const Pen& pen) : ColourSprite{Canvas{sprite.size()}} {
    canvas_.draw(sprite, {}, pen.tint(), Mode::merge, pen.flip);
    if (!pen.paper) shape_ = canvas_.pixels();
}

ColourSprite ColourSprite::from_art(const std::vector<std::string_view>& art, const ArtColours& colours,
                                    CellSize cell_size) {
    const ArtPixels pixels = look_up(art, colours);
    const Size size{pixels.empty() ? 0 : static_cast<int>(pixels[0].size()), static_cast<int>(pixels.size())};
    ColourSprite sprite{Canvas{size, cell_size}};
    Canvas& canvas = sprite.canvas_;
    const Size step = canvas.cell_pixels();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (x % step.width == 0 && y % step.height == 0) {
                canvas.attribute({x, y}) =
                    colours_of(pixels, intersection(Rect::at({x, y}, step), canvas.bounds()));
            }
            const ArtColour* const entry = pixels[y][x];
            sprite.shape_.set_pixel({x, y}, entry != nullptr);
            canvas.pixels().set_pixel({x, y},
                                      entry != nullptr && entry->colour == canvas.attribute({x, y}).ink());
        }
    }
    return sprite;
}

void ColourSprite::cut_out(Colour colour) {
    for (int x = 0; x < size().width; ++x) {
        for (int y = 0; y < size().height; ++y) {
            const Attribute cell = canvas_.attribute({x, y});
            if ((canvas_.pixels().pixel({x, y}) ? cell.ink() : cell.paper()) == colour)
                shape_.set_pixel({x, y}, false);
        }
    }
}

void ColourSprite::round_corners(int radius) {
    const auto [width, height] = size();
    radius = std::min({radius, width / 2, height / 2});
    for (int y = 0; y < radius; ++y) {
        // `up` and `left` run from the centre of the corner's circle to the pixel's centre, in half pixels.
        const int up = 2 * (radius - y) - 1;
        for (int x = 0, left = 2 * radius - 1; left * left + up * up > 4 * radius * radius; ++x, left -= 2) {
            for (const int column : {x, width - 1 - x}) {
                for (const int line : {y, height - 1 - y}) shape_.set_pixel({column, line}, false);
            }
        }
    }
}

}  // namespace inkmine
