// Any world may mix every mechanic, under any preset.

#include <inkmine/game/mechanics.hpp>
#include <inkmine/game/trace.hpp>

#include "support/catch.hpp"
#include "support/play.hpp"
#include "support/random_rooms.hpp"
#include "world/random_world.hpp"

using namespace inkmine;
using namespace inkmine::test;

namespace {

/// A trace without its last column, the picture's checksum.
std::vector<std::string> colourless_trace(const World& world, const std::vector<Input>& keys) {
    const Game game{world};
    Tracer tracer{game, new_game(game)};
    std::vector<std::string> rows(keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i) {
        tracer.step(keys[i], rows[i]);
        rows[i].erase(rows[i].rfind('\t'));
    }
    return rows;
}

}  // namespace

TEST_CASE("One room can hold a rope, a beam and a switch that opens a wall") {
    const Preset rules = GENERATE(Preset::modern, Preset::manic_miner, Preset::jet_set_willy);
    World world =
        one_room({"..........#.....", "M.........#.....", "################################"}, rules);
    Room& room = world.rooms[0];
    room.air = 1000;
    room.guardians = {Rope{.at = {136, 20}, .limit = 8}, Beam{.cell = {5, 0}}};
    room.triggers = {{.when = {PlayerTouches{{{3, 14}}}}, .then = {OpenDoor{{10, 13}}}}};
    Play play{world};
    int ticks = 0;
    for (; ticks < 100 && !play.player().holding(); ++ticks) REQUIRE(play.tap(go_right) == TickEvent::none);
    CHECK(play.player().holding());
    CHECK(play.state.room.air == 1000 - ticks - 8 * 2 * 4);
}

TEST_CASE("A flag set in one room opens a wall in another, for good") {
    World world = one_room({"...#....", ".M.#....", "########"});
    add_room(world, {"################################"});
    join(world, 0, Edge::left, 1);
    world.rooms[0].triggers = {{.when = {FlagIs{{"gate"}}}, .then = {ClearCells{{{3, 13}, 1, 2}}}}};
    world.rooms[1].triggers = {{.then = {SetFlag{{"gate"}}}}};
    Play play{world};
    play.hold(go_right, 10);
    CHECK(play.player().at.x == 14);
    REQUIRE(play.hold(go_left, 20) == TickEvent::edge);
    REQUIRE(play.hold(go_right, 20) == TickEvent::edge);
    play.hold(go_right, 15);
    CHECK(play.player().at.x == 36);
}

TEST_CASE("A trigger can build a bridge and win the game") {
    World world = one_room({"M.........", "###.....##"});
    world.rooms[0].triggers = {{.when = {PlayerAt{{{1, 13}}}}, .then = {SetTile{{{3, 15}, 5}, symbol('=')}}},
                               {.when = {PlayerTouches{{{9, 14}}}}, .then = {Win{}}}};
    CHECK(Play{world}.hold(go_right, 40) == TickEvent::win);
}

TEST_CASE("Under the modern rules a beam cannot wrap the air past zero") {
    const Preset rules = GENERATE(Preset::modern, Preset::manic_miner);
    World world = one_room({"M.", "##"}, rules);
    world.rooms[0].air = 20;
    world.rooms[0].guardians = {Beam{}};
    CHECK(Play{world}.hold(no_keys, 3) == (rules == Preset::modern ? TickEvent::dead : TickEvent::none));
}

TEST_CASE("Recolouring a modern world changes no replay") {
    int events = 0;
    for (int seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint64_t>(seed)};
        const World world = random_rooms(random, Preset::modern);
        World recoloured = world;
        for_each_field<Colour>(recoloured, [&](Colour& colour) {
            colour = random.one_in(2) ? Colour::white : colour_number(random.between(0, 7));
        });
        for (Tile& tile : recoloured.tiles) tile.bright = random.one_in(2), tile.flash = random.one_in(2);
        REQUIRE(recoloured != world);

        const std::vector<Input> keys = random_keys(random, 400);
        const std::vector<std::string> trace = colourless_trace(world, keys);
        REQUIRE(colourless_trace(recoloured, keys) == trace);
        events += static_cast<int>(std::ranges::count_if(
            trace, [](const std::string& row) { return row.find("dead") != std::string::npos; }));
    }
    CHECK(events > 30);  // The games were eventful enough to tell.
}

TEST_CASE("Any world survives random keys, and a copy of the state plays on alike") {
    for (int seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint64_t>(seed)};
        World world =
            seed % 2 == 0 ? random_world(seed) : random_rooms(random, static_cast<Preset>(seed % 3));
        world.lives = 256;
        Play play{world};
        const std::vector<Input> keys = random_keys(random, 300);
        GameState copy;
        for (std::size_t i = 0; i < keys.size(); ++i) {
            if (i == 150) copy = play.state;
            play.tap(keys[i]);
        }
        Canvas picture;
        for (std::size_t i = 150; i < keys.size(); ++i) step(play.game, copy, keys[i], picture);
        REQUIRE(copy == play.state);
    }
}

TEST_CASE("A rope of any length hangs straight, and keeps its length through its swing") {
    Rope rope{.at = {1000, 0}, .length = GENERATE(1, 32, 56, 127), .limit = GENERATE(54, 127)};
    CHECK(traced_position(rope, first_actor(rope)) == Point{1000, 3 * rope.length});
    for (; rope.amount <= rope.limit; ++rope.amount) {
        const std::vector<Point> pixels = rope_pixels(rope, first_actor(rope));
        REQUIRE(std::ranges::adjacent_find(pixels) == pixels.end());
    }
}
