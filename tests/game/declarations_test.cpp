// The checker trusts what each mechanic declares. These tests compare that with what the mechanic does.

#include <inkmine/game/scene.hpp>

#include "support/catch.hpp"
#include "support/play.hpp"
#include "support/random_things.hpp"

using namespace inkmine;
using namespace inkmine::test;

namespace {

/// Calls `check(thing, random)` with several random things of each kind in a family.
template <class Family>
void for_some_of_each_kind(int count, auto&& check) {
    for_each_kind<Family>([&]<class Kind>(const Kind& /*blank*/) {
        for (int seed = 0; seed < count; ++seed) {
            CAPTURE(std::string{Kind::kind}, seed);
            Random random{static_cast<std::uint64_t>(seed)};
            check(Family{RandomThings{random, 1}.make<Kind>()}, random);
        }
    });
}

/// A room in which there is something for any trigger to read or change.
World world_with_trigger(const Trigger& trigger) {
    World world = one_room({".M.......*", floor_row});
    world.health = 3;
    Room& room = world.rooms[0];
    room.air = 500;
    room.guardians = {Patroller{.name = "guard", .sprite = box_sprite}};
    // The second makes every cell one that can change, and gives the game both flags.
    room.triggers = {
        trigger, {.when = {FlagIs{{"lever"}}, FlagIs{{"spare"}}}, .then = {ClearCells{room.cells.area()}}}};
    return world;
}

void shuffle_state(GameState& state, Random& random) {
    state.player.at = {2 * random.between(0, 120), random.between(0, 104)};
    state.flags.words[0] = random.between(0, 3);
    state.running = random.one_in(2);
    state.room.items_left = random.between(0, 1);
    state.items_left = state.room.items_left + random.between(0, 1);
    state.health = 1;
    state.room.air = 100;
}

/// Takes back each change from `before` that the effects allow, so that only undeclared ones are left.
void undo_declared(const Stage& stage, const Effects& effects, const GameState& before, GameState& state) {
    state.cues = before.cues;
    for (const FlagRef& flag : effects.sets) {
        if (!before.flags.test(flag.index)) state.flags.set(flag.index, false);
    }
    for (const FlagRef& flag : effects.clears) {
        if (before.flags.test(flag.index)) state.flags.set(flag.index);
    }
    for (const CellChange& change : effects.cells) {
        change.area.for_each([&](Cell cell) {
            if (!stage.can_change(cell)) return;
            const int live = stage.at(cell).live;
            if (state.room.live[live].tile != stage.tile_left_by(change)) return;
            state.room.live[live] = {};
            state.room.changed.set(live, false);
        });
    }
    for (const PathChange& change : effects.paths)
        state.room.actors[change.guardian.index] = before.room.actors[change.guardian.index];
    if (effects.gives(Gift::life)) state.lives = before.lives;
    if (effects.gives(Gift::air)) state.room.air = before.room.air;
    if (effects.gives(Gift::health)) state.health = before.health;
    if (effects.gives(Gift::high_jump)) state.player.can_jump_high = before.player.can_jump_high;
    if (effects.starts_run) state.running = before.running;
    if (effects.wins) state.phase = before.phase;
    // Any action may make the game look for a new respawn point, which is always somewhere that he has been.
    state.respawn.seeking = before.respawn.seeking;
    state.checkpoint = before.checkpoint;
    if (!effects.respawns.empty()) state.respawn = before.respawn;
}

}  // namespace

TEST_CASE("An action changes nothing that it does not declare") {
    for_some_of_each_kind<Action>(12, [](const Action& action, Random& random) {
        Play play{world_with_trigger({.then = {action}})};
        const Stage& stage = play.game.stages[0];
        const Effects& effects = stage.triggers[0].effects;
        shuffle_state(play.state, random);
        const GameState before = play.state;
        Scene scene{play.game, play.state};
        int ticks = 1;
        while (!run_action(scene, stage.triggers[0].trigger.then[0])) ++ticks;
        CHECK((ticks == 1 || effects.waits));
        undo_declared(stage, effects, before, play.state);
        CHECK((effects.other || play.state == before));
    });
}

