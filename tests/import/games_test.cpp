// What the conformance traces leave out. The addresses are those of the games' memory.

#include <inkmine/game/mechanics.hpp>
#include <inkmine/world/problems.hpp>

#include "import/images.hpp"
#include "support/catch.hpp"

#include <set>

namespace inkmine::test {
namespace {

constexpr int cavern(int number, int offset) {
    return 45056 + 1024 * number + offset;
}
constexpr int room_byte(int number, int offset) {
    return 49152 + 256 * number + offset;
}

/// An import, and one of its rooms.
struct Imported {
    World world;
    Room room;
    std::string report;

    Imported(const Snapshot& game, int number) {
        Import result = game.import();
        world = std::move(result.world);
        REQUIRE(world.find_room(RoomId{number}) != nullptr);
        room = *world.find_room(RoomId{number});
        for (const std::string& note : result.notes) report += note + '\n';
    }
    [[nodiscard]] const Tile& tile(Cell cell) const { return *world.find_tile(room, room.cells[cell].tile); }
    [[nodiscard]] const std::vector<Sprite>& frames(const SpriteRef& sprite) const {
        return world.sprites.at(sprite.name).frames;
    }
    template <class Kind>
    [[nodiscard]] const Kind& guardian(int index = 0) const {
        return std::get<Kind>(room.guardians.at(index));
    }
};

Lines lines_at(const Snapshot& game, int address) {
    return load_lines(reinterpret_cast<const std::uint8_t*>(game.read(address, 8).data()));
}

/// The small game, with room 1 listing only these entities: each a definition and then its placement.
Snapshot with_entities(std::initializer_list<std::initializer_list<int>> entities) {
    Snapshot game = Snapshot::ending();
    int slot = 0;
    game.fill(room_byte(1, 240), 16, 255);
    for (const auto& entity : entities) {
        for (int i = 0; i < 8; ++i) game.poke(40960 + 8 * (100 + slot) + i, {entity.begin()[i]});
        game.poke(room_byte(1, 240 + 2 * slot), {100 + slot, entity.begin()[8]});
        ++slot;
    }
    return game;
}

TEST_CASE("Sound games need no repairs, and have no two sprites or places alike") {
    CHECK(Snapshot::caverns().import().notes ==
          std::vector<std::string>{"Recognised a Manic Miner game in a 48K snapshot: 20 rooms and 61 items"});
    CHECK(Snapshot::ending().import().notes ==
          std::vector<std::string>{"Recognised a Jet Set Willy game in a 48K snapshot: 3 rooms and 2 items"});
    for (const Snapshot& game : {Snapshot::caverns(), Snapshot::rooms()}) {
        const World world = game.import().world;
        std::set<std::pair<int, int>> places;
        for (const Room& room : world.rooms) places.emplace(room.place.column, room.place.row);
        CHECK(places.size() == world.rooms.size());
        for (const auto& sprite : world.sprites)
            CHECK(std::ranges::count(world.sprites, sprite.second, &SpriteSheets::value_type::second) == 1);
    }
}

TEST_CASE("Names are trimmed, and keep the Spectrum's own characters") {
    Snapshot game = Snapshot::ending();
    game.fill(room_byte(1, 128), 32, ' ');
    game.poke(room_byte(1, 140), {96, '5', 16, 127, 94});
    const Imported result{game, 1};
    CHECK(result.room.name == "£5 ©↑");
    CHECK_THAT(result.report, says("room 1 \"£5 ©↑\": control codes"));
}

TEST_CASE("Ten sound caverns are enough, and keep their numbers") {
    Snapshot game = Snapshot::caverns();
    const std::array flaws{512, 654, 730, 700, 621, 689, 691};
    for (int i = 0; i < 10; ++i) game.poke(cavern(2 * i, flaws[i % flaws.size()]), {0});
    const Imported result{game, 19};
    CHECK(result.world.rooms.size() == 10);
    CHECK(result.room.place == Cell{4, 3});
    CHECK_THAT(result.report, says("room 0: left out, because its name is not text") &&
                                  says("room 12: left out, because its portal has two"));
    game.poke(cavern(1, 700), {64});
    CHECK_THROWS_WITH(game.import(), says("holds no Manic Miner"));
}

TEST_CASE("A cavern's cells are told by attribute alone") {
    Snapshot game = Snapshot::caverns();
    game.fill(cavern(0, 544), 72, 0);
    for (int tile = 0; tile < 8; ++tile) game.poke(cavern(0, 544 + 9 * tile), {100 + tile, 1 + tile});
    game.poke(cavern(0, 544 + 9 * 4), {102});  // The conveyor is the crumbling floor's colour.
    game.poke(cavern(0, 544 + 9 + 7), {103});  // A line of the floor is the wall's attribute.
    game.poke(cavern(0, 623), {3});
    game.poke(cavern(0, 0), {102, 103, 8, 200});
    const Imported result{game, 0};

    CHECK(result.tile({0, 0}).traits ==
          Traits{Trait::crumbling, Trait::conveyor_left, Trait::conveyor_right});
    CHECK(result.tile({0, 0}).name == "crumbling floor + sticky conveyor");
    CHECK(result.tile({0, 0}).health == Tile::health_from_artwork);
    CHECK(result.tile({1, 0}).traits == Traits{Trait::wall});
    CHECK(result.tile({1, 0}).frames.at(0).lines({}) == lines_at(game, cavern(0, 544 + 9 + 8)));
    CHECK(result.tile({2, 0}).frames.at(0).lines({}) == lines_at(game, cavern(0, 609)));
    CHECK(result.tile({3, 0}).traits == Traits{});
    CHECK(result.tile({3, 0}).frames.at(0).lines({}) == lines_at(game, cavern(0, 616)));
}

TEST_CASE("A cavern may use all 256 attributes") {
    Snapshot game = Snapshot::caverns();
    for (int i = 0; i < 256; ++i) game.poke(cavern(7, i), {i});
    const Imported result{game, 7};
    CHECK_NOTHROW(require_playable(result.world));
    for (int i = 0; i < 256; ++i) REQUIRE(result.tile({i % 32, i / 32}).attribute().bits == i);
    CHECK(result.room.tiles.size() == 258);  // The two switches differ, so each has its flipped tile.
}

TEST_CASE("The player may start a cavern in the air") {
    Snapshot game = Snapshot::caverns();
    game.poke(cavern(0, 616), {2 * 44, 3, 3, 1, 5 * 32 + 4, 92, 9});
    CHECK(Imported{game, 0}.room.start == Start{{38, 44}, Facing::left, true, Motion::jump, 9});
    game.poke(cavern(0, 618), {0, 7});
    CHECK(Imported{game, 0}.room.start == Start{{38, 44}, Facing::right, false, Motion::fall, 7});
    game.poke(cavern(0, 616), {250});
    const Imported result{game, 0};
    CHECK(result.room.start->at.y == 112);
    CHECK_THAT(result.report, says("two heights") && says("changed the start's y from 125 to 112"));
}

TEST_CASE("In a cavern's lists 0 is skipped and 255 ends the list") {
    Snapshot game = Snapshot::caverns();
    game.poke(cavern(0, 629), {0,  1,   92,  96, 255, 3,  2,   92, 104, 255, 3,  2,  80,
                               96, 255, 255, 4,  92,  96, 255, 3,  5,   92,  96, 255});
    game.poke(cavern(0, 702), {0,   4, 92, 96, 0, 1, 9, 128, 5, 92, 96, 6, 33, 41,
                               255, 6, 92, 96, 0, 1, 9, 2,   7, 92, 96, 0, 1,  9});
    const Imported result{game, 0};
    REQUIRE(result.room.items.size() == 1);
    CHECK(result.room.items[0].cell == Cell{2, 0});
    CHECK_THAT(result.report, says("moved the pixels of item 2") && says("dropped item 3, which is outside"));
    REQUIRE(result.room.guardians.size() == 1);
    const auto& patroller = result.guardian<Patroller>();
    CHECK(patroller == Patroller{"", patroller.sprite, {44, 0}, 8, 78, Facing::left, true, Colours::of({0})});
}

TEST_CASE("A patroller outside its limits is kept only if it is heading in") {
    Snapshot game = Snapshot::caverns();
    game.poke(cavern(0, 702), {2, 20, 92, 96, 0, 1, 9, 2, 20, 92, 96, 4, 1, 9, 255});
    const Imported result{game, 0};
    REQUIRE(result.room.guardians.size() == 1);
    CHECK(result.guardian<Patroller>().facing == Facing::left);
    CHECK_THAT(result.report, says("dropped patroller 1: it starts outside its path"));
}

TEST_CASE("The door lengthens the path of the patroller in the second slot, if there is one") {
    Snapshot game = Snapshot::caverns();
    game.poke(cavern(7, 702), {0, 0, 0, 0, 0, 0, 0, 2, 5, 92, 96, 0, 1, 9, 255});
    const Imported second{game, 7};
    CHECK(std::get<SetPatrol>(second.room.triggers.at(0).then.back()) ==
          SetPatrol{{second.guardian<Patroller>().name}, {}, 150});
    game.poke(cavern(7, 702), {2, 5, 92, 96, 0, 1, 9, 255});
    CHECK(std::holds_alternative<OpenDoor>(Imported{game, 7}.room.triggers.at(0).then.back()));
}

TEST_CASE("A cavern's accidents are repaired and reported") {
    Snapshot game = Snapshot::caverns();
    game.poke(cavern(8, 700), {40, 7, 255});
    game.poke(cavern(8, 624), {250, 120, 20});
    for (int i = 0; i < 5; ++i) game.poke(cavern(8, 733 + 7 * i), {0, 6, 8, 31, 2, 0, 100});
    game.poke(cavern(13, 702), {255});
    game.poke(cavern(13, 733), {1, 0, 8, 4, -2, 0, 100, 255});
    game.poke(cavern(13, 626), {0});

    const Imported result{game, 8};
    CHECK(result.room.air == 257);
    CHECK(result.room.strips.at(0).length == 6);
    CHECK(result.room.guardians.size() == 4);
    CHECK(result.guardian<Bobber>(3).frame == 2);
    CHECK(result.guardian<Bobber>(3).bottom == 99);
    CHECK_THAT(result.report, says("rounded down") && says("end of row 15") && says("bobber 1 is clipped") &&
                                  says("after bobber 4") && says("dropped dropper 1"));
    CHECK(result.world.find_room(RoomId{13})->guardians.empty());
    CHECK(result.world.find_room(RoomId{13})->strips.empty());
}

TEST_CASE("Only rooms that can be reached or hold an item are imported") {
    Snapshot game = Snapshot::ending();
    for (const int number : {10, 11}) game.fill(room_byte(number, 128), 32, 'a');
    game.poke(room_byte(10, 233), {11, 10, 10, 40});
    game.poke(41983, {246});
    game.fill(41984 + 246, 10, 128 + 64 + 10);
    game.fill(42240 + 246, 10, 2 * 32 + 5);
    game.poke(41984 + 255, {50});

    const Imported result{game, 10};
    CHECK(result.world.rooms.size() == 4);
    CHECK(result.room.exits == Exits{RoomId{10}, RoomId{10}, RoomId{10}, RoomId{10}});
    REQUIRE(result.room.items.size() == 9);
    CHECK(result.room.items[1].cell == Cell{5, 10});
    CHECK(result.room.items[1].phase == 247 % 4);
    CHECK_THAT(result.report, says("left exit now leads back here, because room 11") &&
                                  says("no way leads to it") && says("room 50: left out with its 1 item"));

    game.poke(41984 + 254, {50});  // Under nine tenths of the items are now in rooms.
    CHECK_THROWS_WITH(game.import(), says("holds no Manic Miner"));
}

TEST_CASE("The map follows exits that lead both ways before others") {
    Snapshot game = Snapshot::ending();
    game.poke(34795, {1});
    game.poke(room_byte(0, 233), {0, 0, 0, 0});
    game.poke(room_byte(1, 233), {0, 2, 0, 0});
    game.poke(room_byte(2, 233), {1, 2, 2, 2});
    game.poke(room_byte(0, 235), {1});
    const World world = game.import().world;
    CHECK(world.rooms.at(1).place == Cell{0, 0});
    CHECK(world.rooms.at(2).place == Cell{1, 0});
    CHECK(world.rooms.at(0).place == Cell{0, 1});
}

TEST_CASE("Conveyors and ramps wrap at the sides and stop at the top and bottom") {
    Snapshot game = Snapshot::ending();
    game.poke(room_byte(1, 160 + 36), {201});
    game.poke(room_byte(1, 160 + 45), {202});
    game.poke(room_byte(1, 214), {0, 222, 95, 200, 0, 96, 94, 9});
    const Imported result{game, 1};
    CHECK(result.tile({0, 15}).traits == Traits{Trait::conveyor_left});
    CHECK(result.room.strips == std::vector<Strip>{{{30, 14}, 34, Facing::left}});
    CHECK(result.tile({31, 1}).traits == Traits{Trait::ramp_left});
    CHECK_THAT(result.report, says("cut the conveyor short") && says("cut the ramp short"));
}

TEST_CASE("A guardian's mask and base become its own list of frames") {
    Snapshot game =
        with_entities({{1, 7 << 5, 0, 16, 0, 170, 0, 9, 3},
                       {2 + 16 + (7 << 5), 8 + 2 + (1 << 5), 0, 16, -4, 170, 0, 100, 3 + (4 << 5)}});
    for (int i = 0; i < 8; ++i) game.fill(256 * 170 + 32 * i, 32, i);
    const Imported result{game, 1};
    const auto numbers = [&](const SpriteRef& sprite) {
        std::vector<int> list;
        for (const Sprite& frame : result.frames(sprite)) list.push_back(frame.strip(0)[0]);
        return list;
    };
    CHECK(numbers(result.guardian<Patroller>().sprite) == std::vector{4, 5, 6, 7, 0, 1, 2, 3});
    const auto& bouncer = result.guardian<Bouncer>(1);
    CHECK(numbers(bouncer.sprite) == std::vector{4, 5});
    CHECK(bouncer ==
          Bouncer{"", bouncer.sprite, {24, 8}, 0, 50, -2, 1, true, false, {Colour::red, {}, true}});
}

TEST_CASE("A room's accidents are repaired or dropped, and reported") {
    const Imported result{with_entities({{0, 0, 0, 0, 0, 0, 0, 0, 0},
                                         {4, 0, 0, 0, 9, 0, 1, 0, 213},
                                         {4, 0, 0, 0, 9, 0, 1, 0, 16},
                                         {6, 0, 0, 0, 0, 0, 0, 0, 0},
                                         {2, 0, 0, 17, 2, 10, 0, 100, 3},
                                         {3, 34, 0, 0, 32, 0, 0, 53, 16},
                                         {255, 0, 0, 0, 0, 0, 0, 0, 0},
                                         {4, 0, 0, 0, 9, 0, 1, 0, 20}}),
                          1};
    CHECK(result.room.guardians.size() == 3);
    CHECK(result.guardian<Arrow>() == Arrow{.at = {72, 8}, .facing = Facing::left, .pattern = 1});
    for (const char* part :
         {"dropped guardian 2, an arrow", "guardian 3, an arrow on the edge", "guardian 4, of unknown type 6",
          "rounded the y of guardian 5", "guardian 5 is blank", "guardian 6, a rope that would miss"})
        CHECK_THAT(result.report, says(part));
}

TEST_CASE("A rope carries the game's curve only where that is not the standard one") {
    Snapshot game = with_entities({{3 + 128, 128 + 34, 0, 0, 32, 0, 0, 54, 16}});
    const Rope standard{.at = {128, 0}, .amount = 34, .side = Facing::left};
    game.fill(33536, 256, 0);
    CHECK(Imported{game, 1}.guardian<Rope>() == standard);
    for (int i = 0; i < Rope::curve_length; ++i) {
        game.poke(33536 + i, {Rope::standard_curve[i].x});
        game.poke(33536 + 128 + i, {2 * Rope::standard_curve[i].y});
    }
    CHECK(Imported{game, 1}.guardian<Rope>() == standard);
    game.poke(33536 + 128 + 5, {8});
    const Rope own = Imported{game, 1}.guardian<Rope>();
    CHECK(own.dx.empty());
    CHECK(own.dy.at(5) == 4);
}

TEST_CASE("A rope that runs off the end of the game's curve still does") {
    const auto [length, limit] = GENERATE(std::pair{40, 20}, std::pair{32, 60});
    Rope rope = Imported{with_entities({{3, 0, 0, 0, length, 0, 0, limit, 16}}), 1}.guardian<Rope>();
    Point end = rope.at;
    for (int i = 0; i < length; ++i) end = end + Rope::standard_curve[limit + i];
    rope.amount = limit;
    CHECK(traced_position(rope, first_actor(rope)) == end);
}

TEST_CASE("An ending whose room is missing is absent, and reported") {
    Snapshot game = Snapshot::ending();
    game.poke(38280, {200});
    const Imported result{game, 2};
    CHECK(std::ranges::none_of(result.world.rooms, has_ending));
    CHECK_THAT(result.report, says("cannot be won, because its ending needs room 200"));
}

}  // namespace
}  // namespace inkmine::test
