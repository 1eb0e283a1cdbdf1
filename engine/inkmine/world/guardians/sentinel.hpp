#pragma once
#include <inkmine/world/guardians/actor.hpp>

namespace inkmine {

struct Sentinel {
    static constexpr std::string_view
        kind = "sentinel",
        about =
            "Drifts up and down, then sinks to the bottom and stays there once the room's items are gone.";
    static constexpr Turn turn = Turn::late;

    std::string name;
    SpriteRef sprite;
    Point at;
    int top = 0, bottom = 48;
    bool rising = false;
    Colours colours;

    static void describe(auto&& field) {
        field(&Sentinel::name, common::name);
        field(&Sentinel::sprite, common::sprite);
        field(&Sentinel::at, common::at);
        field(&Sentinel::top, common::top);
        field(&Sentinel::bottom, common::bottom);
        field(&Sentinel::rising, {"rising", "Sets off upwards."});
        field(&Sentinel::colours, {});
    }
    friend bool operator==(const Sentinel&, const Sentinel&) = default;

    [[nodiscard]] const char* fault() const {
        return at.y + 1 < top || at.y - 1 > bottom ? "it starts too far from its path to move" : nullptr;
    }

    [[nodiscard]] Actor start() const { return {.at = at, .speed = rising ? -1 : 1}; }

    void move(Actor& actor, auto& scene) const {
        actor.frame = scene.sheet(sprite).after(actor.frame);
        if (scene.room_items_left() == 0) actor.speed = 1;
        const int next = actor.at.y + actor.speed;
        if (next >= top && next <= bottom) {
            actor.at.y = next;
        } else {
            actor.speed = -actor.speed;
        }
    }

    void draw(Actor& actor, auto& scene) const {
        Colours shown = colours;
        if (scene.room_items_left() == 0) shown.ink = colour_number(scene.air());
        scene.draw_deadly(scene.sheet(sprite).frame(actor.frame), actor.at, shown, Colouring::three_rows);
    }
};

}  // namespace inkmine
