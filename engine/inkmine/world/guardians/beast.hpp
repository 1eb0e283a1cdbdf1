#pragma once
#include <inkmine/world/guardians/common.hpp>

namespace inkmine {

struct Beast {
    static constexpr std::string_view
        kind = "beast",
        about =
            "Sits on a perch, showing frames 0 and 1, until a flag is set. Then it falls harmlessly, showing "
            "frames 2 and 3, for 100 points a tick.";

    std::string name;
    SpriteRef sprite;
    Point at;
    int bottom = 64;
    FlagRef falls_on{"beast falls"};
    Colours colours;
    Colours falling{Colour::yellow};

    static void describe(auto&& field) {
        field(&Beast::name, common::name);
        field(&Beast::sprite, common::sprite);
        field(&Beast::at, common::at);
        field(&Beast::bottom, with_role(FieldRole::bottom_limit, {"bottom", "The y at which it vanishes.",
                                                                  pixel_range, Need::required, Axis::y}));
        field(&Beast::falls_on, {"falls-on", "The flag that topples it.", {}, Need::required});
        field(&Beast::colours, {});
        field(&Beast::falling, {"falling", "Its colours as it falls."});
    }
    friend bool operator==(const Beast&, const Beast&) = default;

    static constexpr Handling handling{
        .grain = Point{1, 1}, .rests = Rests::near_floor, .path = PathShape::line, .sprite = "crab"};
    // clang-format off
    static constexpr auto icon = name_list(
        "##........##", ".##.####.##.", "..########..", ".##..##..##.", ".##..##..##.", ".##########.",
        ".##########.", "..#.#..#.#..", "..########..", "...######...");
    // clang-format on
    [[nodiscard]] Rect body(Size picture) const { return Rect::at(at, picture); }
};

}  // namespace inkmine
