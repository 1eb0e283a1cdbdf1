#pragma once
#include <inkmine/world/fixtures.hpp>
#include <inkmine/world/guardians/kinds.hpp>
#include <inkmine/world/tile.hpp>
#include <inkmine/world/trigger.hpp>

namespace inkmine {

inline constexpr int max_room_number = 99'999;
inline constexpr int max_guardians = 32;
inline constexpr int max_triggers = 32;
inline constexpr int max_fixtures = 32;
/// How many cells of one room can change in play.
inline constexpr int max_live_cells = 512;

/// How the player appears in a room. His body is 16 pixels tall, and covers the cell at `at` and the one to
/// its right.
struct Start {
    Point at;
    Facing facing = Facing::right;
    bool moving = false;
    Motion motion = Motion::ground;
    int counter = 0;

    static void describe(auto&& field) {
        field(&Start::at,
              {"at", "The player's top left corner in pixels; x is even.", {0, 2047}, Need::required});
        field(&Start::facing, {"facing", "The way he faces."});
        field(&Start::moving, {"moving", "Whether he is already walking."});
        field(&Start::motion, {"motion", "Whether he starts standing, jumping or falling."});
        field(&Start::counter, {"counter", "How many ticks into that jump or fall he is.", {0, 17}});
    }
    friend bool operator==(const Start&, const Start&) = default;
};

/// Where each edge leads. Without an exit the sides and top are walls, and the bottom is deadly.
struct Exits {
    std::optional<RoomId> left, right, up, down;

    static void describe(auto&& field) {
        field(&Exits::left, {"left", "The room beyond the left edge."});
        field(&Exits::right, {"right", "The room beyond the right edge."});
        field(&Exits::up, {"up", "The room above."});
        field(&Exits::down, {"down", "The room below."});
    }
    friend bool operator==(const Exits&, const Exits&) = default;
};

enum class Edge : std::uint8_t { left, right, up, down };
constexpr auto names_of(Edge /*unused*/) {
    return name_list("left", "right", "up", "down");
}
inline constexpr std::array all_edges{Edge::left, Edge::right, Edge::up, Edge::down};
[[nodiscard]] constexpr Edge opposite(Edge edge) {
    return static_cast<Edge>(static_cast<int>(edge) ^ 1);
}
/// One step on the map.
[[nodiscard]] constexpr Cell step_towards(Edge edge) {
    return std::array<Cell, 4>{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}}[static_cast<int>(edge)];
}
/// The member of `exits` for an edge.
[[nodiscard]] constexpr auto& exit_at(auto& exits, Edge edge) {
    return edge == Edge::left    ? exits.left
           : edge == Edge::right ? exits.right
           : edge == Edge::up    ? exits.up
                                 : exits.down;
}

struct Item {
    Cell cell;
    SpriteRef sprite;
    std::optional<Colour> ink, paper;
    std::optional<bool> bright, flash;
    int phase = 0;

    static void describe(auto&& field) {
        field(&Item::cell, {"cell", "Where it lies.", cell_range, Need::required});
        field(&Item::sprite, {"sprite", "Its pictures, normally 8×8.", {}, Need::required});
        field(&Item::ink, {"ink", "Its colour. Without one it cycles through four."});
        field(&Item::paper, {"paper", "The colour behind it. Without one it keeps the room's."});
        field(&Item::bright, {"bright", "Whether its cell is bright. Without this it stays as it is."});
        field(&Item::flash, {"flash", "Whether its cell flashes. Without this it stays as it is."});
        field(&Item::phase, {"phase", "How far it is ahead in its cycle of colours and frames.", {0, 3}});
    }
    friend bool operator==(const Item&, const Item&) = default;
};

enum class Opening : std::uint8_t { room_items, all_items, always };
constexpr auto names_of(Opening /*unused*/) {
    return name_list("room-items", "all-items", "always");
}

/// A way out, two cells square. The player takes it when it is open and his top left cell is its own.
struct Portal {
    Cell cell;
    SpriteRef sprite;
    Colours colours;
    Opening opens = Opening::room_items;
    std::optional<RoomId> to;
    bool wins = false;

    static void describe(auto&& field) {
        field(&Portal::cell, {"cell", "Its top left cell.", cell_range, Need::required});
        field(&Portal::sprite, {"sprite", "Its pictures, normally 16×16.", {}, Need::required});
        field(&Portal::colours, {});
        field(&Portal::opens, {"opens", "What must be collected first. It flashes once it is open."});
        field(&Portal::to,
              {"to", "The room it leads to. Without this it leads to the next, or wins in the last."});
        field(&Portal::wins, {"wins", "Taking it wins the game, whatever room it is in."});
    }
    friend bool operator==(const Portal&, const Portal&) = default;

