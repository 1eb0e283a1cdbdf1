#pragma once
#include <inkmine/world/guardians/common.hpp>

namespace inkmine {

struct Lift {
    static constexpr std::string_view
        kind = "lift",
        about = "A moving platform, which carries the player across, up and down, or at a slant.";

    std::string name;
    SpriteRef sprite;
    Point at;
    int left = -24, right = 24, top = 0, bottom = 0;
    int width = 3;
    Facing facing = Facing::right;
    bool rising = false, slow = false;
    int rest = 6;
    Colours colours;

    static void describe(auto&& field) {
        field(&Lift::name, common::name);
        field(&Lift::sprite, {"sprite", "Its pictures, repeated along its width.", {}, Need::required});
        field(&Lift::at, common::at);
        field(&Lift::left, common::left);
        field(&Lift::right, common::right);
        field(&Lift::top, common::top);
        field(&Lift::bottom, common::bottom);
        field(&Lift::width, with_role(FieldRole::copied, {"width", "How many cells across.", {1, 32}}));
        field(&Lift::facing, {"facing", "The way it sets off across."});
        field(&Lift::rising, with_role(FieldRole::heading_down, {"rising", "Sets off upwards."}));
        field(&Lift::slow, {"slow", "Moves on every other tick."});
        field(&Lift::rest, {"rest", "How many ticks it waits at each end.", {0, 255}});
        field(&Lift::colours, {});
    }
    friend bool operator==(const Lift&, const Lift&) = default;

    static constexpr Handling handling{.grain = Point{2, 8},
                                       .rests = Rests::in_the_air,
                                       .path = PathShape::track,
                                       .sprite = "lift",
                                       .ink = Colour::white,
                                       .button = 6};
    // clang-format off
    static constexpr auto icon = name_list(
        ".....##.....", "....####....", "...######...", "............", "############", "############",
        "##.##..##.##", "............", "...######...", "....####....", ".....##.....");
    // clang-format on
    [[nodiscard]] Rect body(Size /*picture*/) const { return Rect::at(at, {8 * width, 8}); }
};

}  // namespace inkmine
