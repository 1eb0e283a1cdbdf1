#pragma once
#include <inkmine/world/guardians/stomp.hpp>

namespace inkmine {

struct Bobber {
    static constexpr std::string_view kind = "bobber",
                                      about = "Moves up and down, resting for a tick at each end.";

    std::string name;
    SpriteRef sprite;
    Point at;
    int top = -24, bottom = 24;
    int speed = 2;
    int frame = 0;
    Colours colours;
    std::optional<Stomp> stomp;

    static void describe(auto&& field) {
        field(&Bobber::name, common::name);
        field(&Bobber::sprite, common::sprite);
        field(&Bobber::at, common::at);
        field(&Bobber::top, common::top);
        field(&Bobber::bottom, common::bottom);
        field(&Bobber::speed, common::speed);
        field(&Bobber::frame, common::frame);
        field(&Bobber::colours, {});
        field(&Bobber::stomp, common::stomp);
    }
    friend bool operator==(const Bobber&, const Bobber&) = default;

    static constexpr Handling handling{
        .grain = Point{1, 1}, .rests = Rests::in_the_air, .path = PathShape::line, .sprite = "bat"};
    // clang-format off
    static constexpr auto icon = name_list(
        "########", "...##...", "..####..", ".######.", "...##...", "...##...", "...##...", "...##...",
        ".######.", "..####..", "...##...", "########");
    // clang-format on
    [[nodiscard]] Rect body(Size picture) const { return Rect::at(at, picture); }
};

}  // namespace inkmine
