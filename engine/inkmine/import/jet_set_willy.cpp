// Jet Set Willy keeps 64 rooms of 256 bytes, a table of items and a table of the entities that rooms list.
// The start and the special rooms are operands in its program.

#include <inkmine/base/text.hpp>
#include <inkmine/import/draft.hpp>
#include <inkmine/import/entities.hpp>
#include <inkmine/import/games.hpp>
#include <inkmine/import/map_layout.hpp>

#include <algorithm>
#include <bitset>

namespace inkmine::importer {
namespace {
namespace jet_set_willy_layout {

constexpr int room_count = 64;
constexpr int end_of_list = 255;
using RoomSet = std::bitset<room_count>;

namespace address {
constexpr int spare_lives = 34785, start_y = 34790, start_room = 34795, start_cell = 34800,
              keeper_room = 38200, goal_room = 38280, goal_drawn_room = 38302, costume_room = 38487,
              costume_page = 38491, entities = 40960, last_entity = 41976, first_item = 41983,
              item_rooms = 41984, item_cells = 42240, rooms = 49152;
/// The buffers that words point into.
constexpr int attributes = 23552, bare_attributes = 24064;
}  // namespace address

constexpr int keeper_page = 156, player_page = 157, goal_page = 166;

/// Offsets in a room. A conveyor or a ramp is a direction, the word of its first cell and a length.
namespace at {
constexpr int name = 128, tiles = 160, conveyor = 214, ramp = 218, border = 222, item_graphic = 225,
              exits = 233, entities = 240;
}  // namespace at

Bytes room_at(Bytes memory, int number) {
    return memory.part(address::rooms + 256 * number, 256);
}

int room_of_item(Bytes memory, int index) {
    return memory[address::item_rooms + index] & 63;
}

bool is_plausible(Bytes memory, int number) {
    if (number >= room_count) return false;
    const Bytes room = room_at(memory, number);
    const auto sound_run = [&](int run) {
        return room[run + 3] == 0 || numbered_cell(room.word(run + 1) - address::bare_attributes);
    };
    return std::ranges::count_if(room.span(at::name, 32), is_character) >= 28 &&
           std::ranges::max(room.span(at::exits, 4)) < room_count && sound_run(at::conveyor) &&
           sound_run(at::ramp);
}

/// The plausible rooms that exits lead to from the start, or that hold an item.
RoomSet used_rooms(Bytes memory) {
    RoomSet used;
    for (std::vector<int> waiting{memory[address::start_room]}; !waiting.empty();) {
        const int number = waiting.back();
        waiting.pop_back();
        if (used[number] || !is_plausible(memory, number)) continue;
        used.set(number);
        for (const int next : room_at(memory, number).span(at::exits, 4)) waiting.push_back(next);
    }
    for (int index = memory[address::first_item]; index < 256; ++index) {
        if (const int number = room_of_item(memory, index); is_plausible(memory, number)) used.set(number);
    }
    return used;
}

class RoomReader : RoomDraft {
public:
    RoomReader(Draft& draft, Bytes memory, int number)
        : RoomDraft{draft, number, room_at(memory, number).span(at::name, 32)},
          draft_{draft},
          memory_{memory},
          bytes_{room_at(memory, number)},
          number_{number} {}

    void read(const RoomSet& used) {
        room.border = colour_number(bytes_[at::border]);
        read_cells();
        read_exits(used);
        read_items();
        if (is(address::start_room)) read_start();
        if (is(address::costume_room)) add_costume();
        add_ending();
        for (int slot = 0; slot < 8; ++slot) {
            const Bytes definition =
                memory_.part(address::entities + 8 * (bytes_[at::entities + 2 * slot] & 127), 8);
            if (definition[0] == end_of_list) break;
            add_entity(draft_, *this, memory_, {slot + 1, definition, bytes_[at::entities + 2 * slot + 1]});
        }
    }

private:
    /// Whether the program names this room at `address`.
    [[nodiscard]] bool is(int address) const { return memory_[address] == number_; }
    [[nodiscard]] std::vector<Sprite> sprites(int page, int first, int count) const {
        return sprites_in(memory_.part(256 * page, 256), first, count);
    }

    void read_cells() {
        const auto attribute_of = [&](int tile) { return bytes_[at::tiles + 9 * tile]; };
        std::array<std::uint8_t, cell_count> attributes{};
        for (int i = 0; i < cell_count; ++i)
            attributes[i] = attribute_of(bytes_[i / 4] >> (6 - 2 * (i % 4)) & 3);

        const auto first_of = [&](int run) { return bytes_.word(run + 1) - address::bare_attributes; };
        const auto lay_run = [&](std::string_view what, int run, int step, int tile) {
            for (int i = 0, cell = first_of(run); i < bytes_[run + 3]; ++i, cell += step) {
                if (!numbered_cell(cell)) return note("cut the {} short where it leaves the room", what);
                attributes[cell] = attribute_of(tile);
            }
        };
        const bool rises_right = bytes_.bit(at::ramp, 0);
        if (bytes_[at::ramp] > 1)
            note("took ramp direction {} as rising {}", bytes_[at::ramp], rises_right ? "right" : "left");
        lay_run("conveyor", at::conveyor, 1, 5);
        lay_run("ramp", at::ramp, rises_right ? -31 : -33, 4);

        const std::array<TileRole, 6> roles{
            {{"background", '.', {Trait::empty}},
             {"floor", '=', {}},
             {"wall", '#', {Trait::wall}},
             {"hazard", '^', {Trait::deadly}},
             {"ramp", rises_right ? '/' : '`', {rises_right ? Trait::ramp_right : Trait::ramp_left}},
             conveyor_role(bytes_[at::conveyor])}};
        lay_cells(attributes, roles, bytes_.part(at::tiles, 62));
        add_strip(first_of(at::conveyor), bytes_[at::conveyor + 3], bytes_[at::conveyor]);
    }

