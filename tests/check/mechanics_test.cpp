// Each room here can be finished only by using one mechanic. With it there is a route, and without it a
// proof.

#include <inkmine/check/check.hpp>

#include "support/catch.hpp"
#include "support/play.hpp"

using namespace inkmine;
using namespace inkmine::check;
using namespace inkmine::test;

namespace {

const SpriteRef box{"box"}, gem{"gem"};

Verdict verdict_on(const World& world) {
    const Report report = Checker{world}.check({}, {}, 400);
    UNSCOPED_INFO(report.summary);
    return report.verdict;
}

}  // namespace

TEST_CASE("A route crosses a room wider and taller than the screen") {
    World world = one_room({".M"});
    Room& room = world.rooms[0];
    room.cells = {200, 40};
    room.start = Start{{8, 296}};
    for (int step = 0; step < 18; ++step)
        Area{{step * 11, 39 - 2 * step}, 10, 1}.for_each(
            [&](Cell cell) { room.cells[cell].tile = symbol('='); });
    room.items = {{{195, 3}, gem}};
    CHECK(verdict_on(world) == Verdict::finishable);
    room.items = {{{5, 3}, gem}};
    CHECK(verdict_on(world) == Verdict::impossible);
}

TEST_CASE("A route fetches a key for its door") {
    World world =
        one_room({"..........#", "..........#", "..........#", "", ".M..................*", floor_row});
    add_room(world, {floor_row});
    join(world, 0, Edge::left, 1);
    world.rooms[0].fixtures = {Door{{10, 13}, box}};
    world.rooms[1].fixtures = {DoorKey{{5, 12}, gem}};
    CHECK(verdict_on(world) == Verdict::finishable);
    world.rooms[1].fixtures.clear();
    world.rooms[0].fixtures.emplace_back(DoorKey{{15, 14}, gem});
    CHECK(verdict_on(world) == Verdict::impossible);
}

TEST_CASE("A route takes teleports, within a room and to another") {
    World world = one_room({"..........#", "..........#", ".M........#.........*", floor_row});
    add_room(world, {"...*", floor_row});
    world.rooms[0].fixtures = {Teleport{{5, 13}, box, {15, 13}},
                               Teleport{{25, 13}, box, {20, 13}, RoomId{1}}};
    CHECK(verdict_on(world) == Verdict::finishable);
    world.rooms[0].fixtures.pop_back();
    CHECK(verdict_on(world) == Verdict::impossible);
}

TEST_CASE("A route waits for a lift and rides it") {
    World world = one_room({".M.........................*", "####......................######"});
    Lift lift{.sprite = gem, .at = {120, 112}, .left = 32, .right = 184, .top = 112, .bottom = 112};
    SECTION("across") {
        world.rooms[0].guardians = {lift};
        CHECK(verdict_on(world) == Verdict::finishable);
        lift.right = 120;
    }
    SECTION("up") {
        world.rooms[0].items[0].cell = {6, 1};
        lift = {.sprite = gem, .at = {40, 64}, .left = 40, .right = 40, .top = 40, .bottom = 120};
        world.rooms[0].guardians = {lift};
        CHECK(verdict_on(world) == Verdict::finishable);
        lift.top = 64;
    }
    world.rooms[0].guardians = {lift};
    CHECK(verdict_on(world) == Verdict::impossible);
}

TEST_CASE("A route goes out of its way for the high jump") {
    World world = one_room({"..*", "", "", "", "", "", ".M", floor_row});
    world.rooms[0].fixtures = {PowerUp{{28, 14}, gem, Gift::high_jump}};
    CHECK(verdict_on(world) == Verdict::finishable);
    world.rooms[0].fixtures = {PowerUp{{28, 14}, gem, Gift::life}};
    CHECK(verdict_on(world) == Verdict::impossible);
}

TEST_CASE("A route bounces off a guardian to reach higher") {
    World world = one_room({"...............*", "", "", "", "", ".M", floor_row});
    Patroller guard{.sprite = box, .at = {120, 104}, .left = 80, .right = 160, .stomp = Stomp{}};
    world.rooms[0].guardians = {guard};
    CHECK(verdict_on(world) == Verdict::finishable);
    guard.stomp.reset();
    world.rooms[0].guardians = {guard};
    CHECK(verdict_on(world) == Verdict::impossible);
}

TEST_CASE("A route takes more air when it needs it") {
    World world = one_room({"..........M...................*", floor_row});
    world.rooms[0].air = 64;
    world.rooms[0].fixtures = {PowerUp{{18, 11}, gem, Gift::air}};
    CHECK(verdict_on(world) == Verdict::finishable);
    world.rooms[0].fixtures.clear();
    CHECK(verdict_on(world) != Verdict::finishable);
}

TEST_CASE("A route gives up health only where it must") {
    World world = one_room({floor_row, "", ".M...................*", floor_row});
    world.health = 2;
    world.rooms[0].guardians = {Patroller{.sprite = box, .at = {80, 104}, .left = 80, .right = 80}};
    CHECK(verdict_on(world) == Verdict::finishable);

    Area{{0, 12}, 32, 1}.for_each([&](Cell cell) { world.rooms[0].cells[cell].tile = symbol('.'); });
    world.rooms[0].guardians = {Bobber{.sprite = box, .at = {80, 104}, .top = 40, .bottom = 104}};
    const Report report = Checker{world}.check({}, {}, 400);
    REQUIRE(report.route);
    Play play{world};
    for (const Input input : report.route.value_or(Recording{}).keys) play.tap(input);
    CHECK(play.state.health == 2);
}

TEST_CASE("A checkpoint that kills is warned of. Under the modern rules one over a pit does not kill") {
    World world = one_room({".M...................*", "########..######################"});
    world.rooms[0].fixtures = {Checkpoint{{8, 12}, box}};
    CHECK(Checker{world}.check({}, {}, 0).warnings.empty());
    world.rules = Preset::jet_set_willy;
    world.rooms[0].portal = Portal{.cell = {28, 13}, .sprite = box};
    const Report report = Checker{world}.check({}, {}, 0);
    REQUIRE(report.warnings.size() == 1);
    CHECK_THAT(report.warnings[0].message, says("dies as soon as he starts from this checkpoint"));
}
