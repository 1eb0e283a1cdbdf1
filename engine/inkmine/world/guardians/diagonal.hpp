#pragma once
#include <inkmine/world/guardians/stomp.hpp>

namespace inkmine {

struct Diagonal {
    static constexpr std::string_view kind = "diagonal",
                                      about = "Flies at a slant, bouncing off the four sides of its path.";

    std::string name;
    SpriteRef sprite;
    Point at;
    int left = -24, right = 24, top = -24, bottom = 24;
    int dx = 2, dy = 2;
    Colours colours;
    std::optional<Stomp> stomp;

    static void describe(auto&& field) {
        field(&Diagonal::name, common::name);
        field(&Diagonal::sprite, common::sprite);
        field(&Diagonal::at, common::at);
        field(&Diagonal::left, common::left);
        field(&Diagonal::right, common::right);
        field(&Diagonal::top, common::top);
        field(&Diagonal::bottom, common::bottom);
        field(&Diagonal::dx,
              with_role(FieldRole::heading_across,
                        {"dx", "Pixels a tick across; negative sets off leftwards.", {-8, 8}}));
        field(&Diagonal::dy, with_role(FieldRole::heading_down,
                                       {"dy", "Pixels a tick down; negative sets off upwards.", {-8, 8}}));
        field(&Diagonal::colours, {});
        field(&Diagonal::stomp, common::stomp);
    }
    friend bool operator==(const Diagonal&, const Diagonal&) = default;

    static constexpr Handling handling{
        .grain = Point{1, 1}, .rests = Rests::in_the_air, .path = PathShape::box, .sprite = "bat"};
    // clang-format off
    static constexpr auto icon = name_list(
        "......#####", ".......####", ".......####", "......###.#", ".....###...", "....###....",
        "...###.....", "#.###......", "####.......", "####.......", "#####......");
    // clang-format on
    [[nodiscard]] Rect body(Size picture) const { return Rect::at(at, picture); }
};

}  // namespace inkmine
