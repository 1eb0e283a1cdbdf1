#pragma once
#include <inkmine/world/guardians/actor.hpp>

namespace inkmine {

struct Arrow {
    static constexpr std::string_view kind = "arrow",
                                      about = "Crosses the room at a cell a tick, again and again.";
    static constexpr Turn turn = Turn::early;

    std::string name;
    Point at;
    Facing facing = Facing::right;
    int period = 256;
    int pattern = 0xC2;
    Colour ink = Colour::white;

    static void describe(auto&& field) {
        field(&Arrow::name, common::name);
        field(&Arrow::at,
              {"at",
               "Where its shaft is when the room is entered. An x beyond the room is out of sight.",
               {0, 2047},
               Need::required});
        field(&Arrow::facing, {"facing", "The way it flies."});
        field(&Arrow::period, {"period", "Ticks from one flight to the next.", {32, 1024}});
        field(&Arrow::pattern,
              {"pattern", "The eight pixels above and below its shaft, as a byte.", {0, 255}});
        field(&Arrow::ink, {"ink", "Its colour."});
    }
    friend bool operator==(const Arrow&, const Arrow&) = default;

    [[nodiscard]] Actor start() const { return {.at = {at.x & ~7, at.y}}; }

    void move(Actor& actor, auto& scene) const {
        actor.at.x += 8 * sign_of(facing);
        if (actor.at.x < 0) actor.at.x += 8 * period;
        if (actor.at.x >= 8 * period) actor.at.x %= 8 * period;
        // It is heard a second before it is seen.
        const int to_go =
            facing == Facing::right ? period - actor.at.x / 8 : actor.at.x / 8 - scene.stage().columns + 1;
        if (to_go == 11) scene.cue(Cue::arrow);
    }

    void draw(Actor& actor, auto& scene) const {
        auto& picture = scene.picture();
        if (!picture.bounds().contains(actor.at)) return;
        std::uint8_t* const strip = picture.pixels().strip(actor.at.x / 8);
        Attribute& attribute = picture.attribute(actor.at);
        if (scene.rules().colour_matters ? attribute.ink() == Colour::white && strip[at.y] != 0
                                         : scene.meets_player(Rect::at(actor.at, {8, 1}))) {
            scene.hurt();
        }
        attribute = Tint::of(ink).over(attribute);
        for (int y = std::max(at.y - 1, 0); y < std::min(at.y + 2, picture.size().height); ++y) {
            strip[y] = static_cast<std::uint8_t>(y == at.y ? 0xFF : pattern);
        }
    }
};

}  // namespace inkmine
