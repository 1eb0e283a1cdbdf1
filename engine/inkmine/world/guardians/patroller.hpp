#pragma once
#include <inkmine/world/guardians/stomp.hpp>

namespace inkmine {

struct Patroller {
    static constexpr std::string_view kind = "patroller", about = "Walks to and fro.";
    static constexpr Turn turn = Turn::early;

    std::string name;
    SpriteRef sprite;
    Point at;
    int left = -32, right = 32;
    Facing facing = Facing::right;
    bool slow = false;
    Colours colours;
    std::optional<Stomp> stomp;

    static void describe(auto&& field) {
        field(&Patroller::name, common::name);
        field(&Patroller::sprite, common::sprite);
        field(&Patroller::at, common::at);
        field(&Patroller::left, common::left);
        field(&Patroller::right, common::right);
        field(&Patroller::facing, {"facing", "The way it sets off."});
        field(&Patroller::slow, {"slow", "Moves on every other tick."});
        field(&Patroller::colours, {});
        field(&Patroller::stomp, common::stomp);
    }
    friend bool operator==(const Patroller&, const Patroller&) = default;

    [[nodiscard]] const char* fault() const {
        if (left > right) return "its left end is to the right of its right end";
        if (facing == Facing::left ? at.x < left : at.x > right) return "it starts outside its path";
        return nullptr;
    }

    /// The actor keeps the ends of the path, which a trigger can move.
    [[nodiscard]] Actor start() const {
        return {.at = at, .speed = 2 * sign_of(facing), .low = left, .high = right};
    }

    void move(Actor& actor, auto& scene) const {
        if (actor.squashed > 0 || (slow && scene.air() % 2 != 0)) return;
        if (actor.speed < 0 ? actor.at.x <= actor.low : actor.at.x >= actor.high) {
            actor.speed = -actor.speed;
        } else {
            actor.at.x += actor.speed;
        }
    }

    void draw(Actor& actor, auto& scene) const {
        const auto step =
            scene.sheet(sprite).walking(actor.at, actor.speed < 0 ? Facing::left : Facing::right);
        scene.draw_enemy(actor, stomp, *step.sprite, step.at, colours);
    }
};

}  // namespace inkmine
