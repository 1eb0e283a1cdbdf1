#pragma once
// Every guardian, fixture, condition and action, whatever its kind. Each kind has its behaviour and its
// declaration in a file of mechanics/, and these functions pass each call on to the right one.

#include <inkmine/game/abilities.hpp>
#include <inkmine/game/actor.hpp>
#include <inkmine/world/rules.hpp>

#include <functional>

namespace inkmine {

class Scene;

// Guardians.

[[nodiscard]] GuardianAbilities abilities_of(const Guardian& guardian);
[[nodiscard]] Turn turn_of(const Guardian& guardian);
/// What is wrong with its settings, or null.
[[nodiscard]] const char* fault_of(const Guardian& guardian);
/// As it is when its room is set up.
[[nodiscard]] Actor first_actor(const Guardian& guardian);
/// Its position in a trace, if it has one.
[[nodiscard]] std::optional<Point> traced_position(const Guardian& guardian, const Actor& actor);
/// For a rope: the pixel of each segment, from the top, which is segment 0. For any other kind, none.
[[nodiscard]] std::vector<Point> rope_pixels(const Guardian& guardian, const Actor& actor);
/// For a rope: the highest segment that climbing reaches. 0 means that he lets go there.
[[nodiscard]] int highest_segment(const Guardian& guardian, bool has_room_above, const Rules& rules);

/// The states that a guardian goes through, tick by tick, when it is alone in an empty room. The last is the
/// first to be a repeat, unless there are more than `most`.
[[nodiscard]] std::vector<Actor> course_of(const Guardian& guardian, std::size_t most = SIZE_MAX);

void move_actor(Scene& scene, Actor& actor);
/// Draws an actor, and does to the player whatever meeting it does.
void draw_actor(Scene& scene, Actor& actor);
// The same for all the actors of one turn, which is quicker.
void move_early_actors(Scene& scene);
void draw_early_actors(Scene& scene);
void move_and_draw_late_actors(Scene& scene);

// Fixtures.

/// `picture` is the size of its sprite.
[[nodiscard]] FixtureAbilities abilities_of(const Fixture& fixture, const Rules& rules,
                                            Size picture = {8, 8});
/// `fired` says whether its trigger has.
void draw_fixture(Scene& scene, const Fixture& fixture, bool fired);

// Conditions and actions.

[[nodiscard]] Needs needs_of(const Condition& condition);
[[nodiscard]] Needs needs_of(const Trigger& trigger);
[[nodiscard]] bool holds(Scene& scene, const Trigger& trigger);

[[nodiscard]] Effects effects_of(const Action& action);
[[nodiscard]] Effects effects_of(const Trigger& trigger);
/// Those of a room's triggers and its fixtures' together.
[[nodiscard]] Effects effects_in(const Room& room, const Rules& rules);
/// Does one tick of an action, and returns whether it has finished.
bool run_action(Scene& scene, const Action& action);

/// Whether the room has a portal or a trigger that could end the game.
[[nodiscard]] bool has_ending(const Room& room);

}  // namespace inkmine
