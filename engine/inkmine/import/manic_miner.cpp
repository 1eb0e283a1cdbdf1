// Manic Miner keeps twenty caverns of 1024 bytes. Its program gives some of them more by their number.

#include <inkmine/base/text.hpp>
#include <inkmine/formats/scr.hpp>
#include <inkmine/import/draft.hpp>
#include <inkmine/import/games.hpp>

#include <algorithm>

namespace inkmine::importer {
namespace {
namespace manic_miner_layout {

constexpr int cavern_count = 20, caverns_across = 5;
constexpr int end_of_list = 255;

namespace address {
constexpr int player = 33280, backdrop = 40960, caverns = 45056;
/// The buffers that a cavern's words point into.
constexpr int attributes = 23552, frame = 24576, bare_room = 28672;
}  // namespace address

/// Offsets in a cavern.
namespace at {
constexpr int name = 512, tiles = 544, start_y = 616, start_frame = 617, start_flags = 618,
              start_motion = 619, start_cell = 620, jump_step = 622, conveyor_mode = 623, strip = 624,
              strip_length = 626, border = 627, items = 629, items_end = 654, portal_attribute = 655,
              portal_sprite = 656, portal_cell = 688, portal_pixels = 690, item_graphic = 692, air = 700,
              patrollers = 702, patrollers_end = 730, sentinel = 731, verticals = 733, sentinel_sprite = 736,
              sprites = 768;
}  // namespace at

Bytes cavern_at(const Memory& memory, int number) {
    return memory.bytes().part(address::caverns + 1024 * number, 1024);
}

std::optional<Cell> cell_at(Bytes bytes, int offset) {
    return numbered_cell(bytes.word(offset) - address::attributes);
}

/// The number of the cell whose top line is at `offset` in a pixel buffer, or -1.
int cell_number_of_pixels(int offset) {
    return (offset & ~0x8FF) == 0 ? offset >> 11 << 8 | (offset & 255) : -1;
}

/// Why a record is not a cavern, or null.
const char* flaw_in(Bytes cavern) {
    if (!std::ranges::all_of(cavern.span(at::name, 32), is_character)) return "its name is not text";
    if (cavern[at::items_end] != end_of_list || cavern[at::patrollers_end] != end_of_list)
        return "its lists of items and patrollers do not end";
    if (cavern[at::air] < 36 || cavern[at::air] > 63) return "its air supply is impossible";
    if (!cell_at(cavern, at::start_cell)) return "its start is outside the room";
    if (!cell_at(cavern, at::portal_cell)) return "its portal is outside the room";
    if (cell_number_of_pixels(cavern.word(at::portal_pixels) - address::frame) !=
        cavern.word(at::portal_cell) - address::attributes)
        return "its portal has two positions";
    return nullptr;
}

class CavernReader : RoomDraft {
public:
    CavernReader(Draft& draft, const Memory& memory, int number)
        : RoomDraft{draft, number, cavern_at(memory, number).span(at::name, 32)},
          draft_{draft},
          memory_{memory.bytes()},
          cavern_{cavern_at(memory, number)},
          number_{number} {}

    void read() {
        room.place = {number_ % caverns_across, number_ / caverns_across};
        room.border = colour_number(cavern_[at::border]);
        room.air = 64 * (cavern_[at::air] - 36) + cavern_[at::air + 1] / 4;
        if (cavern_[at::air + 1] % 4 != 0) note("its air would never run out, and was rounded down");
        read_cells();
        read_start();
        read_items();
        read_portal();
        read_patrollers();
        if (number_ == 4) add_sentinel();
        if (number_ >= 8) read_verticals();
        if (has_beast()) add_beast();
        if (number_ == 18) add_beam();
        if (number_ == 19) add_backdrop();
    }

private:
    static constexpr const char* guard_name = "door guard";

    [[nodiscard]] bool has_beast() const { return number_ == 7 || number_ == 11; }
    [[nodiscard]] std::vector<Sprite> sprites(int first, int count) const {
        return sprites_in(cavern_.part(at::sprites, 256), first, count);
    }
    [[nodiscard]] Colours on_background(int colour) const {
        return Colours::of({static_cast<std::uint8_t>((cavern_[at::tiles] & 248) | colour)});
    }

    /// Calls `read` with each entry of a list and its place, from 1.
    void for_each_entry(int offset, int size, int most, auto&& read) const {
        for (int i = 0; i < most && cavern_[offset + size * i] != end_of_list; ++i)
            read(cavern_.part(offset + size * i, size), i + 1);
    }

