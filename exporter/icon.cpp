#include "exporter/icon.hpp"

#include <algorithm>

namespace inkmine::exporter {
namespace {

/// The smallest box that holds every set pixel. Empty if there are none.
Rect inked_part(const Sprite& sprite) {
    Point first{sprite.width(), sprite.height()}, last{-1, -1};
    for (int y = 0; y < sprite.height(); ++y) {
        for (int x = 0; x < sprite.width(); ++x) {
            if (!sprite.pixel({x, y})) continue;
            first = {std::min(first.x, x), std::min(first.y, y)};
            last = {std::max(last.x, x), std::max(last.y, y)};
        }
    }
    return last.x < 0 ? Rect{} : Rect{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

}  // namespace

Image icon_of(const World& world, int side) {
    const bool dark_ink = world.player_ink <= Colour::blue;
    Image icon{{side, side},
               spectrum_palette[palette_index(dark_ink ? Colour::white : Colour::black, false)]};
    const SpriteSheet* sheet = world.find_sprite(world.player.name);
    if (sheet == nullptr || sheet->frames.empty()) return icon;

    const Sprite& hero = sheet->frames.front();
    const Rect part = inked_part(hero);
    // A hero too large for the icon loses his edges.
    const int scale = std::max(1, side / std::max({part.width, part.height, 1}));
    const Point corner{(side - part.width * scale) / 2, (side - part.height * scale) / 2};
    for (int y = std::max(0, corner.y); y < std::min(side, corner.y + part.height * scale); ++y) {
        for (int x = std::max(0, corner.x); x < std::min(side, corner.x + part.width * scale); ++x) {
            if (hero.pixel({part.x + (x - corner.x) / scale, part.y + (y - corner.y) / scale}))
                icon.at({x, y}) = spectrum_palette[palette_index(world.player_ink, true)];
        }
    }
    return icon;
}

}  // namespace inkmine::exporter
