#include <inkmine/base/files.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/world_file.hpp>

#include "samples/samples.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"
#include "world/small_world.hpp"

namespace inkmine::test {
namespace {

/// A line for each problem.
std::string problems_of(const World& world) {
    std::string text;
    for (const Problem& problem : find_problems(world)) {
        text += (problem.severity == Severity::error ? "error: " : "warning: ") + problem.message + "\n";
    }
    return text;
}

TEST_CASE("An error is found with its place, and stops play") {
    World world = small_world();
    REQUIRE(problems_of(world).empty());
    Room& hall = world.rooms[0];
    const auto expect = [&](const std::string& message) {
        CHECK_THAT(problems_of(world), says("error: " + message));
        CHECK_THROWS_WITH(require_playable(world), says(message));
    };

    SECTION("unknown tile") {
        hall.cells[{3, 4}].tile = hall.cells[{9, 9}].tile = symbol('Q');
        expect(R"(room "Hall", row 4: unknown tile "Q")");
        REQUIRE(find_problems(world).size() == 1);
        CHECK(find_problems(world)[0].room == hall.id);
        CHECK(find_problems(world)[0].cell == Cell{3, 4});
    }
    SECTION("repeated symbol") {
        hall.tiles.push_back(hall.tiles[0]);
        expect(R"(room "Hall": two tiles have the symbol "#")");
    }
    SECTION("missing sprites") {
        world.sprites.clear();
        expect(R"("player": unknown sprite "player")");
        expect(R"(room "Hall", item 1: unknown sprite "gem")");
        expect(R"(room "Pump House", guardian 1 (patroller): unknown sprite "player")");
    }
    SECTION("missing rooms") {
        world.start_room = hall.exits.up = RoomId{3};
        expect(R"(room "Hall", up exit: there is no room 3)");
        expect(R"("start-room": there is no room 3)");
    }
    SECTION("misplaced things") {
        hall.items[0].cell = {32, 0};
        hall.start = Start{{251, 0}};
        expect(R"(room "Hall", item 1: it is outside the room)");
        expect(R"(room "Hall", start: x must be even, not 251)");
        expect(R"(room "Hall", start: the player would be outside the room)");
    }
    SECTION("short font") {
        world.font = SpriteRef{"gem"};
        expect(R"("font": "gem" is not a sprite with 96 frames)");
    }
    SECTION("no rooms") {
        world.rooms.clear();
        expect("the world has no rooms");
    }
}

TEST_CASE("A warning does not stop play") {
    World world = small_world();
    world.rooms[0].start.reset();
    world.rooms[1].start = Start{{16, 112}};
    world.rooms[1].place = world.rooms[0].place;
    std::get<Patroller>(world.rooms[1].guardians[0]).left = 300;
    CHECK_THAT(problems_of(world), says("has no start") && says("inside a wall") &&
                                       says("same place on the map") && says("its left end") &&
                                       !says("error: "));
    CHECK_NOTHROW(require_playable(world));
}

TEST_CASE("A room's name that the screen cannot hold is pointed out") {
    World world = small_world();
    world.rooms[0].name = std::string(31, 'x') + "é";
    CHECK(problems_of(world).empty());
    world.rooms[0].name += "x";
    CHECK_THAT(problems_of(world), says("warning: ") && says("only the first 32 letters"));
}

TEST_CASE("Only the first ten errors are listed") {
    World world = small_world();
    world.rooms[0].items.assign(13, {.sprite = {"lost"}});
    CHECK_THROWS_WITH(require_playable(world), says("item 10:") && !says("item 11:") && says("and 3 more"));
}

TEST_CASE("A room is called by its number, or its name in any letter case") {
    World world = small_world();
    for (const char* name : {"5", "Pump House", " pump HOUSE "})
        CHECK(world.room_called(name).id == RoomId{5});
    CHECK_THROWS_WITH(world.room_called("1"), says(R"(no room "1"; it has 0 "Hall", 5 "Pump House")"));

    world.rooms[0].name = "1984";
    CHECK(world.room_called("1984").id == RoomId{0});
    world.rooms[0].name = "PUMP HOUSE";
    CHECK(world.room_called("Pump House").id == RoomId{5});
    CHECK_THROWS_WITH(world.room_called("pump house"), says("rooms 0 and 5 are both called"));
}

TEST_CASE("A room's own tile hides a shared one") {
    World world = small_world();
    world.tiles.push_back({.symbol = symbol('#'), .name = "Shared"});
    CHECK(world.find_tile(world.rooms[0], symbol('#')) == world.rooms[0].tiles.data());
    CHECK(world.find_tile(Room{}, symbol('#')) == &world.tiles.back());
    CHECK(world.find_tile(world.rooms[0], symbol('Q')) == nullptr);
}

TEST_CASE("Every sample has no problems") {
    REQUIRE_FALSE(sample_names().empty());
    for (const std::string_view name : sample_names()) {
        const std::string problems = problems_of(find_sample(name).value());
        CAPTURE(name, problems);
        CHECK(problems.empty());
    }
}

TEST_CASE("Every sample's file is exactly as saving writes it") {
    for (const std::string_view name : sample_names()) {
        const auto path = source_path("samples/worlds") / std::string{name}.append(world_extension);
        CAPTURE(name);
        const bool same = read_file(path, max_world_bytes) == world_text(load_world(path));
        CHECK(same);
    }
}

}  // namespace
}  // namespace inkmine::test
