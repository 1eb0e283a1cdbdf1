#include "editor/document/rooms/reshaping.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/world/problems.hpp>

#include "editor/document/art/art_library.hpp"
#include "editor/document/art/stock_art.hpp"
#include "editor/document/play/jump_paths.hpp"
#include "editor/document/play/playtest.hpp"
#include "editor/document/rooms/overview.hpp"
#include "editor/document/things/default_look.hpp"
#include "editor/document/things/kinds.hpp"
#include "editor/document/things/placing.hpp"
#include "samples/samples.hpp"
#include "support/catch.hpp"

using namespace inkmine;
using namespace inkmine::editor;

namespace {

constexpr RoomId hall{0}, porch{1};

/// The starter's room with one thing of every kind in its middle, and another room with a teleport to it.
World furnished() {
    World world = starter_world();
    Edit edit{world};
    Room& room = world.rooms[0];
    for (const ThingValue& blank : thing_kinds()) {
        const ThingValue thing = placed(world, room, Game{world, room}.stages[0],
                                        with_default_look(world, room, blank), {100, 36});
        adopt_stock_sprites(edit, thing);
        add_thing(room, thing);
    }
    std::get<Patroller>(room.guardians[0]).name = "duck";
    room.triggers[0].then.emplace_back(SetPatrol{{"duck"}, 120});
    world.rooms.push_back({.id = porch,
                           .place = {1, 0},
                           .fixtures = {Teleport{.sprite = {"teleport"}, .to = {2, 13}, .room = hall}}});
    return world;
}

World resized(World world, const Resizing& resizing) {
    Edit edit{world};
    resize_room(edit, hall, resizing);
    return world;
}

Cell arrival(const World& world) {
    return std::get<Teleport>(world.rooms[1].fixtures[0]).to;
}

std::string row_of(const Room& room, int row) {
    std::string text;
    Area{{0, row}, room.cells.width()}.for_each(
        [&](Cell cell) { text += symbol_text(room.cells[cell].tile); });
    return text;
}

}  // namespace

TEST_CASE("A room that grows takes its outer walls and floor along") {
    const Room room = resized(starter_world(), {{2, 4, 1, 0}}).rooms[0];
    CHECK(row_of(room, 0) == "#....................................#");
    CHECK(row_of(room, 10) == "#............................----....#");
    CHECK(row_of(room, 16) == std::string(38, 'G'));
    CHECK(row_of(resized(starter_world(), {{0, 2, 0, 0}, false}).rooms[0], 15) ==
          std::string(32, 'G') + "..");
}

TEST_CASE("Things, paths and teleports' destinations stay with the cells around them") {
    const World before = furnished(), world = resized(before, {{5, 0, 3, 0}});
    const Room& room = world.rooms[0];
    CHECK(room.start->at == before.rooms[0].start->at + Point{40, 24});
    CHECK(room.items[0].cell == Cell{7, 12});
    CHECK(std::get<Patroller>(room.guardians[0]).left == 168);
    CHECK(std::get<SetPatrol>(room.triggers[0].then[1]).left == 160);
    CHECK(arrival(world) == Cell{7, 16});
    CHECK(find_problems(world).size() == find_problems(before).size());
}

TEST_CASE("Growing a side and shrinking it again gives the same world") {
    const Edge edge = GENERATE(Edge::left, Edge::right, Edge::up, Edge::down);
    Resizing out{.carry_walls = GENERATE(true, false)}, back = out;
    out.at(edge) = 40;
    back.at(edge) = -40;
    CAPTURE(edge, out.carry_walls);
    CHECK(resized(resized(furnished(), out), back) == furnished());
}

TEST_CASE("Whatever a smaller room loses is named, and the start and destinations are moved inside") {
    World world = resized(starter_world(), {{0, 32, 0, 0}});
    world.rooms[0].guardians.emplace_back(
        Patroller{.sprite = {"cat"}, .at = {400, 104}, .left = 80, .right = 440});
    world.rooms.push_back(furnished().rooms[1]);
    const Resizing cut{{-22, 0, 0, 0}};
    const Resized result = resized_room(world, world.rooms[0], cut);
    REQUIRE(result.losses.size() == 3);
    CHECK(result.losses[0].ends_with(" painted cells"));
    CHECK(result.losses[1] == "4 items");
    CHECK(result.losses[2] == "1 patroller");
    CHECK(result.notes.size() == 3);
    CHECK(std::get<Patroller>(result.room.guardians.at(0)).left == 0);
    CHECK(room_problems(world, result.room).empty());
    CHECK(arrival(resized(world, cut)) == Cell{1, 13});
    CHECK(find_problems(resized(world, cut)).size() == find_problems(world).size());
}

