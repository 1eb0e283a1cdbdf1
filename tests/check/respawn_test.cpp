#include <inkmine/check/route/router.hpp>
#include <inkmine/game/respawn.hpp>

#include "support/catch.hpp"
#include "support/random_rooms.hpp"

using namespace inkmine;
using namespace inkmine::check;
using namespace inkmine::test;

namespace {

/// Random keys that lose no life: a burst that would is taken back.
std::vector<Input> keys_that_survive(Random& random, Play& play, int bursts) {
    std::vector<Input> kept;
    while (bursts-- > 0) {
        const GameState before = play.state;
        const std::vector<Input> burst = random_keys(random, 40);
        const bool survived = std::ranges::all_of(burst, [&](Input input) {
            const TickEvent event = play.tap(input);
            return event != TickEvent::dead && !is_win(event);
        });
        if (survived && on_firm_ground(play.game.stage(play.state), play.state.room, play.player())) {
            kept.insert(kept.end(), burst.begin(), burst.end());
        } else {
            play.state = before;
        }
    }
    return kept;
}

}  // namespace

TEST_CASE("Wherever he could still have got to, he can get to after a death") {
    int deaths = 0, with_triggers = 0;
    for (int seed = 0; seed < 14; ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint64_t>(seed)};
        World world = awkward_rooms(random);
        // Guardians would test the search's skill at dodging, and not the rules.
        for (Room& room : world.rooms) room.guardians.clear(), room.air.reset();
        Play wanderer{world};
        const std::vector<Input> keys = keys_that_survive(random, wanderer, 80);
        world.rooms[wanderer.state.room.stage].triggers.push_back(
            {.when = {PlayerAt{{wanderer.player().cell()}}}, .then = {Win{}}});

        Play play{world};
        MemoryBudget memory;
        const Limits limits{.threads = 1};
        const Survey survey{world, play.game, {}, limits, memory};
        const Prospects prospects{survey, limits};
        const Goal goal{survey, {}};
        for (std::size_t tick = 0; tick < keys.size() && !is_win(play.tap(keys[tick])); ++tick) {
            if (!random.one_in(60)) continue;
            CAPTURE(tick);
            GameState next_life = play.state;
            respawn(play.game, next_life);
            next_life.waiting = false;
            const Persistence persistence{200, [](int /*stage*/) { return false; }};
            CHECK(find_route(survey, prospects, goal, {&next_life, 1}, limits, persistence).complete);
            ++deaths;
            with_triggers += next_life.fired.count > 0 ? 1 : 0;
        }
    }
    CHECK(deaths > 30);
    CHECK(with_triggers > 5);
}
