#include "editor/document/art/art_library.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>

#include "editor/document/art/symbols.hpp"
#include "editor/document/things/kinds.hpp"

#include <algorithm>
#include <set>

namespace inkmine::editor::art {
namespace {

bool holds(const std::vector<Tile>& tiles, TileSymbol symbol) {
    return std::ranges::find(tiles, symbol, &Tile::symbol) != tiles.end();
}

void remove_tile(Edit& edit, TileRef tile) {
    std::vector<Tile>& tiles = tiles_of(edit, tile.room);
    tiles.erase(tiles.begin() + (&tile_of(edit, tile) - tiles.data()));
}

void replace_symbol(Room& room, TileSymbol from, TileSymbol to) {
    for_each_symbol(room, [&](TileSymbol& used) {
        if (used == from) used = to;
    });
}

/// Calls `visit` with the room `only` if that is given, and otherwise with every room.
void for_each_room(const World& world, std::optional<RoomId> only, auto&& visit) {
    for (const Room& room : world.rooms) {
        if (!only || room.id == *only) visit(room);
    }
}

/// Symbols that are unused in the room `home` if that is given, and otherwise in every room.
std::vector<TileSymbol> free_symbols(const World& world, std::optional<RoomId> home, std::size_t count) {
    SymbolAllocator symbols{world};
    for_each_room(world, home, [&](const Room& room) { symbols.avoid(room); });
    std::vector<TileSymbol> found(count);
    std::ranges::generate(found, [&] { return symbols.take(); });
    return found;
}

/// `name` if it is not `taken`, or else the first free one of "Brick 2", "Brick 3" and so on. A number that
/// `name` already ends with is replaced.
std::string numbered(std::string_view name, char separator, auto&& taken) {
    std::string candidate{name};
    const std::size_t end = name.find_last_not_of("0123456789");
    if (end != std::string_view::npos && end + 1 < name.size() && name[end] == separator)
        name = name.substr(0, end);
    for (int number = 2; taken(candidate); ++number)
        candidate = fmt::format("{}{}{}", name, separator, number);
    return candidate;
}

Usage tile_usage(const World& world, TileRef tile) {
    Usage usage;
    for_each_room(world, tile.room, [&](const Room& room) {
        if (!tile.room && holds(room.tiles, tile.symbol)) return;
        const std::size_t before = usage.places;
        for_each_symbol(room, [&](TileSymbol used) { usage.places += used == tile.symbol ? 1 : 0; });
        if (usage.places > before) usage.rooms.push_back(room.id);
    });
    return usage;
}

Usage sprite_usage(const World& world, const std::string& name) {
    Usage usage{.player = world.player.name == name, .font = world.font && world.font->name == name};
    usage.walks = usage.player;
    std::size_t optional = 0;
    for (const Room& room : world.rooms) {
        const std::size_t before = usage.places;
        for_each_field<SpriteRef>(room,
                                  [&](const SpriteRef& used) { usage.places += used.name == name ? 1 : 0; });
        if (usage.places == before) continue;
        usage.rooms.push_back(room.id);
        usage.walks |= room.player == SpriteRef{name};
        for (const ThingValue guardian : room.guardians) {
            const SpriteRef* sprite = first_field<SpriteRef>(guardian);
            usage.walks |= sprite != nullptr && sprite->name == name && handling_of(guardian).walks;
        }
        for_each_field<std::optional<SpriteRef>>(
            room, [&](const auto& used) { optional += used && used->name == name ? 1 : 0; });
    }
    usage.needed = usage.player || usage.places > optional;
    return usage;
}

/// Lets `mend` change each room and setting that uses a sprite.
void mend_users(Edit& edit, const Usage& usage, auto&& mend) {
    for (const RoomId id : usage.rooms) mend(edit.room(id));
    if (usage.player) mend(edit.field(&World::player));
    if (usage.font) mend(edit.field(&World::font));
}

void redirect_sprite(Edit& edit, const Usage& usage, const std::string& from, const std::string& to) {
    mend_users(edit, usage, [&](auto& user) {
        for_each_field<SpriteRef>(user, [&](SpriteRef& used) {
            if (used.name == from) used.name = to;
        });
    });
}

TileSymbol other_background(const World& world, const Room& room) {
    for (const auto* tiles : {&room.tiles, &world.tiles}) {
        for (const Tile& tile : *tiles) {
            if (world.find_tile(room, tile.symbol)->traits == Traits{Trait::empty}) return tile.symbol;
        }
    }
    fail("This tile is the background of {}. Make another empty tile first", room_label(room));
}

}  // namespace

std::string Usage::text() const {
    std::string words = std::string{player ? "The player. " : ""} + (font ? "The world's font. " : "");
    if (places > 0)
        words += fmt::format("Used {} in {}.", places == 1 ? "once" : count_of(places, "time"),
                             count_of(rooms.size(), "room"));
    return any() ? std::string{trim(words)} : "Not used yet.";
}

Usage usage_of(const World& world, const Artwork& artwork) {
    const auto* tile = std::get_if<TileRef>(&artwork);
    return tile != nullptr ? tile_usage(world, *tile) : sprite_usage(world, std::get<std::string>(artwork));
}

TileRef add_tiles(Edit& edit, std::optional<RoomId> room, std::vector<Tile> tiles) {
    assert(!tiles.empty());
    const std::vector<TileSymbol> symbols = free_symbols(edit.world(), room, tiles.size());
    std::vector<Tile>& home = tiles_of(edit, room);
    for (std::size_t i = 0; i < tiles.size(); ++i) home.emplace_back(std::move(tiles[i])).symbol = symbols[i];
    return {room, symbols[0]};
}

std::string free_tile_name(const World& world, const Room& room, std::string_view name) {
    return numbered(name, ' ', [&](const std::string& candidate) {
        return std::ranges::count(room.tiles, candidate, &Tile::name) +
                   std::ranges::count(world.tiles, candidate, &Tile::name) >
               0;
    });
}

void change_symbol(Edit& edit, TileRef tile, TileSymbol to) {
    if (to == tile.symbol) return;
    const World& world = edit.world();
    const std::string text = quote(symbol_text(to));
    if (holds(world.tiles, to)) fail("A shared tile already has the symbol {}", text);
    for_each_room(world, tile.room, [&](const Room& room) {
        if (holds(room.tiles, to)) fail("A tile of {} already has the symbol {}", room_label(room), text);
    });
    for (const RoomId id : tile_usage(world, tile).rooms) replace_symbol(edit.room(id), tile.symbol, to);
    tile_of(edit, tile).symbol = to;
}

TileRef share_tile(Edit& edit, TileRef tile) {
    if (holds(edit.world().tiles, tile.symbol)) {
        const TileSymbol other = free_symbols(edit.world(), {}, 1)[0];
        change_symbol(edit, tile, other);
        tile.symbol = other;
    }
    edit.field(&World::tiles).push_back(tile_of(edit.world(), tile));
    remove_tile(edit, tile);
    return {{}, tile.symbol};
}

TileRef unshare_tile(Edit& edit, TileSymbol tile, RoomId room) {
    const TileRef shared{{}, tile};
    std::vector<RoomId> rooms = tile_usage(edit.world(), shared).rooms;
    rooms.push_back(room);
    for (const RoomId id : rooms) {
        std::vector<Tile>& own = edit.room(id).tiles;
        if (!holds(own, tile)) own.push_back(tile_of(edit.world(), shared));
    }
    remove_tile(edit, shared);
    return {room, tile};
}

void delete_tile(Edit& edit, TileRef tile) {
    const Usage usage = tile_usage(edit.world(), tile);
    remove_tile(edit, tile);
    for (const RoomId id : usage.rooms) {
        Room& room = edit.room(id);
        if (room.background == tile.symbol) room.background = other_background(edit.world(), room);
        room.cells.area().for_each([&](Cell cell) {
            if (room.cells[cell].tile == tile.symbol) room.cells[cell].health.reset();
        });
        replace_symbol(room, tile.symbol, room.background);
    }
}

std::string add_sprite(Edit& edit, std::string_view name, SpriteSheet sheet) {
    std::string chosen = numbered(
        trim(name).empty() ? "sprite" : trim(name), '-',
        [&](const std::string& candidate) { return edit.world().find_sprite(candidate) != nullptr; });
    edit.sprite(chosen) = std::move(sheet);
    return chosen;
}

void rename_sprite(Edit& edit, const std::string& from, const std::string& to) {
    if (from == to) return;
    if (trim(to).empty()) fail("A sprite needs a name");
    if (edit.world().find_sprite(to) != nullptr) fail("There is already a sprite called {}", quote(to));
    edit.sprite(to) = sheet_of(edit.world(), from);
    redirect_sprite(edit, sprite_usage(edit.world(), from), from, to);
    edit.remove_sprite(from);
}

void delete_sprite(Edit& edit, const std::string& name, const std::optional<std::string>& replacement) {
    const Usage usage = sprite_usage(edit.world(), name);
    edit.remove_sprite(name);
    mend_users(edit, usage, [&](auto& user) {
        for_each_field<std::optional<SpriteRef>>(user, [&](std::optional<SpriteRef>& used) {
            if (used && used->name == name) used.reset();
        });
    });
    if (!usage.needed) return;
    if (!replacement || edit.world().find_sprite(*replacement) == nullptr)
        fail("{} is in use, so another sprite must take its place", quote(name));
    redirect_sprite(edit, usage, name, *replacement);
}

}  // namespace inkmine::editor::art