TEST_CASE("A size that no room can have is refused") {
    CHECK_THROWS_WITH(resized(starter_world(), {{-1, 0, 0, 0}}), test::says("from 32×16 to 256×64"));
    CHECK_THROWS_AS(resized(starter_world(), {{0, 0, 49, 0}}), Error);
    CHECK_THROWS_AS(resized(starter_world(), {{-40, 40, 0, 0}}), Error);
}

TEST_CASE("A flipped room has its things mirrored, and flipping again restores it") {
    World world = furnished();
    Edit edit{world};
    flip_room(edit, hall);
    const auto& duck = std::get<Patroller>(world.rooms[0].guardians[0]);
    CHECK(std::array{duck.left, duck.at.x, duck.right} == std::array{48, 80, 112});
    CHECK(duck.facing == Facing::left);
    CHECK(std::get<SetPatrol>(world.rooms[0].triggers[0].then[1]).right == 120);
    CHECK(area_of(world.rooms[0].fixtures[0]).cell == Cell{19, 4});
    CHECK(arrival(world) == Cell{28, 13});
    flip_room(edit, hall);
    CHECK(world == furnished());
}

TEST_CASE("Fixtures and squashed guardians follow a sprite that is renamed or deleted") {
    World world = furnished();
    auto& duck = std::get<Patroller>(world.rooms[0].guardians[0]);
    duck.stomp = Stomp{SpriteRef{"teleport"}};
    Edit edit{world};
    art::rename_sprite(edit, "teleport", "pad");
    CHECK(duck.stomp->squashed == SpriteRef{"pad"});
    art::delete_sprite(edit, "pad", "ghost");
    CHECK(duck.stomp == Stomp{});
    CHECK(std::get<Teleport>(world.rooms[1].fixtures[0]).sprite.name == "ghost");
}

TEST_CASE("Jump arcs count on no key or power-up, and end at a teleport") {
    World world = furnished();
    Room& room = world.rooms[0];
    room.triggers.clear();
    room.fixtures.clear();
    const auto paths = [&] { return JumpPaths{world, room}.from({16, 104}); };
    const std::vector<Point> jump = paths().at(1).points;
    room.fixtures = {PowerUp{.cell = {2, 14}, .gives = Gift::high_jump}};
    CHECK(paths().at(1).points == jump);
    room.fixtures = {DoorKey{.cell = {2, 14}}, Door{.cell = {6, 13}}};
    for (const JumpPath& path : paths()) CHECK((path.keys.jump || path.points.back().x < 48));
    room.fixtures = {Teleport{.cell = {4, 13}, .room = porch}};
    CHECK(paths().back().outcome == JumpPath::Outcome::leaves);
}

TEST_CASE("A playtest of a large room scrolls as the game does, also after seeking") {
    World world = resized(starter_world(), {{40, 0, 20, 0}});
    world.rooms[0].guardians.clear();
    Playtest play{world, {}};
    Session game{play.game(), play.state()};
    for (int tick = 0; tick < 60; ++tick) {
        const Input keys{.left = true, .jump = tick % 25 == 0};
        play.step(keys);
        game.tick(keys);
        REQUIRE(play.session().screen() == game.screen());
    }
    play.seek(10);
    play.seek(60);
    CHECK(play.session().screen() == game.screen());
}

TEST_CASE("A small picture keeps its shape, and each pixel is the mean of those it covers") {
    CHECK(size_to_fit({2048, 128}, {256, 128}) == Size{256, 16});
    CHECK(size_to_fit({256, 512}, {256, 128}) == Size{64, 128});
    Image image{{6, 2}};
    image.at({0, 0}) = {240, 0, 60};
    CHECK(shrunk(image, {2, 1}).pixels == std::vector<Rgb>{{40, 0, 10}, {}});
}
