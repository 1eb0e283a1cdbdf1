#pragma once
#include <inkmine/world/guardians/stomp.hpp>

namespace inkmine {

struct Diagonal {
    static constexpr std::string_view kind = "diagonal",
                                      about = "Flies at a slant, bouncing off the four sides of its path.";
    static constexpr Turn turn = Turn::late;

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
        field(&Diagonal::dx, {"dx", "Pixels a tick across; negative sets off leftwards.", {-8, 8}});
        field(&Diagonal::dy, {"dy", "Pixels a tick down; negative sets off upwards.", {-8, 8}});
        field(&Diagonal::colours, {});
        field(&Diagonal::stomp, common::stomp);
    }
    friend bool operator==(const Diagonal&, const Diagonal&) = default;

    [[nodiscard]] const char* fault() const {
        return at.x < left || at.x > right || at.y < top || at.y > bottom ? "it starts outside its path"
                                                                          : nullptr;
    }

    /// The actor's `speed` is across, and its `low` is down.
    [[nodiscard]] Actor start() const { return {.at = at, .speed = dx, .low = dy}; }

    void move(Actor& actor, auto& scene) const {
        if (actor.squashed > 0) return;
        actor.frame = (actor.frame + 1) % (2 * scene.sheet(sprite).count());
        const auto bounce = [](int& place, int& speed, int low, int high) {
            const auto fits = [&] { return place + speed >= low && place + speed <= high; };
            if (!fits()) speed = -speed;
            if (fits()) place += speed;
        };
        bounce(actor.at.x, actor.speed, left, right);
        bounce(actor.at.y, actor.low, top, bottom);
    }

    void draw(Actor& actor, auto& scene) const {
        const Facing facing = actor.speed < 0 ? Facing::left : Facing::right;
        scene.draw_enemy(actor, stomp, scene.sheet(sprite).frame(actor.frame / 2, facing), actor.at, colours);
    }
};

}  // namespace inkmine
