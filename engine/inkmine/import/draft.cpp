#include <inkmine/base/text.hpp>
#include <inkmine/game/mechanics.hpp>
#include <inkmine/import/draft.hpp>

#include <algorithm>

namespace inkmine::importer {
namespace {

constexpr Size room_size{Grid::columns * 8, Grid::rows * 8};

/// Symbols for cells that match no tile: letters and, in case a room has hundreds, accented ones.
TileSymbol spare_symbol(int number) {
    return symbol(number < 26 ? U'a' + number : number < 52 ? U'A' + (number - 26) : U'Ā' + (number - 52));
}

}  // namespace

std::optional<Cell> numbered_cell(int number) {
    if (number < 0 || number >= cell_count) return {};
    return Cell{number % Grid::columns, number / Grid::columns};
}

std::vector<Sprite> sprites_in(Bytes bank, int first, int count) {
    std::vector<Sprite> sprites;
    for (int i = first; i < first + count; ++i)
        sprites.push_back(Sprite::from_bytes({16, 16}, bank.span(32 * i, 32)));
    return sprites;
}

Sprite graphic_at(Bytes bytes, int offset) {
    return Sprite::from_bytes({8, 8}, bytes.span(offset, 8));
}

std::string spectrum_text(std::span<const std::uint8_t> bytes) {
    std::u32string text;
    for (const std::uint8_t byte : bytes) {
        text += byte == 94           ? U'↑'
                : byte == 96         ? U'£'
                : byte == 127        ? U'©'
                : is_character(byte) ? char32_t{byte}
                                     : U' ';
    }
    return std::string{trim(to_utf8(text))};
}

SpriteRef Draft::share(std::string_view kind, std::vector<Sprite> frames, bool shifted) {
    SpriteSheet sheet{shifted, std::move(frames)};
    int number = 1;
    for (const auto& [name, other] : world.sprites) {
        if (other == sheet) return {name};
        if (name.starts_with(kind)) ++number;
    }
    const std::string name = number == 1 ? std::string{kind} : fmt::format("{}-{}", kind, number);
    world.sprites.emplace(name, std::move(sheet));
    return {name};
}

SpriteRef Draft::share_walker(std::string_view kind, std::vector<Sprite> right,
                              const std::vector<Sprite>& left) {
    if (left != right) right.insert(right.end(), left.begin(), left.end());
    return share(kind, std::move(right), true);
}

RoomDraft::RoomDraft(Draft& draft, int number, std::span<const std::uint8_t> name)
    : room{draft.world.rooms.emplace_back()}, notes_{draft.notes} {
    room.id = RoomId{number};
    room.name = spectrum_text(name);
    if (!std::ranges::all_of(name, is_character)) note("control codes in its name became spaces");
}

void RoomDraft::add_note(std::string_view text) {
    notes_.push_back(fmt::format("room {} {}: {}", number_of(room.id), quote(room.name), text));
}

int RoomDraft::clamped(std::string_view what, int value, Range range) {
    const int kept = std::clamp(value, range.low, range.high);
    if (kept != value) note("changed {} from {} to {}", what, value, kept);
    return kept;
}

int RoomDraft::halved(std::string_view what, int doubled) {
    if (doubled % 2 != 0) note("rounded {} to a whole pixel", what);
    return doubled / 2;
}

TileRole RoomDraft::conveyor_role(int mode) {
    switch (clamped("the conveyor's mode", mode, {0, 3})) {
        case 0: return {"conveyor", '<', {Trait::conveyor_left}};
        case 1: return {"conveyor", '>', {Trait::conveyor_right}};
        case 2: return {"idle conveyor", '-', {}};
        default: return {"sticky conveyor", '%', {Trait::conveyor_left, Trait::conveyor_right}};
    }
}

void RoomDraft::lay_cells(std::span<const std::uint8_t> attributes, std::span<const TileRole> roles,
                          Bytes table) {
    const auto searched = table.span(0, 9 * static_cast<int>(roles.size()));
    const auto tile_for = [&](std::uint8_t attribute) -> Tile& {
        const auto known = std::ranges::find(room.tiles, Attribute{attribute}, &Tile::attribute);
        if (known != room.tiles.end()) return *known;
        Tile& tile = room.tiles.emplace_back();
        tile.set_attribute({attribute});
        const auto found = static_cast<int>(std::ranges::find(searched, attribute) - searched.begin());
        const Sprite picture = graphic_at(table, found == std::ssize(searched) ? found : found + 1);
        if (picture.lines({}) != 0) tile.frames = {picture};
        return tile;
    };

    for (int i = 0; i < std::ssize(roles); ++i) {
        Tile& tile = tile_for(table[9 * i]);
        if (tile.name.empty()) tile.symbol = symbol(roles[i].symbol);
        tile.name += fmt::format("{}{}", tile.name.empty() ? "" : " + ", roles[i].name);
        tile.traits = tile.traits | roles[i].traits;
        if (tile.traits.has(Trait::crumbling)) tile.health = Tile::health_from_artwork;
    }
    room.background = room.tiles.front().symbol;

    int spares = 0, number = 0;
    room.cells.area().for_each([&](Cell cell) {
        Tile& tile = tile_for(attributes[number++]);
        if (tile.name.empty()) {
            tile.symbol = spare_symbol(spares++);
            tile.name = fmt::format("platform {}", spares);
        }
        room.cells[cell].tile = tile.symbol;
    });
}

void RoomDraft::add_strip(int first, int length, int conveyor_mode) {
    if (length == 0) return;
    const std::optional<Cell> cell = numbered_cell(first);
    if (!cell) return note("dropped the conveyor's animation, which is outside the room");
    // The games cannot carry it from the upper half of the room to the lower.
    const int most = cell_count / 2 - first % (cell_count / 2);
    if (length > most) note("cut the conveyor's animation short at the end of row {}", cell->row | 7);
    room.strips.push_back({*cell, std::min(length, most), conveyor_mode == 0 ? Facing::left : Facing::right});
}

void RoomDraft::set_start(Cell cell, int frame, int doubled_y, Start start) {
    start.at = {8 * cell.column + 2 * frame, halved("the start's y", doubled_y)};
    if (start.at.y / 8 != cell.row) note("the start has two heights; used y = {}", start.at.y);
    start.at = {clamped("the start's x", start.at.x, {0, room_size.width - 10}),
                clamped("the start's y", start.at.y, {0, room_size.height - 16})};
    room.start = start;
}

bool RoomDraft::keeps_to_path(std::string_view what, const Patroller& patroller) {
    if (const char* fault = fault_of(patroller)) {
        note("dropped {}: {}", what, fault);
        return false;
    }
    note_clipping(what, {{patroller.at.x & ~7, patroller.at.y}, {patroller.right & ~7, patroller.at.y}});
    return true;
}

void RoomDraft::note_clipping(std::string_view what, std::initializer_list<Point> corners) {
    const Rect allowed{0, 0, room_size.width - 15, room_size.height - 15};
    if (!std::ranges::all_of(corners, [&](Point corner) { return allowed.contains(corner); }))
        note("{} is clipped where it leaves the room", what);
}

}  // namespace inkmine::importer
