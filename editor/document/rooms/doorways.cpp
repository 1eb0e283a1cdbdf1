#include "editor/document/rooms/doorways.hpp"

#include <inkmine/world/tile_finder.hpp>

#include "editor/document/art/symbols.hpp"

#include <limits>
#include <utility>

namespace inkmine::editor {
namespace {

/// A jump from a ledge in this row leaves the room, and a fall from the room above lands on it safely.
constexpr int landing_row = 3;
/// A shaft between two rooms has two columns for climbing up, and beside them a hole of two for dropping
/// down.
constexpr int shaft_width = 4;

/// Reads a room's cells by what they do, and builds in it with the tiles that a model room favours.
class Builder {
public:
    Builder(const World& world, Room& room, const Room& model, std::optional<TileSymbol> known_ledge = {})
        : world_{world}, room_{room}, model_{model}, ledge_{known_ledge} {}

    [[nodiscard]] int bottom_row() const { return room_.cells.height() - 1; }
    [[nodiscard]] int last_column() const { return room_.cells.width() - 1; }
    /// The columns from `depth` cells inside a side edge, in one row.
    [[nodiscard]] Area inside(Edge side, int row, int depth, int width) const {
        return {{side == Edge::left ? depth : room_.cells.width() - depth - width, row}, width, 1};
    }

    [[nodiscard]] Traits traits(Cell cell) const {
        const Tile* tile =
            room_.cells.contains(cell) ? world_.find_tile(room_, room_.cells[cell].tile) : nullptr;
        return tile != nullptr ? tile->traits : Traits{Trait::empty};
    }
    [[nodiscard]] bool blocks(Cell cell) const {
        return traits(cell).has(Trait::wall) || traits(cell).has(Trait::deadly);
    }
    /// Whether it can be stood on for ever, and walked along both ways.
    [[nodiscard]] bool firm(Cell cell) const {
        Traits others = traits(cell);
        others.set(Trait::wall, false);
        others.set(Trait::opaque, false);
        return others == Traits{};
    }
    /// Whether the player can stand on this cell and the one to its right.
    [[nodiscard]] bool can_stand_on(Cell feet) const {
        bool clear = true;
        Area{feet - Cell{0, 2}, 2, 2}.for_each([&](Cell cell) { clear = clear && !blocks(cell); });
        return clear && firm(feet) && firm(feet + Cell{1, 0});
    }

    void put(Cell cell, TileSymbol tile) {
        if (!room_.cells.contains(cell) || room_.cells[cell].tile == tile) return;
        if (cell.column == 0 || cell.column == last_column())
            damage_ += 100;  // Steps should spare the sides.
        // Taking away what the author drew matters more than adding to it.
        damage_ += traits(cell).has(Trait::empty) ? 1 : 3;
        room_.cells[cell] = {tile};
    }
    void unblock(Area area) {
        area.for_each([&](Cell cell) {
            if (blocks(cell)) put(cell, room_.background);
        });
    }
    /// Makes the top row of `area` fit to walk along.
    void lay_ledge(Area area) {
        unblock({area.cell - Cell{0, 2}, area.width, 2});
        area.for_each([&](Cell cell) {
            if (!firm(cell)) put(cell, ledge());
        });
    }
    /// Lays steps from a ledge down towards the middle, turning at the sides, until they meet something to
    /// stand on.
    void lay_steps(Area step) {
        int across = step.cell.column + step.width / 2 < room_.cells.width() / 2 ? 2 : -2;
        while (step.cell.row < bottom_row()) {
            if (across > 0 ? step.cell.column + step.width + 2 > last_column() : step.cell.column < 3)
                across = -across;
            const Cell beyond = step.cell + Cell{across > 0 ? step.width : -2, 0};
            unblock({beyond - Cell{0, 2}, 2, 2});
            for (int drop = 0; drop <= 2; ++drop) {
                if (can_stand_on(beyond + Cell{0, drop})) return;
            }
            step.cell = {step.cell.column + across, std::min(step.cell.row + 2, bottom_row())};
            lay_ledge(step);
        }
    }

    /// A tile with exactly these traits. It prefers the commonest in `area` of the model, then the commonest
    /// in the whole model, then any that the room can use. Failing those, it adds one.
    [[nodiscard]] TileSymbol tile_with(Traits wanted, Area area) {
        const TileFinder finder{world_, room_};
        const auto fits = [&](TileSymbol symbol) {
            const Tile* tile = finder.find(symbol);
            return tile != nullptr && tile->traits == wanted;
        };
        for (const Area searched : {area, model_.cells.area()}) {
            std::map<TileSymbol, int> uses;
            searched.for_each([&](Cell cell) { ++uses[model_.cells[cell].tile]; });
            std::erase_if(uses, [&](const auto& use) { return !fits(use.first); });
            if (!uses.empty())
                return std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; })->first;
        }
        for (const auto* tiles : {&std::as_const(room_).tiles, &world_.tiles}) {
            const auto found = std::ranges::find_if(*tiles, fits, &Tile::symbol);
            if (found != tiles->end()) return found->symbol;
        }
        return add_tile(wanted);
    }

    /// A score for how much the building so far has disturbed the room, for comparing places to build.
    [[nodiscard]] int damage() const { return damage_; }

