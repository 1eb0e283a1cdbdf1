#pragma once
#include <inkmine/world/guardians/common.hpp>

namespace inkmine {

struct Sentinel {
    static constexpr std::string_view
        kind = "sentinel",
        about =
            "Drifts up and down, then sinks to the bottom and stays there once the room's items are gone.";

    std::string name;
    SpriteRef sprite;
    Point at;
    int top = 0, bottom = 48;
    bool rising = false;
    Colours colours;

    static void describe(auto&& field) {
        field(&Sentinel::name, common::name);
        field(&Sentinel::sprite, common::sprite);
        field(&Sentinel::at, common::at);
        field(&Sentinel::top, common::top);
        field(&Sentinel::bottom, common::bottom);
        field(&Sentinel::rising, {"rising", "Sets off upwards."});
        field(&Sentinel::colours, {});
    }
    friend bool operator==(const Sentinel&, const Sentinel&) = default;

    static constexpr Handling handling{
        .grain = Point{1, 1}, .rests = Rests::in_the_air, .path = PathShape::line, .sprite = "ghost"};
    // clang-format off
    static constexpr auto icon = name_list(
        "....####....", "..##....##..", ".#...##...#.", "#...####...#", "#...####...#", ".#...##...#.",
        "..##....##..", "....####....");
    // clang-format on
    [[nodiscard]] Rect body(Size picture) const { return Rect::at(at, picture); }
};

}  // namespace inkmine
