#pragma once
// The small types that the rest of the world model is written in.

#include <inkmine/base/geometry.hpp>
#include <inkmine/display/colour.hpp>
#include <inkmine/world/fields.hpp>

#include <cstdint>
#include <string>

namespace inkmine {

template <class... Names>
[[nodiscard]] constexpr auto name_list(Names... names) {
    return std::array{std::string_view{names}...};
}

constexpr auto names_of(Colour /*unused*/) {
    return name_list("black", "blue", "red", "magenta", "green", "cyan", "yellow", "white");
}

enum class Facing : std::uint8_t { right, left };
constexpr auto names_of(Facing /*unused*/) {
    return name_list("right", "left");
}
[[nodiscard]] constexpr Facing opposite(Facing facing) {
    return facing == Facing::left ? Facing::right : Facing::left;
}
/// -1 for left and 1 for right.
[[nodiscard]] constexpr int sign_of(Facing facing) {
    return facing == Facing::left ? -1 : 1;
}

enum class Motion : std::uint8_t { ground, jump, fall };
constexpr auto names_of(Motion /*unused*/) {
    return name_list("ground", "jump", "fall");
}

/// Something that happened in a tick, for a front end to make heard. Jumps and falls show in the player
/// himself. A switch that sets a flag counts as a key.
enum class Cue : std::uint8_t {
    item,
    coin,
    key,
    door,
    teleport,
    checkpoint,
    power_up,
    extra_life,
    stomp,
    hurt,
    arrow
};

/// A room's number. It stays the same when other rooms come and go, so numbers may have gaps.
enum class RoomId : int {};
[[nodiscard]] constexpr int number_of(RoomId id) {
    return static_cast<int>(id);
}

/// The character that stands for a tile in a room's rows.
enum class TileSymbol : char32_t {};
[[nodiscard]] constexpr TileSymbol symbol(char32_t character) {
    return static_cast<TileSymbol>(character);
}

/// Something referred to by name. Preparing a world for play fills in `index` on a copy.
template <class Tag>
struct Reference {
    std::string name;
    int index = -1;

    friend bool operator==(const Reference& a, const Reference& b) { return a.name == b.name; }
};
using SpriteRef = Reference<struct SpriteTag>;
using GuardianRef = Reference<struct GuardianTag>;
using TuneRef = Reference<struct TuneTag>;
/// A flag is a named yes or no, shared by the whole world, that exists by being mentioned.
using FlagRef = Reference<struct FlagTag>;

/// The colours that something gives its cells. Those not given are left to the cell.
struct Colours {
    Colour ink = Colour::white;
    std::optional<Colour> paper;
    std::optional<bool> bright, flash;

    [[nodiscard]] static constexpr Colours of(Attribute a) {
        return {a.ink(), a.paper(), a.bright(), a.flash()};
    }
    [[nodiscard]] constexpr Tint tint() const { return Tint::of(ink, paper, bright, flash); }

    static void describe(auto&& field) {
        field(&Colours::ink, {"ink", "The colour of its set pixels."});
        field(&Colours::paper, {"paper", "The colour behind it. Without one it keeps the room's."});
        field(&Colours::bright,
              {"bright", "Whether its cells are bright. Without this they stay as they are."});
        field(&Colours::flash, {"flash", "Whether its cells flash. Without this they stay as they are."});
    }
    friend bool operator==(const Colours&, const Colours&) = default;
};

/// A rectangle of cells.
struct Area {
    Cell cell;
    int width = 1, height = 1;

    [[nodiscard]] constexpr Rect box() const { return Rect::at(cell.corner(), {width * 8, height * 8}); }
    [[nodiscard]] constexpr bool contains(Cell other) const { return box().contains(other.corner()); }
    void for_each(auto&& visit) const {
        for (int row = 0; row < height; ++row) {
            for (int column = 0; column < width; ++column) visit(cell + Cell{column, row});
        }
    }

    static void describe(auto&& field) {
        field(&Area::cell, {"cell", "The top left cell.", cell_range, Need::required});
        field(&Area::width, {"width", "How many cells across.", {1, 256}});
        field(&Area::height, {"height", "How many cells down.", {1, 256}});
    }
    friend bool operator==(const Area&, const Area&) = default;
};

}  // namespace inkmine
