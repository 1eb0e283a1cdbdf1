#pragma once
#include <inkmine/world/guardians/common.hpp>

namespace inkmine {

struct Beam {
    static constexpr std::string_view
        kind = "beam",
        about =
            "Light that shines down, turns between down and left at guardians and platforms, stops at walls "
            "and opaque tiles, and drains the player's air.";

    std::string name;
    Cell cell;
    Colour ink = Colour::white, paper = Colour::yellow;
    bool bright = true;
    std::optional<Colours> drains_on;

    static void describe(auto&& field) {
        field(&Beam::name, common::name);
        field(&Beam::cell, {"cell", "Its source.", cell_range, Need::required});
        field(&Beam::ink, {"ink", "The colour of what it shines on."});
        field(&Beam::paper, {"paper", "The colour of the light."});
        field(&Beam::bright, {"bright", "Makes both colours bright."});
        field(&Beam::drains_on, {"drains-on",
                                 "Under the classic rules, the colours that it takes for the player. Without "
                                 "this, white ink on the background."});
    }
    friend bool operator==(const Beam&, const Beam&) = default;

    static constexpr Handling handling{
        .grain = whole_cells, .rests = Rests::in_the_air, .path = PathShape::none};
    // clang-format off
    static constexpr auto icon = name_list(
        ".......#.#.#", "........###.", ".......#.#.#", ".........#..", ".........#..", ".........#..",
        "..########..", "..#.........", "..#.........", "..#.........", "..#.........");
    // clang-format on
    [[nodiscard]] Rect body(Size /*picture*/) const { return cell.box(); }
};

}  // namespace inkmine