    /// An item's or patroller's cell. The byte after it repeats which half of the room that is in.
    std::optional<Cell> cell_of(Bytes entry, std::string_view what) {
        const std::optional<Cell> cell = cell_at(entry, 1);
        if (!cell) {
            note("dropped {}, which is outside the room", what);
        } else if (entry[3] != (address::frame >> 8) + (cell->row & 8)) {
            note("moved the pixels of {} to its colours", what);
        }
        return cell;
    }

    void read_cells() {
        const int mode = cavern_[at::conveyor_mode];
        const std::array<TileRole, 8> roles{{{"background", '.', {Trait::empty}},
                                             {"floor", '=', {Trait::opaque}},
                                             {"crumbling floor", '~', {Trait::crumbling}},
                                             {"wall", '#', {Trait::wall}},
                                             conveyor_role(mode),
                                             {"hazard", '^', {Trait::deadly}},
                                             {"second hazard", '!', {Trait::deadly}},
                                             {has_beast() ? "switch" : "extra", '+', {}}}};
        lay_cells(cavern_.span(0, cell_count), roles, cavern_.part(at::tiles, 80));
        add_strip(cell_number_of_pixels(cavern_.word(at::strip) - address::bare_room),
                  cavern_[at::strip_length], mode);
    }

    void read_start() {
        Start start{.facing = cavern_.bit(at::start_flags, 0) ? Facing::left : Facing::right,
                    .moving = cavern_.bit(at::start_flags, 1)};
        if (const int motion = cavern_[at::start_motion]; motion == 1) {
            start.motion = Motion::jump;
            start.counter = clamped("the start's jump step", cavern_[at::jump_step], {0, 17});
        } else if (motion > 1) {
            start.motion = Motion::fall;
            start.counter = std::min(motion, 12);  // Every longer fall is just as fatal.
        }
        set_start(cell_at(cavern_, at::start_cell).value_or(Cell{}), cavern_[at::start_frame] & 3,
                  cavern_[at::start_y], start);
    }

    void read_items() {
        for_each_entry(at::items, 5, 5, [&](Bytes entry, int place) {
            if (entry[0] == 0) return;
            const std::optional<Cell> cell = cell_of(entry, fmt::format("item {}", place));
            if (!cell) return;
            const Attribute colours{entry[0]};
            room.items.push_back({*cell, draft_.share("item", {graphic_at(cavern_, at::item_graphic)}),
                                  colours.ink(), colours.paper(), colours.bright(), colours.flash()});
        });
    }

    void read_portal() {
        const Attribute attribute{cavern_[at::portal_attribute]};
        Portal portal{cell_at(cavern_, at::portal_cell).value_or(Cell{}),
                      draft_.share("portal", sprites_in(cavern_.part(at::portal_sprite, 32), 0, 1)),
                      {attribute.ink(), attribute.paper(), attribute.bright()},
                      attribute.flash() ? Opening::always : Opening::room_items};
        note_clipping("the portal", {portal.cell.corner()});
        room.portal = std::move(portal);
    }

    void read_patrollers() {
        const bool two_way = number_ <= 6 || number_ == 9 || number_ == 15;
        for_each_entry(at::patrollers, 7, 4, [&](Bytes entry, int place) {
            if (entry[0] == 0) return;
            const std::string what = fmt::format("patroller {}", place);
            const std::optional<Cell> cell = cell_of(entry, what);
            if (!cell) return;
            Patroller patroller{.name = has_beast() && place == 2 ? guard_name : "",
                                .at = cell->corner() + Point{2 * (entry[4] & 3), 0},
                                .left = 8 * (entry[5] & 31),
                                .right = 8 * (entry[6] & 31) + 6,
                                .facing = entry[4] >= 4 ? Facing::left : Facing::right,
                                .slow = entry.bit(0, 7),
                                .colours = Colours::of({static_cast<std::uint8_t>(entry[0] & 127)})};
            if (!keeps_to_path(what, patroller)) return;
            patroller.sprite = draft_.share_walker("patroller", sprites(two_way ? 0 : 4, 4), sprites(4, 4));
            room.guardians.emplace_back(std::move(patroller));
        });
    }

    void add_sentinel() {
        const Point start{120, cavern_[at::sentinel + 1]};
        note_clipping("the sentinel", {start});
        room.guardians.emplace_back(Sentinel{
            .sprite = draft_.share("sentinel", sprites_in(cavern_.part(at::sentinel_sprite, 32), 0, 1)),
            .at = start,
            .top = 1,
            .bottom = 87,
            .rising = cavern_[at::sentinel] != 0,
            .colours = on_background(7)});
    }

