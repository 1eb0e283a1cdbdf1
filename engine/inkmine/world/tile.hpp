#pragma once
#include <inkmine/display/sprite.hpp>
#include <inkmine/world/vocabulary.hpp>

#include <cassert>

namespace inkmine {

/// What a cell does. One with no trait is a platform: it supports from above, and is passable otherwise.
enum class Trait : std::uint8_t {
    empty,           ///< Gives no support.
    wall,            ///< Blocks steps and the head, and stops a beam.
    crumbling,       ///< Wears away underfoot.
    deadly,          ///< Kills on contact, also underfoot.
    conveyor_left,   ///< Pushes as the left key does.
    conveyor_right,  ///< Pushes as the right key does.
    ramp_left,       ///< Stairs that rise to the left.
    ramp_right,      ///< Stairs that rise to the right.
    opaque,          ///< Stops a beam.
    coin,            ///< Is a coin to be taken, in an empty cell, whatever its other traits.
};
constexpr auto names_of(Trait /*unused*/) {
    return name_list("empty", "wall", "crumbling", "deadly", "conveyor-left", "conveyor-right", "ramp-left",
                     "ramp-right", "opaque", "coin");
}

/// Any combination of traits.
class Traits {
public:
    constexpr Traits() = default;
    constexpr Traits(std::initializer_list<Trait> traits) {
        for (const Trait trait : traits) set(trait);
    }

    [[nodiscard]] constexpr bool has(Trait trait) const { return (bits_ & bit(trait)) != 0; }
    [[nodiscard]] constexpr bool conveys() const {
        return has(Trait::conveyor_left) || has(Trait::conveyor_right);
    }
    constexpr void set(Trait trait, bool on = true) {
        bits_ = static_cast<std::uint16_t>(on ? bits_ | bit(trait) : bits_ & ~bit(trait));
    }

    friend constexpr Traits operator|(Traits a, Traits b) {
        a.bits_ |= b.bits_;
        return a;
    }
    friend constexpr Traits operator&(Traits a, Traits b) {
        a.bits_ &= b.bits_;
        return a;
    }
    friend constexpr bool operator==(Traits, Traits) = default;

private:
    static constexpr int bit(Trait trait) { return 1 << static_cast<int>(trait); }
    std::uint16_t bits_ = 0;
};

struct Tile {
    /// A health that lasts until the artwork, sinking a line a tick, shows a blank bottom line.
    static constexpr int health_from_artwork = 0;

    TileSymbol symbol{};
    std::string name;
    Colour ink = Colour::white, paper = Colour::black;
    bool bright = false, flash = false;
    Traits traits;
    int health = 8;
    int ticks_per_frame = 1;
    std::vector<Sprite> frames;  ///< Each 8×8. With none the tile is blank.

    [[nodiscard]] Attribute attribute() const { return Attribute::of(ink, paper, bright, flash); }
    void set_attribute(Attribute a) {
        ink = a.ink(), paper = a.paper(), bright = a.bright(), flash = a.flash();
    }

    static void describe(auto&& field) {
        field(&Tile::symbol,
              {"symbol", "The character that stands for it in a room's rows.", {}, Need::required});
        field(&Tile::name, {"name", "What the editor calls it."});
        field(&Tile::ink, {"ink", "The colour of its set pixels."});
        field(&Tile::paper, {"paper", "The colour of its clear pixels."});
        field(&Tile::bright, {"bright", "Makes both colours bright."});
        field(&Tile::flash, {"flash", "Exchanges ink and paper about three times a second."});
        field(&Tile::traits, {"traits", "What it does. With none it is a platform."});
        field(&Tile::health, {"health",
                              "For a crumbling tile, how many ticks of standing it bears. With 0 it lasts "
                              "until its sinking artwork shows a blank bottom line.",
                              {0, 255}});
        field(&Tile::ticks_per_frame, {"ticks-per-frame", "How long each frame shows.", {1, 255}});
        field(&Tile::frames, {"frames", "Its 8×8 pictures, shown in turn.", {0, 64}});
    }
    friend bool operator==(const Tile&, const Tile&) = default;
};

/// What stands in one cell of a room.
struct Block {
    TileSymbol tile = symbol('.');
    std::optional<std::uint8_t> health;  ///< Replaces the tile's.

    friend bool operator==(const Block&, const Block&) = default;
};

/// A room's blocks.
class Grid {
public:
    /// One screen, which is also the least that a room can be.
    static constexpr int columns = 32, rows = 16;
    static constexpr int max_columns = 256, max_rows = 64;

    Grid() = default;
    /// The size must lie within the limits above.
    Grid(int width, int height, Block fill = {})
        : width_{width}, height_{height}, blocks_(std::size_t{1} * width * height, fill) {
        assert(width >= columns && width <= max_columns && height >= rows && height <= max_rows);
    }

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] Area area() const { return {{}, width(), height()}; }
    [[nodiscard]] bool contains(Cell cell) const { return area().contains(cell); }

    [[nodiscard]] const Block& operator[](Cell cell) const { return blocks_[index(cell)]; }
    [[nodiscard]] Block& operator[](Cell cell) { return blocks_[index(cell)]; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    [[nodiscard]] int index(Cell cell) const {
        assert(contains(cell));
        return cell.row * width() + cell.column;
    }
    int width_ = columns, height_ = rows;
    std::vector<Block> blocks_ = std::vector<Block>(std::size_t{columns} * rows);
};

}  // namespace inkmine