TEST_CASE("A condition holds just when what it declares is so") {
    for_some_of_each_kind<Condition>(6, [](const Condition& condition, Random& random) {
        Play play{world_with_trigger({.when = {condition}})};
        const StageTrigger& trigger = play.game.stages[0].triggers[0];
        const Needs& needs = trigger.needs;
        GameState& state = play.state;
        const auto is_set = [&](const FlagRef& flag) { return state.flags.test(flag.index); };
        int wrong = 0;
        for (int round = 0; round < 400; ++round) {
            shuffle_state(state, random);
            const bool met = needs.is_in_place(state.player) && std::ranges::all_of(needs.flags_on, is_set) &&
                             std::ranges::none_of(needs.flags_off, is_set) &&
                             (!needs.running || state.running) &&
                             (!needs.room_items || state.room.items_left == 0) &&
                             (!needs.world_items || state.items_left == 0);
            Scene scene{play.game, state};
            const bool held = holds(scene, trigger.trigger);
            wrong += held != met && (held || !needs.other) ? 1 : 0;
        }
        CHECK(wrong == 0);
    });
}

TEST_CASE(
    "A guardian keeps to its range, and moves, pays, drains or reads the clock only if it declares so") {
    for_some_of_each_kind<Guardian>(8, [](const Guardian& guardian, Random& random) {
        World world = one_room({".M", floor_row});
        world.rooms[0].items = {{{31, 15}, gem_sprite}};  // Out of his reach, and so a keeper stays.
        world.health = 8;
        world.sprites["box"].frames.push_back(world.sprites["gem"].frames[0]);
        world.rooms[0].air = 9000;
        world.rooms[0].guardians = {guardian};
        Play play{world};
        const GuardianAbilities abilities = abilities_of(guardian);
        const bool moves_him =
            abilities.lift_width > 0 || abilities.rope_length > 0 || abilities.can_be_stomped;
        GameState& state = play.state;
        Canvas other_picture;
        int tick = 0;
        for (; tick < 150 && !abilities.other; ++tick) {
            // He is put beside it in the air, where he would only fall.
            const Point beside = play.actor().at + Point{random.between(-12, 12), random.between(-20, 40)};
            state.player = player_at({.at = {beside.x, std::min(beside.y, 96) & ~3}, .motion = Motion::fall},
                                     {256, 128});
            state.flags.words[0] = tick < 75 ? 0 : 1;
            state.health = world.health;
            const GameState before = state;
            GameState later = state;
            later.clock += 3;
            if (play.tap(no_keys) != TickEvent::none) break;
            step(play.game, later, no_keys, other_picture);
            if (!abilities.range.contains(play.actor().at)) FAIL("it left its range");
            if (!moves_him && state.player.at != before.player.at + Point{0, 4}) FAIL("it moved the player");
            if (!abilities.pays && state.score != before.score) FAIL("it paid");
            if (!abilities.drains_air && state.room.air != before.room.air - 1) FAIL("it drained the air");
            if (!abilities.follows_clock && other_picture.pixels() != play.picture.pixels())
                FAIL("it read the clock");
            if (state.flags != before.flags || state.room.changed != before.room.changed)
                FAIL("it changed the room");
        }
        CHECK((abilities.other || tick > 0));
    });
}

TEST_CASE("A spawned actor moves and kills like its model, until it is removed or the room is set up") {
    World world = one_room({".M", floor_row});
    world.rooms[0].guardians = {
        Patroller{.sprite = box_sprite, .at = {100, 0}, .left = 0, .right = 200, .facing = Facing::left}};
    Play play{world};
    Scene scene{play.game, play.state};
    Actor model = play.actor();
    model.at = {60, 104};
    Actor* const spawned = scene.spawn(model);
    REQUIRE(spawned != nullptr);
    play.hold(no_keys, 5);
    CHECK(spawned->at == Point{50, 104});
    SECTION("left alone") {
        CHECK(play.hold(no_keys, 30) == TickEvent::dead);
    }
    SECTION("removed") {
        scene.remove(*spawned);
        CHECK(play.hold(no_keys, 30) == TickEvent::none);
    }
    CHECK(play.state.room.actor_count == 1);
    int room_left = 0;
    while (scene.spawn(model) != nullptr) ++room_left;
    CHECK(room_left == max_actors - 1);
}
