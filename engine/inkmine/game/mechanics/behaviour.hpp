#pragma once
// How a mechanic is written. To add one:
//
// 1. Give it a record in world/, and add that to the list of its family: Guardian, Fixture, Condition or
// Action.
// 2. Add a header to this folder that specialises `Behaviour` for it, as the family's concept below asks.
//
// The build finds the header, and only dispatch.cpp includes it. A kind without one does not compile.

#include <inkmine/game/scene.hpp>

namespace inkmine {

template <class Kind>
struct Behaviour;

template <class Kind, class Own = Behaviour<Kind>>
concept IsGuardian = requires(const Kind& guardian, Actor& actor, Scene& scene) {
    { Own::turn } -> std::convertible_to<Turn>;
    { Own::abilities(guardian) } -> std::same_as<GuardianAbilities>;
    { Own::start(guardian) } -> std::same_as<Actor>;
    Own::move(guardian, actor, scene);
    Own::draw(guardian, actor, scene);
};

/// A guardian's behaviour derives from this, and hides what does not suit it. See mechanics.hpp for each.
struct GuardianDefaults {
    static const char* fault(const auto& /*guardian*/) { return nullptr; }
    static std::optional<Point> traced_position(const auto& /*guardian*/, const Actor& actor) {
        return actor.at;
    }
    static std::vector<Point> rope_pixels(const auto& /*guardian*/, const Actor& /*actor*/) { return {}; }
    static int highest_segment(const auto& /*guardian*/, bool /*has_room_above*/, const Rules& /*rules*/) {
        return 0;
    }
};

/// For a guardian that stays where it is put, and so is left out of traces.
struct StillGuardianDefaults : GuardianDefaults {
    static void move(const auto& /*guardian*/, Actor& /*actor*/, Scene& /*scene*/) {}
    static std::optional<Point> traced_position(const auto& /*guardian*/, const Actor& /*actor*/) {
        return {};
    }
};

/// `picture` gives the frame to draw, or null.
template <class Kind, class Own = Behaviour<Kind>>
concept IsFixture = requires(const Kind& fixture, const Rules& rules, Size size, Scene& scene, bool fired) {
    { Own::abilities(fixture, rules, size) } -> std::same_as<FixtureAbilities>;
    { Own::picture(fixture, scene, fired) } -> std::same_as<const Sprite*>;
};

template <class Kind, class Own = Behaviour<Kind>>
concept IsCondition = requires(const Kind& condition, Scene& scene) {
    { Own::needs(condition) } -> std::same_as<Needs>;
    { Own::holds(condition, scene) } -> std::same_as<bool>;
};

/// `run` does one tick of the action, and returns whether it has finished.
template <class Kind, class Own = Behaviour<Kind>>
concept IsAction = requires(const Kind& action, Scene& scene) {
    { Own::effects(action) } -> std::same_as<Effects>;
    { Own::run(action, scene) } -> std::same_as<bool>;
};

/// The smallest box that holds all the points.
[[nodiscard]] inline Rect box_around(std::initializer_list<Point> points) {
    Rect box;
    for (const Point point : points) box = including(box, point);
    return box;
}

/// The cells by which a fixture is picked up: all that its picture covers, or under the classic rules its
/// own.
[[nodiscard]] inline Area pick_up_area(Cell cell, const Rules& rules, Size picture) {
    if (!rules.fixtures_repeat) return {cell};
    return {cell, std::max(1, (picture.width + 7) / 8), std::max(1, (picture.height + 7) / 8)};
}

}  // namespace inkmine
