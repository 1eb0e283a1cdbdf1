#pragma once
#include <inkmine/display/blit.hpp>
#include <inkmine/world/guardians/actor.hpp>

namespace inkmine {

struct Beast {
    static constexpr std::string_view
        kind = "beast",
        about =
            "Sits on a perch, showing frames 0 and 1, until a flag is set. Then it falls harmlessly, showing "
            "frames 2 and 3, for 100 points a tick.";
    static constexpr Turn turn = Turn::late;

    std::string name;
    SpriteRef sprite;
    Point at;
    int bottom = 64;
    FlagRef falls_on{"beast falls"};
    Colours colours;
    Colours falling{Colour::yellow};
    Prize prize;

    static void describe(auto&& field) {
        field(&Beast::name, common::name);
        field(&Beast::sprite, common::sprite);
        field(&Beast::at, common::at);
        field(&Beast::bottom,
              {"bottom", "The y at which it vanishes.", pixel_range, Need::required, Axis::y});
        field(&Beast::falls_on, {"falls-on", "The flag that topples it.", {}, Need::required});
        field(&Beast::colours, {});
        field(&Beast::falling, {"falling", "Its colours as it falls."});
    }
    friend bool operator==(const Beast&, const Beast&) = default;

    /// What the actor's `frame` holds. Its `speed` is the points that each tick of this fall pays.
    enum Fate : int { perched, toppled, gone };

    [[nodiscard]] Actor start() const { return {.at = at, .frame = perched}; }
    [[nodiscard]] static std::optional<Point> where(const Actor& actor) {
        return actor.frame == gone ? std::nullopt : std::optional{actor.at};
    }

    void move(Actor& actor, auto& scene) const {
        if (actor.frame == perched && scene.flag(falls_on)) {
            actor.frame = toppled;
            actor.speed = scene.claim(prize) ? 100 : 0;
        }
        if (actor.frame != toppled) return;
        if (actor.at.y >= bottom) {
            actor.frame = gone;
        } else {
            actor.at.y += 4;
            scene.add_score(actor.speed);
        }
    }

    void draw(Actor& actor, auto& scene) const {
        const int pose = scene.air() / 8 % 2;
        if (actor.frame == perched) {
            scene.draw_deadly(scene.sheet(sprite).frame(pose), actor.at, colours);
        } else if (actor.frame == toppled) {
            scene.draw_harmless(scene.sheet(sprite).frame(2 + pose), actor.at, falling, Mode::overwrite,
                                Colouring::three_rows);
        }
    }
};

}  // namespace inkmine