    TileSymbol ledge() {
        if (!ledge_) ledge_ = tile_with({}, model_.cells.area());
        return *ledge_;
    }

private:
    TileSymbol add_tile(Traits wanted) {
        constexpr std::array<std::string_view, 8> bricks{"#######.", "#######.", "#######.", "........",
                                                         "###.####", "###.####", "###.####", "........"};
        constexpr std::array<std::string_view, 8> plank{"########", "########", ".#...#..", "........",
                                                        "........", "........", "........", "........"};
        const bool wall = wanted.has(Trait::wall);
        const TileSymbol free = SymbolAllocator{world_, room_}.take(symbol(wall ? U'#' : U'='));
        room_.tiles.push_back({.symbol = free,
                               .name = wall ? "Wall" : "Ledge",
                               .traits = wanted,
                               .frames = {Sprite::from_art(wall ? bricks : plank)}});
        return free;
    }

    const World& world_;
    Room& room_;
    const Room& model_;
    std::optional<TileSymbol> ledge_;
    int damage_ = 0;
};

struct Doorway {
    int floor_row = 0;
    int depth = 0;  ///< How many columns must be tunnelled through.
};

/// Finds the place to stand that is nearest to the edge. Of several, it takes the lowest.
Doorway best_door(const Builder& room, Edge side) {
    for (int depth = 0; depth < Grid::columns / 2; ++depth) {
        for (int row = room.bottom_row(); row > landing_row; --row) {
            if (room.can_stand_on(room.inside(side, row, depth, 2).cell)) return {row, depth};
        }
    }
    return {room.bottom_row()};
}

void build_door(const World& world, Room& old_room, Edge side, Room& bare_room) {
    Builder old{world, old_room, old_room}, bare{world, bare_room, old_room};
    const Doorway door = best_door(old, side);
    old.lay_ledge(old.inside(side, door.floor_row, 0, door.depth + 2));
    if (door.depth > 0) old.unblock(old.inside(side, door.floor_row - 3, 0, door.depth));
    // The two sides of the wall must match, or he could walk into solid brick.
    for (int row = 0; row < old.bottom_row(); ++row) {
        if (!old.traits(old.inside(side, row, 0, 1).cell).has(Trait::wall))
            bare.unblock(bare.inside(opposite(side), row, 0, 1));
    }
    const Area threshold = bare.inside(opposite(side), door.floor_row, 0, 4);
    bare.lay_ledge(threshold);
    bare.lay_steps(threshold);
}

void build_shaft_foot(Builder& lower, int column) {
    const Area landing{{column, landing_row}, shaft_width, 1};
    lower.unblock({{column, 0}, shaft_width, 1});
    lower.lay_ledge(landing);
    lower.lay_steps(landing);
}

void build_shaft_head(Builder& upper, int column, TileSymbol air) {
    // A thick floor is dug out in steps, which rise away from the hole.
    Area step{{column, upper.bottom_row()}, shaft_width, 1};
    for (bool deeper = true; deeper && step.cell.row > landing_row;) {
        deeper =
            upper.blocks({column + 2, step.cell.row - 3}) || upper.blocks({column + 3, step.cell.row - 3});
        upper.unblock({step.cell - Cell{0, 2}, step.width, 2});
        upper.lay_ledge({step.cell, 2, 1});
        step = {step.cell - Cell{2, 2}, step.width + 2, 1};
    }
    Area{{column + 2, upper.bottom_row()}, 2, 1}.for_each([&](Cell cell) {
        if (upper.traits(cell) != Traits{Trait::empty}) upper.put(cell, air);
    });
}

void build_shaft(const World& world, Room& old, Edge edge, Room& bare) {
    const auto build = [&](Room& room, Edge towards, int column, std::optional<TileSymbol> ledge = {}) {
        Builder builder{world, room, old, ledge};
        if (towards == Edge::up) {
            build_shaft_foot(builder, column);
        } else {
            build_shaft_head(builder, column, room.background);
        }
        return builder.damage();
    };
    // Choosing a tile reads the whole room, so it is done once for all the trials.
    Room stocked = old;
    const TileSymbol ledge = Builder{world, stocked, old}.ledge();
    int best = 0, least = std::numeric_limits<int>::max();
    for (int column = 3; column + shaft_width <= old.cells.width() - 3; ++column) {
        Room trial = stocked;
        int damage = build(trial, edge, column, ledge);
        if (old.start && !Builder{world, trial, old}.can_stand_on(Cell::under(old.start->at) + Cell{0, 2}))
            damage += 100;
        // Of equals the rightmost is best, as steps dug in a floor rise to the left.
        if (damage <= least) best = column, least = damage;
    }
    build(old, edge, best);
    build(bare, opposite(edge), best);
}

}  // namespace

Room bare_room_like(const World& world, const Room& model, std::optional<Edge> beyond) {
    Room room{.border = model.border, .air = model.air, .background = model.background, .tiles = model.tiles};
    room.player_ink = model.player_ink;  // It may be what lets him show on that background.
    const Cell way = beyond ? step_towards(*beyond) : Cell{};
    room.cells = Grid{way.row != 0 ? model.cells.width() : Grid::columns,
                      way.column != 0 ? model.cells.height() : Grid::rows};
    Builder builder{world, room, model};
    const int model_bottom = model.cells.height() - 1;
    const TileSymbol wall = builder.tile_with({Trait::wall}, {{}, 1, model_bottom});
    const TileSymbol floor = builder.tile_with({Trait::wall}, {{0, model_bottom}, model.cells.width(), 1});
    room.cells.area().for_each([&](Cell cell) {
        const bool at_side = cell.column == 0 || cell.column == builder.last_column();
        room.cells[cell] = {cell.row == builder.bottom_row() ? floor : at_side ? wall : room.background};
    });
    return room;
}

void build_doorway(const World& world, Room& old, Edge edge, Room& bare) {
    if (edge == Edge::left || edge == Edge::right) {
        build_door(world, old, edge, bare);
    } else {
        build_shaft(world, old, edge, bare);
    }
}

}  // namespace inkmine::editor