    void read_exits(const RoomSet& used) {
        for (const Edge edge : all_edges) {
            const int next = bytes_[at::exits + static_cast<int>(edge)];
            exit_at(room.exits, edge) = used[next] ? RoomId{next} : room.id;
            if (!used[next])
                note("its {} exit now leads back here, because room {} is left out", name_of(edge), next);
        }
    }

    void read_items() {
        for (int index = memory_[address::first_item]; index < 256; ++index) {
            if (room_of_item(memory_, index) != number_) continue;
            const int cell = memory_[address::item_cells + index];
            room.items.push_back(
                {.cell = {cell & 31, (cell >> 5) + (memory_.bit(address::item_rooms + index, 7) ? 8 : 0)},
                 .sprite = draft_.share("item", {graphic_at(bytes_, at::item_graphic)}),
                 .phase = index % 4});
        }
    }

    void read_start() {
        const Cell cell =
            numbered_cell(memory_.word(address::start_cell) - address::attributes).value_or(Cell{});
        set_start(cell, 0, memory_[address::start_y]);
    }

    void add_costume() {
        const int page = memory_[address::costume_page];
        if (256 * page < Memory::ram_start) return note("dropped the player's costume, which is in the ROM");
        room.player = draft_.share_walker("costume", sprites(page, 4, 4), sprites(page, 0, 4));
    }

    void add_ending() {
        if (is(address::goal_room)) {
            room.triggers.push_back({"goal", {Running{}, PlayerAt{{{28, 13}}}}, {Win{}}});
            // The game compares only the low byte of the player's cell, so eight rows higher will do.
            room.triggers.push_back({"above the goal", {Running{}, PlayerAt{{{28, 5}}}}, {Win{}}});
        }
        if (is(address::keeper_room)) {
            room.guardians.emplace_back(Keeper{.sprite = draft_.share("keeper", sprites(keeper_page, 4, 4)),
                                               .at = {112, 88},
                                               .floor_y = 104,
                                               .near_y = 96,
                                               .colours = Colours::of({69}),
                                               .lower = Colours::of({7})});
            room.triggers.push_back(
                {"ending run", {ItemsGone{true}, PlayerAt{{{0, 0}, 6, Grid::rows}}}, {StartRun{}}});
        }
        if (is(address::goal_drawn_room)) {
            room.guardians.emplace_back(Ornament{.name = "goal",
                                                 .sprite = draft_.share("goal", sprites(goal_page, 0, 2)),
                                                 .at = {224, 104},
                                                 .when_won = draft_.share("won", sprites(goal_page, 2, 2)),
                                                 .colours = Colours::of({7})});
        }
    }

    Draft& draft_;
    Bytes memory_, bytes_;
    int number_;
};

void note_left_out(Draft& draft, Bytes memory, int number) {
    std::size_t items = 0;
    for (int index = memory[address::first_item]; index < 256; ++index)
        items += room_of_item(memory, index) == number ? 1 : 0;
    if (items > 0) {
        draft.notes.push_back(fmt::format("room {}: left out with its {}, because its data is not a room's",
                                          number, count_of(items, "item")));
    } else if (is_plausible(memory, number)) {
        draft.notes.push_back(
            fmt::format("room {} {}: left out, because it has no item and no way leads to it from the start",
                        number, quote(spectrum_text(room_at(memory, number).span(at::name, 32)))));
    }
}

bool recognises(const Memory& image) {
    const Bytes memory = image.bytes();
    const int first = memory[address::first_item];
    int housed = 0;
    for (int index = first; index < 256; ++index)
        housed += is_plausible(memory, room_of_item(memory, index)) ? 1 : 0;
    return memory[address::last_entity] == end_of_list &&
           numbered_cell(memory.word(address::start_cell) - address::attributes) &&
           is_plausible(memory, memory[address::start_room]) && 10 * housed >= 9 * (256 - first);
}

Import convert(const Memory& image) {
    const Bytes memory = image.bytes(), player = memory.part(256 * player_page, 256);
    Draft draft;
    draft.world.rules = Preset::jet_set_willy;
    draft.world.lives = memory[address::spare_lives] + 1;
    draft.world.start_room = RoomId{memory[address::start_room]};
    draft.world.player = draft.share_walker("player", sprites_in(player, 0, 4), sprites_in(player, 4, 4));
    const RoomSet used = used_rooms(memory);
    for (int number = 0; number < room_count; ++number) {
        if (used[number]) {
            RoomReader{draft, memory, number}.read(used);
        } else {
            note_left_out(draft, memory, number);
        }
    }
    for (const int needed : {memory[address::keeper_room], memory[address::goal_room]}) {
        if (needed < room_count && used[needed]) continue;
        draft.notes.push_back(
            fmt::format("the game cannot be won, because its ending needs room {}", needed));
        break;
    }
    lay_out_map(draft.world);
    return {std::move(draft.world), std::move(draft.notes)};
}

}  // namespace jet_set_willy_layout
}  // namespace

const Classic jet_set_willy{"Jet Set Willy", jet_set_willy_layout::recognises, jet_set_willy_layout::convert};

}  // namespace inkmine::importer
