#pragma once
#include <inkmine/world/guardians/stomp.hpp>

namespace inkmine {

struct Bouncer {
    static constexpr std::string_view kind = "bouncer",
                                      about =
                                          "Moves up and down without resting, and may overshoot the bottom.";
    static constexpr Turn turn = Turn::early;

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

    [[nodiscard]] const char* fault() const { return top > bottom ? "its top is below its bottom" : nullptr; }

    /// The actor's `low` is 1 on the ticks when a slow one changes frame.
    [[nodiscard]] Actor start() const {
        return {.at = at, .speed = speed, .frame = frame, .low = offbeat ? 1 : 0};
    }

    void move(Actor& actor, auto& scene) const {
        if (actor.squashed > 0) return;
        actor.low ^= 1;
        if (fast || actor.low == 1) actor.frame = scene.sheet(sprite).after(actor.frame);
        actor.at.y += actor.speed;
        if (actor.at.y >= bottom) {
            actor.speed = -actor.speed;
        } else if (actor.at.y <= top) {
            actor.at.y = top;
            actor.speed = -actor.speed;
        }
    }

    void draw(Actor& actor, auto& scene) const {
        scene.draw_enemy(actor, stomp, scene.sheet(sprite).frame(actor.frame), actor.at, colours);
    }
};

}  // namespace inkmine
