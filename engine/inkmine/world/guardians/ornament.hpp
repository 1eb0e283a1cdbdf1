#pragma once
#include <inkmine/world/guardians/common.hpp>

namespace inkmine {

struct Ornament {
    static constexpr std::string_view kind = "ornament",
                                      about = "A harmless animated picture, such as a goal.";

    std::string name;
    SpriteRef sprite;
    Point at;
    std::optional<SpriteRef> when_won;
    int ticks_per_frame = 1;
    Colours colours;

    static void describe(auto&& field) {
        field(&Ornament::name, common::name);
        field(&Ornament::sprite, common::sprite);
        field(&Ornament::at, common::at);
        field(&Ornament::when_won, {"when-won", "Its pictures once the game is won."});
        field(&Ornament::ticks_per_frame, {"ticks-per-frame", "How long each frame shows.", {1, 255}});
        field(&Ornament::colours, {});
    }
    friend bool operator==(const Ornament&, const Ornament&) = default;

    static constexpr Handling handling{
        .grain = Point{1, 1}, .rests = Rests::in_the_air, .path = PathShape::none, .sprite = "lantern"};
    // clang-format off
    static constexpr auto icon = name_list(
        ".....#.....", ".....#.....", "....###....", "###########", ".#########.", "..#######..",
        "...#####...", "..###.###..", "..##...##..", ".#.......#.");
    // clang-format on
    [[nodiscard]] Rect body(Size picture) const { return Rect::at(at, picture); }
};

}  // namespace inkmine
