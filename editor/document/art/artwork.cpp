#include "editor/document/art/artwork.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/display/blit.hpp>

#include <algorithm>

namespace inkmine::editor::art {
namespace {

auto& find_in(auto& tiles, TileSymbol symbol) {
    const auto found = std::ranges::find(tiles, symbol, &Tile::symbol);
    if (found == tiles.end()) fail("There is no tile {}", quote(symbol_text(symbol)));
    return *found;
}

}  // namespace

std::optional<TileRef> resolve(const World& world, const Room& room, TileSymbol symbol) {
    if (world.find_tile(room, symbol) == nullptr) return {};
    const bool own = std::ranges::count(room.tiles, symbol, &Tile::symbol) > 0;
    return TileRef{own ? std::optional{room.id} : std::nullopt, symbol};
}

const std::vector<Tile>& tiles_of(const World& world, std::optional<RoomId> room) {
    if (!room) return world.tiles;
    const Room* found = world.find_room(*room);
    if (found == nullptr) fail("There is no room {}", number_of(*room));
    return found->tiles;
}

std::vector<Tile>& tiles_of(Edit& edit, std::optional<RoomId> room) {
    return room ? edit.room(*room).tiles : edit.field(&World::tiles);
}

const Tile& tile_of(const World& world, TileRef tile) {
    return find_in(tiles_of(world, tile.room), tile.symbol);
}

Tile& tile_of(Edit& edit, TileRef tile) {
    return find_in(tiles_of(edit, tile.room), tile.symbol);
}

const SpriteSheet& sheet_of(const World& world, const std::string& name) {
    const SpriteSheet* sheet = world.find_sprite(name);
    if (sheet == nullptr) fail("There is no sprite {}", quote(name));
    return *sheet;
}

const Frames& frames_of(const Tile& tile) {
    static const Frames blank{Sprite{tile_size}};
    return tile.frames.empty() ? blank : tile.frames;
}

const Frames& frames_of(const World& world, const Artwork& artwork) {
    if (const auto* tile = std::get_if<TileRef>(&artwork)) return frames_of(tile_of(world, *tile));
    return sheet_of(world, std::get<std::string>(artwork)).frames;
}

void change_frames(Edit& edit, const Artwork& artwork, const std::function<void(Frames&)>& change) {
    const Frames& before = frames_of(edit.world(), artwork);
    Frames frames = before;
    change(frames);
    if (frames == before) return;
    const auto* tile = std::get_if<TileRef>(&artwork);
    (tile != nullptr ? tile_of(edit, *tile).frames : edit.sprite(std::get<std::string>(artwork)).frames) =
        std::move(frames);
}

void move_frame(Frames& frames, int from, int to) {
    Sprite moved = std::move(frames[from]);
    frames.erase(frames.begin() + from);
    frames.insert(frames.begin() + to, std::move(moved));
}

Sprite transformed(const Sprite& sprite, Transform transform) {
    const int width = sprite.width(), height = sprite.height();
    const auto shifted = [&](Point by) {
        return sprite_where(sprite.size(), [&](Point p) {
            return sprite.pixel({(p.x - by.x + width) % width, (p.y - by.y + height) % height});
        });
    };
    switch (transform) {
        case Transform::left: return shifted({-1, 0});
        case Transform::right: return shifted({1, 0});
        case Transform::up: return shifted({0, -1});
        case Transform::down: return shifted({0, 1});
        case Transform::flip_across: return flipped(sprite, Flip::horizontal);
        case Transform::flip_down: return flipped(sprite, Flip::vertical);
        case Transform::rotate:
            return sprite_where({height, width}, [&](Point p) {
                return sprite.pixel({p.y, height - 1 - p.x});
            });
        case Transform::invert: return sprite_where(sprite.size(), [&](Point p) { return !sprite.pixel(p); });
        case Transform::clear: break;
    }
    return Sprite{sprite.size()};
}

void transform_frames(Frames& frames, std::optional<int> only, Transform transform) {
    if (transform == Transform::rotate && frames[0].width() != frames[0].height()) only.reset();
    for (int i = 0; i < std::ssize(frames); ++i) {
        if (!only || i == *only) frames[i] = transformed(frames[i], transform);
    }
}

Sprite resized(const Sprite& sprite, Size size) {
    return sprite_where(size, [&](Point p) { return sprite.pixel(p); });
}

}  // namespace inkmine::editor::art
