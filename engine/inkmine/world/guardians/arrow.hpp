#pragma once
#include <inkmine/world/guardians/common.hpp>

namespace inkmine {

struct Arrow {
    static constexpr std::string_view kind = "arrow",
                                      about = "Crosses the room at a cell a tick, again and again.";

    std::string name;
    Point at;
    Facing facing = Facing::right;
    int period = 256;
    int pattern = 0xC2;
    Colour ink = Colour::white;

    static void describe(auto&& field) {
        field(&Arrow::name, common::name);
        field(&Arrow::at,
              {"at",
               "Where its shaft is when the room is entered. An x beyond the room is out of sight.",
               {0, 2047},
               Need::required});
        field(&Arrow::facing, {"facing", "The way it flies."});
        field(&Arrow::period, {"period", "Ticks from one flight to the next.", {32, 1024}});
        field(&Arrow::pattern,
              {"pattern", "The eight pixels above and below its shaft, as a byte.", {0, 255}});
        field(&Arrow::ink, {"ink", "Its colour."});
    }
    friend bool operator==(const Arrow&, const Arrow&) = default;

    static constexpr Handling handling{
        .grain = Point{8, 1}, .rests = Rests::in_the_air, .path = PathShape::across_room};
    // clang-format off
    static constexpr auto icon = name_list(
        "........#...", "##......##..", ".##.....###.", "..##########", ".##.....###.", "##......##..",
        "........#...");
    // clang-format on
    [[nodiscard]] Rect body(Size /*picture*/) const { return {at.x & ~7, at.y - 4, 8, 8}; }
};

}  // namespace inkmine
