// Passes each call of mechanics.hpp on to the behaviour of its kind.

#include <inkmine/game/mechanics.hpp>

#include "all_mechanics.inc"

namespace inkmine {
namespace {

template <class... Kinds>
constexpr bool are_guardians(const std::variant<Kinds...>* /*family*/) {
    return (IsGuardian<Kinds> && ...);
}
template <class... Kinds>
constexpr bool are_fixtures(const std::variant<Kinds...>* /*family*/) {
    return (IsFixture<Kinds> && ...);
}
template <class... Kinds>
constexpr bool are_conditions(const std::variant<Kinds...>* /*family*/) {
    return (IsCondition<Kinds> && ...);
}
template <class... Kinds>
constexpr bool are_actions(const std::variant<Kinds...>* /*family*/) {
    return (IsAction<Kinds> && ...);
}
static_assert(are_guardians(static_cast<Guardian*>(nullptr)) &&
                  are_fixtures(static_cast<Fixture*>(nullptr)) &&
                  are_conditions(static_cast<Condition*>(nullptr)) &&
                  are_actions(static_cast<Action*>(nullptr)),
              "A kind lacks its behaviour or its declaration. See game/mechanics/behaviour.hpp.");

/// Calls `act(behaviour, record)` for the record that a choice holds.
decltype(auto) dispatch(const Choice auto& any, auto&& act) {
    return std::visit([&]<class Kind>(const Kind& record) { return act(Behaviour<Kind>{}, record); }, any);
}

/// Returns whether it acted.
template <Turn Wanted, class Kind>
bool act_in_turn(const Kind* guardian, Actor& actor, auto&& act) {
    if constexpr (Behaviour<Kind>::turn == Wanted) {
        if (guardian != nullptr) act(Behaviour<Kind>{}, *guardian, actor);
        return guardian != nullptr;
    }
    return false;
}

/// Calls `act(behaviour, guardian, actor)` for each actor of one turn.
template <Turn Wanted>
void for_each_actor(Scene& scene, auto&& act) {
    const StageGuardian* const guardians = scene.stage().guardians.data();
    for (Actor& actor : scene.state().room.actors_in_use()) {
        const StageGuardian& entry = guardians[actor.guardian];
        if (entry.turn != Wanted) continue;
        // With this many kinds std::visit calls through a table, which would cost a tenth of a tick.
        [&]<class... Kinds>(const std::variant<Kinds...>& guardian) {
            return (act_in_turn<Wanted>(std::get_if<Kinds>(&guardian), actor, act) || ...);
        }(entry.guardian);
    }
}

template <class T>
void append(std::vector<T>& list, const std::vector<T>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

// These two name every field, so that they stop compiling when one is added.

void add(Needs& all, const Needs& more) {
    const auto& [places, flags_on, flags_off, room_items, world_items, running, other] = more;
    append(all.places, places);
    append(all.flags_on, flags_on);
    append(all.flags_off, flags_off);
    all.room_items |= room_items;
    all.world_items |= world_items;
    all.running |= running;
    all.other |= other;
}

void add(Effects& all, const Effects& more) {
    const auto& [cells, paths, sets, clears, gifts, respawns, starts_run, wins, waits, other] = more;
    append(all.cells, cells);
    append(all.paths, paths);
    append(all.sets, sets);
    append(all.clears, clears);
    append(all.gifts, gifts);
    append(all.respawns, respawns);
    all.starts_run |= starts_run;
    all.wins |= wins;
    all.waits |= waits;
    all.other |= other;
}

}  // namespace

GuardianAbilities abilities_of(const Guardian& guardian) {
    return dispatch(guardian, [](auto own, const auto& record) { return own.abilities(record); });
}

Turn turn_of(const Guardian& guardian) {
    return dispatch(guardian, [](auto own, const auto& /*record*/) { return decltype(own)::turn; });
}

const char* fault_of(const Guardian& guardian) {
    return dispatch(guardian, [](auto own, const auto& record) { return own.fault(record); });
}

Actor first_actor(const Guardian& guardian) {
    return dispatch(guardian, [](auto own, const auto& record) { return own.start(record); });
}

std::optional<Point> traced_position(const Guardian& guardian, const Actor& actor) {
    return dispatch(guardian,
                    [&](auto own, const auto& record) { return own.traced_position(record, actor); });
}

std::vector<Point> rope_pixels(const Guardian& guardian, const Actor& actor) {
    return dispatch(guardian, [&](auto own, const auto& record) { return own.rope_pixels(record, actor); });
}

int highest_segment(const Guardian& guardian, bool has_room_above, const Rules& rules) {
    return dispatch(guardian, [&](auto own, const auto& record) {
        return own.highest_segment(record, has_room_above, rules);
    });
}

void move_actor(Scene& scene, Actor& actor) {
    dispatch(scene.stage().guardians[actor.guardian].guardian,
             [&](auto own, const auto& record) { own.move(record, actor, scene); });
}

[[gnu::noinline]] void draw_actor(Scene& scene, Actor& actor) {
    dispatch(scene.stage().guardians[actor.guardian].guardian,
             [&](auto own, const auto& record) { own.draw(record, actor, scene); });
}

void move_early_actors(Scene& scene) {
    for_each_actor<Turn::early>(
        scene, [&](auto own, const auto& record, Actor& actor) { own.move(record, actor, scene); });
}

[[gnu::flatten, gnu::noinline]] void draw_early_actors(Scene& scene) {
    for_each_actor<Turn::early>(
        scene, [&](auto own, const auto& record, Actor& actor) { own.draw(record, actor, scene); });
}

[[gnu::flatten, gnu::noinline]] void move_and_draw_late_actors(Scene& scene) {
    for_each_actor<Turn::late>(scene, [&](auto own, const auto& record, Actor& actor) {
        own.move(record, actor, scene);
        own.draw(record, actor, scene);
    });
}

FixtureAbilities abilities_of(const Fixture& fixture, const Rules& rules, Size picture) {
    return dispatch(fixture,
                    [&](auto own, const auto& record) { return own.abilities(record, rules, picture); });
}

[[gnu::noinline]] void draw_fixture(Scene& scene, const Fixture& fixture, bool fired) {
    dispatch(fixture, [&](auto own, const auto& record) {
        if (const Sprite* picture = own.picture(record, scene, fired))
            scene.picture().draw(*picture, record.cell.corner(), record.colours.tint(), Mode::merge);
    });
}

Needs needs_of(const Condition& condition) {
    return dispatch(condition, [](auto own, const auto& record) { return own.needs(record); });
}

Needs needs_of(const Trigger& trigger) {
    Needs all;
    for (const Condition& condition : trigger.when) add(all, needs_of(condition));
    return all;
}

bool holds(Scene& scene, const Trigger& trigger) {
    return std::ranges::all_of(trigger.when, [&](const Condition& condition) {
        return dispatch(condition, [&](auto own, const auto& record) { return own.holds(record, scene); });
    });
}

Effects effects_of(const Action& action) {
    return dispatch(action, [](auto own, const auto& record) { return own.effects(record); });
}

Effects effects_of(const Trigger& trigger) {
    Effects all;
    for (const Action& action : trigger.then) add(all, effects_of(action));
    return all;
}

Effects effects_in(const Room& room, const Rules& rules) {
    Effects all;
    for (const Trigger& trigger : room.triggers) add(all, effects_of(trigger));
    for (const Fixture& fixture : room.fixtures) {
        if (const std::optional<Trigger> trigger = abilities_of(fixture, rules).trigger)
            add(all, effects_of(*trigger));
    }
    return all;
}

bool run_action(Scene& scene, const Action& action) {
    return dispatch(action, [&](auto own, const auto& record) { return own.run(record, scene); });
}

bool has_ending(const Room& room) {
    return room.portal || effects_in(room, {}).wins;
}

}  // namespace inkmine
