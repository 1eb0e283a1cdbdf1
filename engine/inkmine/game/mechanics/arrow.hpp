#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Arrow> : GuardianDefaults {
    static constexpr Turn turn = Turn::early;
    /// It is heard this many ticks, which is a second, before it is seen.
    static constexpr int warning_ticks = 11;

    static GuardianAbilities abilities(const Arrow& arrow) {
        return {.range = box_around({arrow.at, {0, arrow.at.y}, {8 * arrow.period, arrow.at.y}})};
    }

    static Actor start(const Arrow& arrow) { return {{arrow.at.x & ~7, arrow.at.y}}; }

    static void move(const Arrow& arrow, Actor& actor, Scene& scene) {
        const int flight = 8 * arrow.period;
        actor.at.x += 8 * sign_of(arrow.facing);
        if (actor.at.x < 0) actor.at.x += flight;
        if (actor.at.x >= flight) actor.at.x %= flight;
        const int column = actor.at.x / 8;
        const int ticks_until_seen =
            arrow.facing == Facing::right ? arrow.period - column : column - scene.stage().columns + 1;
        if (ticks_until_seen == warning_ticks) scene.cue(Cue::arrow);
    }

    static void draw(const Arrow& arrow, Actor& actor, Scene& scene) {
        Canvas& picture = scene.picture();
        if (!picture.bounds().contains(actor.at)) return;
        const int shaft = actor.at.y;
        std::uint8_t* const strip = picture.pixels().strip(actor.at.x / 8);
        Attribute& attribute = picture.attribute(actor.at);
        if (scene.rules().colour_matters ? attribute.ink() == Colour::white && strip[shaft] != 0
                                         : scene.meets_player(Rect::at(actor.at, {8, 1}))) {
            scene.hurt();
        }
        attribute = Tint::of(arrow.ink).over(attribute);
        for (int y = std::max(shaft - 1, 0); y < std::min(shaft + 2, picture.size().height); ++y)
            strip[y] = static_cast<std::uint8_t>(y == shaft ? 0xFF : arrow.pattern);
    }
};

}  // namespace inkmine
