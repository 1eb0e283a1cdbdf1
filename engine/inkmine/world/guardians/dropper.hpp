#pragma once
#include <inkmine/world/guardians/actor.hpp>

namespace inkmine {

struct Dropper {
    static constexpr std::string_view
        kind = "dropper",
        about = "Falls, breaks up through its frames, and starts again further along.";
    static constexpr Turn turn = Turn::late;

    std::string name;
    SpriteRef sprite;
    Point at;
    int top = 0, bottom = 48;
    int speed = 2;
    int shift = 0;
    int frame = 0;
    Colours colours;

    static void describe(auto&& field) {
        field(&Dropper::name, common::name);
        field(&Dropper::sprite, common::sprite);
        field(&Dropper::at, common::at);
        field(&Dropper::top, common::top);
        field(&Dropper::bottom, common::bottom);
        field(&Dropper::speed, {"speed", "Pixels a tick.", {0, 127}});
        field(&Dropper::shift,
              {"shift", "Columns to the right for each new fall, wrapping round the room.", cell_range});
        field(&Dropper::frame, common::frame);
        field(&Dropper::colours, {});
    }
    friend bool operator==(const Dropper&, const Dropper&) = default;

    [[nodiscard]] Actor start() const { return {.at = at, .frame = frame}; }

    void move(Actor& actor, auto& scene) const {
        if (actor.at.y < bottom) {
            actor.at.y += speed;
        } else if (actor.frame = scene.sheet(sprite).after(actor.frame); actor.frame == 0) {
            actor.at = {(actor.at.x + 8 * shift) % scene.stage().size().width, top};
        }
    }

    void draw(Actor& actor, auto& scene) const {
        scene.draw_deadly(scene.sheet(sprite).frame(actor.frame), actor.at, colours, Colouring::three_rows);
    }
};

}  // namespace inkmine
