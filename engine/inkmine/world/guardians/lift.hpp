#pragma once
#include <inkmine/display/blit.hpp>
#include <inkmine/world/guardians/actor.hpp>

namespace inkmine {

struct Lift {
    static constexpr std::string_view
        kind = "lift",
        about = "A moving platform, which carries the player across, up and down, or at a slant.";
    static constexpr Turn turn = Turn::carrying;

    std::string name;
    SpriteRef sprite;
    Point at;
    int left = -24, right = 24, top = 0, bottom = 0;
    int width = 3;
    Facing facing = Facing::right;
    bool rising = false, slow = false;
    int rest = 6;
    Colours colours;

    static void describe(auto&& field) {
        field(&Lift::name, common::name);
        field(&Lift::sprite, {"sprite", "Its pictures, repeated along its width.", {}, Need::required});
        field(&Lift::at, common::at);
        field(&Lift::left, common::left);
        field(&Lift::right, common::right);
        field(&Lift::top, common::top);
        field(&Lift::bottom, common::bottom);
        field(&Lift::width, {"width", "How many cells across.", {1, 32}});
        field(&Lift::facing, {"facing", "The way it sets off across."});
        field(&Lift::rising, {"rising", "Sets off upwards."});
        field(&Lift::slow, {"slow", "Moves on every other tick."});
        field(&Lift::rest, {"rest", "How many ticks it waits at each end.", {0, 255}});
        field(&Lift::colours, {});
    }
    friend bool operator==(const Lift&, const Lift&) = default;

    [[nodiscard]] const char* fault() const {
        if (at.x < left || at.x > right || at.y < top || at.y > bottom) return "it starts outside its path";
        if (right - left < 2 && bottom - top < 2) return "its path has no length";
        return nullptr;
    }

    /// The actor's `speed` is across, its `low` is down, and its `high` counts down a wait. Its `frame` is
    /// the top of the row that it was in when the player last left the ground, or else `breaks_fall`.
    [[nodiscard]] Actor start() const {
        return {.at = at, .speed = 2 * sign_of(facing), .frame = at.y & ~7, .low = rising ? -2 : 2};
    }
    /// Had it stayed where it was, the player would have landed on it safely.
    static constexpr int breaks_fall = -1;

    /// Whether a player standing at `player` is on a lift at `place`. As on a ramp, he keeps to whole rows,
    /// and is only drawn lower.
    [[nodiscard]] bool bears(Point place, Point player) const {
        return player.y + 16 == (place.y & ~7) && player.x + 12 > place.x &&
               player.x - 2 < place.x + 8 * width;
    }

    /// It goes until it can go no further either way, waits, and comes back.
    void move(Actor& actor, auto& /*scene*/) const {
        if (actor.high > 0) {
            --actor.high;
            return;
        }
        const Point from = actor.at, to = from + Point{actor.speed, actor.low};
        if (to.x >= left && to.x <= right) actor.at.x = to.x;
        if (to.y >= top && to.y <= bottom) actor.at.y = to.y;
        actor.high = slow ? 1 : 0;
        if (actor.at != from) return;
        actor.speed = -actor.speed;
        actor.low = -actor.low;
        actor.high = rest;
    }

    void draw(Actor& actor, auto& scene) const {
        const auto& picture = scene.sheet(sprite).frame_at(scene.ticks(), 2);
        for (int x = 0; x < 8 * width; x += picture.width())
            scene.picture().draw(picture, actor.at + Point{x, 0}, colours.tint(), Mode::merge);
    }
};

}  // namespace inkmine