    [[nodiscard]] bool is_open(int room_items_left, int world_items_left) const {
        return opens == Opening::always ||
               (opens == Opening::all_items ? world_items_left : room_items_left) == 0;
    }
};

/// The classic conveyor animation: lines 0 and 2 of the first cell roll opposite ways, and are copied along
/// the strip, whatever tiles lie there.
struct Strip {
    Cell cell;
    int length = 1;
    Facing facing = Facing::right;

    /// Calls `visit` with each cell. At the end of a row of `columns` the strip goes on in the next.
    void for_each(int columns, auto&& visit) const {
        Cell next = cell;
        for (int i = 0; i < length; ++i) {
            visit(next);
            if (++next.column == columns) next = {0, next.row + 1};
        }
    }

    static void describe(auto&& field) {
        field(&Strip::cell, {"cell", "Its left end.", cell_range, Need::required});
        field(&Strip::length, {"length", "How many cells.", {1, 256}, Need::required});
        field(&Strip::facing, {"facing", "The way its top line rolls."});
    }
    friend bool operator==(const Strip&, const Strip&) = default;
};

struct Room {
    RoomId id{};
    std::string name;
    Cell place;
    Colour border = Colour::black;
    Exits exits;
    std::optional<Start> start;
    std::optional<int> air;
    std::optional<SpriteRef> player, backdrop;
    std::optional<TuneRef> tune;
    std::optional<Colour> player_ink;
    TileSymbol background = symbol('.');
    Grid cells;
    std::vector<Item> items;
    std::vector<Guardian> guardians;
    std::optional<Portal> portal;
    std::vector<Trigger> triggers;
    std::vector<Strip> strips;
    std::vector<Tile> tiles;
    std::vector<Fixture> fixtures;

    /// The number is not listed: it is left out of the file when it follows from the room before.
    static void describe(auto&& field) {
        field(&Room::name, {"name", "Shown under the room.", {}, Need::required});
        field(&Room::place, {"place", "Its column and row on the map.", {-100'000, 100'000}, Need::required});
        field(&Room::border, {"border", "The colour around the screen."});
        field(&Room::exits, {"exits", "The rooms beyond its edges, each by name or number."});
        field(&Room::start, {"start", "Where the player appears when play begins here."});
        field(&Room::air,
              {"air", "How many ticks the player has before he dies. Without this, no limit.", {0, 65'535}});
        field(&Room::player, {"player", "Another sprite for the player while he is here."});
        field(&Room::player_ink, {"player-ink", "Another colour for the player while he is here."});
        field(&Room::backdrop, {"backdrop", "A sprite whose pixels replace the tiles' from the top left."});
        field(&Room::tune, {"tune", "Another tune to play while he is here."});
        field(&Room::background, {"background", "The tile that is left when a cell crumbles or is cleared."});
        field(&Room::cells, {});
        field(&Room::items, {"items", "What there is to collect.", {0, 1024}});
        field(&Room::guardians, {"guardians", "Whatever moves, in drawing order.", {0, max_guardians}});
        field(&Room::fixtures,
              {"fixtures", "Keys, doors, teleports, checkpoints and power-ups.", {0, max_fixtures}});
        field(&Room::portal, {"portal", "A way out that opens when the items are collected."});
        field(
            &Room::triggers,
            {"triggers", "Switches and other events: conditions, and what they set off.", {0, max_triggers}});
        field(&Room::strips,
              {"strips", "Cells that roll like a classic conveyor. This is only their look.", {0, 32}});
        field(&Room::tiles,
              {"tiles", "Its own tiles. One hides a shared tile with the same symbol.", {0, 4096}});
    }
    friend bool operator==(const Room&, const Room&);
};

}  // namespace inkmine

// Copying these lists takes thousands of small functions. world.cpp compiles them once for every file.
extern template class std::vector<inkmine::Guardian>;
extern template class std::vector<inkmine::Fixture>;
extern template class std::vector<inkmine::Condition>;
extern template class std::vector<inkmine::Action>;
extern template class std::vector<inkmine::Trigger>;
extern template class std::vector<inkmine::Item>;
extern template class std::vector<inkmine::Strip>;
extern template class std::vector<inkmine::Tile>;
extern template class std::vector<inkmine::Room>;
