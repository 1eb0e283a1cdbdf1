#pragma once
#include <inkmine/world/guardians/common.hpp>

namespace inkmine {

struct Dropper {
    static constexpr std::string_view
        kind = "dropper",
        about = "Falls, breaks up through its frames, and starts again further along.";

    std::string name;
    SpriteRef sprite;
    Point at;
    int top = 0, bottom = 48;
    int speed = 2;
    int shift = 0;
    int frame = 0;
    Colours colours;

    static void describe(auto&& field) {
        field(&Dropper::name, common::name);
        field(&Dropper::sprite, common::sprite);
        field(&Dropper::at, common::at);
        field(&Dropper::top, common::top);
        field(&Dropper::bottom, common::bottom);
        field(&Dropper::speed, {"speed", "Pixels a tick.", {0, 127}});
        field(&Dropper::shift,
              {"shift", "Columns to the right for each new fall, wrapping round the room.", cell_range});
        field(&Dropper::frame, common::frame);
        field(&Dropper::colours, {});
    }
    friend bool operator==(const Dropper&, const Dropper&) = default;

    static constexpr Handling handling{
        .grain = Point{1, 1}, .rests = Rests::in_the_air, .path = PathShape::line, .sprite = "teapot"};
    // clang-format off
    static constexpr auto icon = name_list(
        ".....##.....", ".....##.....", ".....##.....", "..########..", "...######...", "....####....",
        ".....##.....", "#..........#", ".#..#..#..#.", "............", "############");
    // clang-format on
    [[nodiscard]] Rect body(Size picture) const { return Rect::at(at, picture); }
};

}  // namespace inkmine
