#pragma once
#include <inkmine/world/guardians/stomp.hpp>

namespace inkmine {

struct Bobber {
    static constexpr std::string_view kind = "bobber",
                                      about = "Moves up and down, resting for a tick at each end.";
    static constexpr Turn turn = Turn::late;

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

    [[nodiscard]] bool on_path(int y) const { return y >= top && y <= bottom; }
    [[nodiscard]] const char* fault() const {
        return on_path(at.y + speed) || on_path(at.y - speed) ? nullptr
                                                              : "it starts too far from its path to move";
    }

    [[nodiscard]] Actor start() const { return {.at = at, .speed = speed, .frame = frame}; }

    void move(Actor& actor, auto& scene) const {
        if (actor.squashed > 0) return;
        actor.frame = scene.sheet(sprite).after(actor.frame);
        if (on_path(actor.at.y + actor.speed)) {
            actor.at.y += actor.speed;
        } else {
            actor.speed = -actor.speed;
        }
    }

    void draw(Actor& actor, auto& scene) const {
        scene.draw_enemy(actor, stomp, scene.sheet(sprite).frame(actor.frame), actor.at, colours,
                         Colouring::three_rows);
    }
};

}  // namespace inkmine
