#pragma once
#include <inkmine/world/guardians/stomp.hpp>

namespace inkmine {

struct Patroller {
    static constexpr std::string_view kind = "patroller", about = "Walks to and fro.";

    std::string name;
    SpriteRef sprite;
    Point at;
    int left = -32, right = 32;
    Facing facing = Facing::right;
    bool slow = false;
    Colours colours;
    std::optional<Stomp> stomp;

    static void describe(auto&& field) {
        field(&Patroller::name, common::name);
        field(&Patroller::sprite, common::sprite);
        field(&Patroller::at, common::at);
        field(&Patroller::left, common::left);
        field(&Patroller::right, common::right);
        field(&Patroller::facing, {"facing", "The way it sets off."});
        field(&Patroller::slow, {"slow", "Moves on every other tick."});
        field(&Patroller::colours, {});
        field(&Patroller::stomp, common::stomp);
    }
    friend bool operator==(const Patroller&, const Patroller&) = default;

    static constexpr Handling handling{.grain = Point{2, 1},
                                       .rests = Rests::near_floor,
                                       .path = PathShape::line,
                                       .sprite = "robot",
                                       .walks = true,
                                       .button = 4};
    // clang-format off
    static constexpr auto icon = name_list(
        "...#....#...", "..##....##..", ".###....###.", "############", "############", ".###....###.",
        "..##....##..", "...#....#...");
    // clang-format on
    [[nodiscard]] Rect body(Size picture) const { return Rect::at(at, picture); }
};

}  // namespace inkmine
