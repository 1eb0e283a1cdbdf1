#pragma once
// A fixture is something that stays in one place for the player to use. Each kind is a record (see
// fields.hpp) with a `kind`, an `about`, a `cell`, a `sprite`, `colours` and `area()`, the cells it fills.
// What each does is in game/mechanics/, and handling.hpp says what it must declare for the editor.

#include <inkmine/world/handling.hpp>
#include <inkmine/world/trigger.hpp>

namespace inkmine {

namespace common {
inline constexpr Field cell{"cell", "Its top left cell.", cell_range, Need::required};
}  // namespace common

struct DoorKey {
    static constexpr std::string_view kind = "key",
                                      about = "Is picked up, and then opens its doors in every room.";

    Cell cell;
    SpriteRef sprite;
    FlagRef flag{"key"};
    Colours colours{Colour::yellow};

    static void describe(auto&& field) {
        field(&DoorKey::cell, common::cell);
        field(&DoorKey::sprite, {"sprite", "Its pictures, 8×8.", {}, Need::required});
        field(&DoorKey::flag, {"flag", "The flag that it sets, which its doors name.", {}, Need::required});
        field(&DoorKey::colours, {});
    }
    friend bool operator==(const DoorKey&, const DoorKey&) = default;

    static constexpr Handling handling{.grain = whole_cells,
                                       .rests = Rests::in_the_air,
                                       .path = PathShape::none,
                                       .sprite = "door-key",
                                       .button = 8};
    // clang-format off
    static constexpr auto icon = name_list(
        ".####.......", "##..##......", "#....#######", "#....#######", "##..##..#.##", ".####...#.##");
    // clang-format on
    [[nodiscard]] Area area() const { return {cell}; }
};

struct Door {
    static constexpr std::string_view
        kind = "door",
        about = "A wall two cells tall, which slides open when the player comes to it with its key.";

    Cell cell;
    SpriteRef sprite;
    FlagRef flag{"key"};
    Colours colours{Colour::yellow};

    static void describe(auto&& field) {
        field(&Door::cell, common::cell);
        field(&Door::sprite, {"sprite", "Its picture, 8×16.", {}, Need::required});
        field(&Door::flag, {"flag", "The flag of its key. A trigger may set it too.", {}, Need::required});
        field(&Door::colours, {});
    }
    friend bool operator==(const Door&, const Door&) = default;

    static constexpr Handling handling{.grain = whole_cells,
                                       .rests = Rests::near_floor,
                                       .path = PathShape::none,
                                       .sprite = "locked-door",
                                       .button = 9};
    // clang-format off
    static constexpr auto icon = name_list(
        "##########", "##########", "####..####", "###....###", "###....###", "####..####", "####..####",
        "###....###", "###....###", "##########", "##########", "##########");
    // clang-format on
    [[nodiscard]] Area area() const { return {cell, 1, 2}; }
};

struct Teleport {
    static constexpr std::string_view kind = "teleport",
                                      about = "Sends the player elsewhere when he walks across its middle.";

    Cell cell;
    SpriteRef sprite;
    Cell to;
    std::optional<RoomId> room;
    Colours colours{Colour::cyan};

    static void describe(auto&& field) {
        field(&Teleport::cell, common::cell);
        field(&Teleport::sprite, {"sprite", "Its pictures, 16×16.", {}, Need::required});
        field(&Teleport::to,
              with_role(FieldRole::destination,
                        {"to", "The top left cell of where he arrives, such as another teleport's.",
                         cell_range, Need::required}));
        field(&Teleport::room, {"room", "The room he arrives in. Without this, the same one."});
        field(&Teleport::colours, {});
    }
    friend bool operator==(const Teleport&, const Teleport&) = default;

    static constexpr Handling handling{.grain = whole_cells,
                                       .rests = Rests::on_floor,
                                       .path = PathShape::none,
                                       .sprite = "teleport",
                                       .ink = Colour::cyan,
                                       .button = 11};
    // clang-format off
    static constexpr auto icon = name_list(
        "############", ".##########.", "............", "..#..##..#..", "..#......#..", ".....##.....",
        "..#..##..#..", "..#......#..", ".....##.....", "............", ".##########.", "############");
    // clang-format on
    [[nodiscard]] Area area() const { return {cell, 2, 2}; }
};

struct Checkpoint {
    static constexpr std::string_view
        kind = "checkpoint",
        about = "Once it is touched, the next life begins here, until he goes to another room.";

    Cell cell;
    SpriteRef sprite;
    Colours colours{Colour::green};

    static void describe(auto&& field) {
        field(&Checkpoint::cell, common::cell);
        field(&Checkpoint::sprite, {"sprite",
                                    "Its pictures, 16×16. The first shows until it is touched, and then the "
                                    "rest in turn.",
                                    {},
                                    Need::required});
        field(&Checkpoint::colours, {});
    }
    friend bool operator==(const Checkpoint&, const Checkpoint&) = default;

    static constexpr Handling handling{.grain = whole_cells,
                                       .rests = Rests::on_floor,
                                       .path = PathShape::none,
                                       .sprite = "checkpoint",
                                       .ink = Colour::green,
                                       .button = 12};
    // clang-format off
    static constexpr auto icon = name_list(
        "###########", "##..##..###", "##..##..###", "####..##..#", "####..##..#", "###########",
        "##.........", "##.........", "##.........", "##.........", "##.........", "####.......");
    // clang-format on
    [[nodiscard]] Area area() const { return {cell, 2, 2}; }
};

struct PowerUp {
    static constexpr std::string_view
        kind = "power-up",
        about = "Is picked up for a life, air, health or a higher jump. All but a life come back.";

    Cell cell;
    SpriteRef sprite;
    Gift gives = Gift::life;
    Colours colours{Colour::magenta};

    static void describe(auto&& field) {
        field(&PowerUp::cell, common::cell);
        field(&PowerUp::sprite, {"sprite", "Its pictures, 8×8.", {}, Need::required});
        field(&PowerUp::gives, with_role(FieldRole::copied, common::gift));
        field(&PowerUp::colours, {});
    }
    friend bool operator==(const PowerUp&, const PowerUp&) = default;

    static constexpr Handling handling{.grain = whole_cells,
                                       .rests = Rests::in_the_air,
                                       .path = PathShape::none,
                                       .sprite = "extra-life",
                                       .ink = Colour::magenta,
                                       .button = 10};
    // clang-format off
    static constexpr auto icon = name_list(
        ".....####.", "....####..", "...####...", "..####....", ".########.", "#########.", "....####..",
        "...####...", "...###....", "..###.....", "..##......", ".#........");
    // clang-format on
    [[nodiscard]] Area area() const { return {cell}; }
};

using Fixture = std::variant<DoorKey, Door, Teleport, Checkpoint, PowerUp>;

[[nodiscard]] inline Area area_of(const Fixture& fixture) {
    return std::visit([](const auto& kind) { return kind.area(); }, fixture);
}

/// Where the player stands in the middle of a teleport or checkpoint with this top left cell.
[[nodiscard]] constexpr Point middle_of_pad(Cell cell) {
    return cell.corner() + Point{2, 0};
}

}  // namespace inkmine
