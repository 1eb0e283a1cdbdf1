#pragma once
#include <inkmine/world/guardians/stomp.hpp>

namespace inkmine {

struct Bouncer {
    static constexpr std::string_view kind = "bouncer",
                                      about =
                                          "Moves up and down without resting, and may overshoot the bottom.";

    std::string name;
    SpriteRef sprite;
    Point at;
    int top = -24, bottom = 24;
    int speed = 2;
    int frame = 0;
    bool fast = false, offbeat = false;
    Colours colours;
    std::optional<Stomp> stomp;

    static void describe(auto&& field) {
        field(&Bouncer::name, common::name);
        field(&Bouncer::sprite, common::sprite);
        field(&Bouncer::at, common::at);
        field(&Bouncer::top, common::top);
        field(&Bouncer::bottom, common::bottom);
        field(&Bouncer::speed, common::speed);
        field(&Bouncer::frame, common::frame);
        field(&Bouncer::fast, {"fast", "Changes frame on every tick, not every other."});
        field(&Bouncer::offbeat, {"offbeat", "Changes frame on the second tick, not the first."});
        field(&Bouncer::colours, {});
        field(&Bouncer::stomp, common::stomp);
    }
    friend bool operator==(const Bouncer&, const Bouncer&) = default;

    static constexpr Handling handling{.grain = Point{1, 1},
                                       .rests = Rests::in_the_air,
                                       .path = PathShape::line,
                                       .sprite = "spider",
                                       .button = 5};
    // clang-format off
    static constexpr auto icon = name_list(
        "...##...", "..####..", ".######.", "########", "...##...", "...##...", "...##...", "...##...",
        "########", ".######.", "..####..", "...##...");
    // clang-format on
    [[nodiscard]] Rect body(Size picture) const { return Rect::at(at, picture); }
};

}  // namespace inkmine
