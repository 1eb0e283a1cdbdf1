#pragma once
#include <inkmine/world/guardians/common.hpp>

namespace inkmine {

struct Rope {
    static constexpr std::string_view kind = "rope",
                                      about = "Swings. The player catches it, climbs it and jumps off.";
    static constexpr int curve_length = 128;
    /// The standard curve has this many steps, and is made for a rope of up to this many segments.
    static constexpr int standard_steps = 86, standard_length = 32;

    std::string name;
    Point at;
    int length = 32;
    int limit = 54;
    int amount = 0;
    Facing side = Facing::right, facing = Facing::right;
    std::optional<Colour> ink;
    std::vector<int> dx, dy;

    static void describe(auto&& field) {
        field(&Rope::name, common::name);
        field(&Rope::at, {"at", "The pixel it hangs from.", {0, 2047}, Need::required});
        field(&Rope::length, {"length", "Segments, about 3 pixels each.", {1, 127}});
        field(&Rope::limit,
              {"limit", "How far it swings: 0 hangs straight, and 54 is a wide swing.", {0, 127}});
        field(&Rope::amount,
              {"amount", "How far out it is when the room is entered, from 0 to its limit.", {0, 127}});
        field(&Rope::side, {"side", "The side it is then on."});
        field(&Rope::facing, {"facing", "The way it is then swinging."});
        field(&Rope::ink, {"ink", "Its colour. Without one it takes the ink of the cells it crosses."});
        field(&Rope::dx, {"dx",
                          "A curve of its own, as some imported games have. Segment N lies entry amount + N "
                          "pixels to the side of the one above.",
                          {0, curve_length}});
        field(&Rope::dy, {"dy", "The downward steps of that curve.", {0, curve_length}});
    }
    friend bool operator==(const Rope&, const Rope&) = default;

    static constexpr Handling handling{
        .grain = Point{1, 1}, .rests = Rests::from_ceiling, .path = PathShape::none, .button = 7};
    // clang-format off
    static constexpr auto icon = name_list(
        "##########", "...##.....", "...##.....", "...##.....", "...##.....", "....##....", "....##....",
        "....##....", ".....##...", ".....##...", "......##..", ".......##.");
    // clang-format on
    [[nodiscard]] Rect body(Size /*picture*/) const { return {at.x - 4, at.y, 8, (length * 3 + 7) & ~7}; }

    /// The step from one segment to the next, by the swing's amount plus the segment's number.
    static constexpr auto standard_curve = [] {
        constexpr std::string_view across = "2212211211223232333333", down = "2332323232223222";
        std::array<Point, curve_length> curve{};
        for (int i = 0; i < standard_steps; ++i) {
            curve[i] = {i < 32   ? 0
                        : i < 44 ? 1
                        : i < 64 ? 2
                                 : across[i - 64] - '0',
                        i < 48   ? 3
                        : i < 64 ? down[i - 48] - '0'
                                 : 2};
        }
        return curve;
    }();
};

}  // namespace inkmine