    void read_verticals() {
        const bool droppers = number_ == 13;
        for_each_entry(at::verticals, 7, 4, [&](Bytes entry, int place) {
            const std::string what = fmt::format("{} {}", droppers ? "dropper" : "bobber", place);
            const Point start{8 * entry[3], entry[2]};
            const int speed = entry.signed_byte(4), least = entry[5], most = entry[6];
            if (droppers && speed < 0) return note("dropped {}, which would rise out of the room", what);
            note_clipping(what, {start, {start.x, std::max(most - 1, 0)}});
            if (droppers) {
                room.guardians.emplace_back(
                    Dropper{.sprite = draft_.share("dropper", sprites(0, 8)),
                            .at = start,
                            .top = least,
                            .bottom = most,
                            .speed = speed,
                            .shift = 8,
                            .frame = clamped("the frame of " + what, entry[1], {0, 7}),
                            .colours = on_background(entry[0])});
            } else {
                room.guardians.emplace_back(Bobber{.sprite = draft_.share("bobber", sprites(0, 4)),
                                                   .at = start,
                                                   .top = least,
                                                   .bottom = most - 1,
                                                   .speed = speed,
                                                   .frame = entry[1] & 3,
                                                   .colours = on_background(entry[0])});
            }
            if (place == 4 && cavern_[at::verticals + 28] != end_of_list)
                note("ended the list of guardians after {}", what);
        });
    }

    /// Gives the switch in `cell` its other look. Two switches that look alike share a tile.
    SetTile flip(Cell cell) {
        Tile tile = *draft_.world.find_tile(room, room.cells[cell].tile);
        const Lines upper = tile.frames.empty() ? 0 : tile.frames[0].lines({}) & 0xFF'FFFF'FFFF;
        tile.frames = {Sprite::from_lines(upper | Lines{0x060608} << 40)};
        tile.name = "flipped switch";
        tile.symbol = symbol('*');
        if (room.tiles.back() != tile) {
            if (room.tiles.back().symbol == tile.symbol) tile.symbol = symbol('&');
            room.tiles.push_back(tile);
        }
        return {{cell}, tile.symbol};
    }

    void add_beast() {
        const FlagRef door_open{"door switch"}, falls{"beast falls"};
        if (cavern_.word(at::sentinel) != 0) note("put the beast back on its perch");
        room.guardians.emplace_back(Beast{.sprite = draft_.share("beast", sprites(0, 4)),
                                          .at = {120, 0},
                                          .bottom = 100,
                                          .falls_on = falls,
                                          .colours = Colours::of({68}),
                                          .falling = on_background(6)});
        Trigger door{"door switch",
                     {PlayerAt{{{5, 0}, 2, 1}}},
                     {flip({6, 0}), SetFlag{door_open}, OpenDoor{{17, 11}}}};
        if (find_patroller(room.guardians, guard_name))
            door.then.emplace_back(SetPatrol{{guard_name}, {}, 8 * 18 + 6});
        room.triggers = {door,
                         {"ledge switch",
                          {FlagIs{door_open}, PlayerAt{{{17, 0}, 2, 1}}},
                          {flip({18, 0}), ClearCells{{{15, 2}, 2, 1}}, SetFlag{falls}}}};
    }

    void add_beam() {
        room.guardians.emplace_back(Beam{.cell = {23, 0},
                                         .ink = Colour::white,
                                         .paper = Colour::yellow,
                                         .bright = true,
                                         .drains_on = Colours::of({39})});
    }

    void add_backdrop() {
        Sprite picture{Size{256, 64}};
        for (int column = 0; column < picture.strips(); ++column) {
            for (int y = 0; y < picture.height(); ++y)
                picture.strip(column)[y] = memory_[address::backdrop + scr_offset({8 * column, y})];
        }
        room.backdrop = draft_.share("backdrop", {picture});
    }

    Draft& draft_;
    Bytes memory_, cavern_;
    int number_;
};

bool recognises(const Memory& memory) {
    int sound = 0;
    for (int number = 0; number < cavern_count; ++number)
        sound += flaw_in(cavern_at(memory, number)) == nullptr ? 1 : 0;
    return sound >= cavern_count / 2;
}

Import convert(const Memory& memory) {
    Draft draft;
    draft.world.rules = Preset::manic_miner;
    draft.world.lives = 3;
    const Bytes player = memory.bytes().part(address::player, 256);
    draft.world.player = draft.share_walker("player", sprites_in(player, 0, 4), sprites_in(player, 4, 4));
    for (int number = 0; number < cavern_count; ++number) {
        if (const char* flaw = flaw_in(cavern_at(memory, number))) {
            draft.notes.push_back(fmt::format("room {}: left out, because {}", number, flaw));
        } else {
            CavernReader{draft, memory, number}.read();
        }
    }
    return {std::move(draft.world), std::move(draft.notes)};
}

}  // namespace manic_miner_layout
}  // namespace

const Classic manic_miner{"Manic Miner", manic_miner_layout::recognises, manic_miner_layout::convert};

}  // namespace inkmine::importer
