#pragma once
#include <inkmine/world/guardians/common.hpp>

namespace inkmine {

struct Keeper {
    static constexpr std::string_view
        kind = "keeper",
        about =
            "Bars the way until every item in the world is collected. It shows frames 0 and 1 while the "
            "player is on the floor, 2 when he is near it, and 3 when he is higher.";

    std::string name;
    SpriteRef sprite;
    Point at;
    int floor_y = 0, near_y = -8;
    Colours colours;
    std::optional<Colours> lower;

    static void describe(auto&& field) {
        field(&Keeper::name, common::name);
        field(&Keeper::sprite, common::sprite);
        field(&Keeper::at, common::at);
        field(&Keeper::floor_y,
              {"floor", "The player's y when he is on the floor.", pixel_range, Need::required, Axis::y});
        field(&Keeper::near_y,
              {"near", "The least y at which he is near the floor.", pixel_range, Need::required, Axis::y});
        field(&Keeper::colours, {});
        field(&Keeper::lower, {"lower", "Other colours for all but its top row of cells."});
    }
    friend bool operator==(const Keeper&, const Keeper&) = default;

    static constexpr Handling handling{
        .grain = Point{1, 1}, .rests = Rests::near_floor, .path = PathShape::none, .sprite = "cat"};
    // clang-format off
    static constexpr auto icon = name_list(
        "...####...", "..##..##..", "..#....#..", "..#....#..", "##########", "##########", "####..####",
        "####..####", "####..####", "##########", "##########");
    // clang-format on
    [[nodiscard]] Rect body(Size picture) const { return Rect::at(at, picture); }
};

}  // namespace inkmine
