// Large rooms, fixtures and the other mechanics that the classic games lack.

#include <inkmine/world/problems.hpp>

#include "editor/document/rooms/reshaping.hpp"
#include "editor/document/things/teleports.hpp"
#include "editor/driver.hpp"
#include "samples/samples.hpp"
#include "support/catch.hpp"

using namespace inkmine;
using namespace inkmine::test;

namespace {

/// The starter's room, grown to the right and upwards, and a copy of it as it was.
World resized_pair(int columns = 32, int rows = 16) {
    World world = starter_world();
    Room& copy = world.rooms.emplace_back(world.rooms[0]);
    copy.id = RoomId{1};
    copy.name = "Annexe";
    copy.place = {1, 0};
    editor::Edit edit{world};
    editor::resize_room(edit, RoomId{0}, {{0, columns - 32, rows - 16, 0}});
    return world;
}

void place(Driver& driver, const std::string& kind, Cell cell) {
    if (!driver.shows("add/" + kind)) driver.click("add/more");
    driver.click("add/" + kind);
    driver.click(driver.at(cell));
}

template <class Kind>
const Kind& fixture(Driver& driver, int room, int index) {
    return std::get<Kind>(driver.world().rooms.at(room).fixtures.at(index));
}

bool in_view(Driver& driver, Cell cell) {
    return driver.box("view").contains(driver.at(cell));
}

}  // namespace

TEST_CASE("A room is resized in one undo step, from the room or the map") {
    Driver driver{resized_pair()};
    if (GENERATE(false, true)) driver.tap(Key::f3);
    driver.click("room/resize");
    driver.click("resize/width/more");
    driver.click("resize/width/left");
    driver.click("resize/height/more");
    CHECK_FALSE(driver.shows("resize/losses"));
    CHECK(driver.shell().widgets().shortened.empty());
    CHECK(driver.world() == resized_pair());
    driver.click("resize/ok");
    CHECK(driver.room().cells.area() == Area{{}, 64, 32});
    CHECK(driver.room().items[0].cell == Cell{34, 25});
    driver.control(Key::z);
    CHECK(driver.world() == resized_pair());
}

TEST_CASE("Shrinking says what it cuts off, before and after") {
    Driver driver{resized_pair(64)};
    driver.control(Key::e);
    driver.click("resize/width/less");
    driver.click("resize/width/left");
    CHECK(driver.shows("resize/losses"));
    driver.click("resize/ok");
    CHECK_THAT(driver.editor().message().text, says("5 items and 1 patroller"));
}

TEST_CASE("A large room opens at its start, and the navigator, the wheel and 0 show the rest") {
    Driver driver{resized_pair(256, 64)};
    constexpr Cell start{2, 61}, far{250, 3};
    CHECK(in_view(driver, start));
    CHECK_FALSE(in_view(driver, far));
    const Rect strip = driver.box("navigator");
    driver.click(Point{strip.right() - 2, strip.y + 2});
    REQUIRE(in_view(driver, far));
    driver.click(driver.at(far));
    CHECK(driver.room().cells[far].tile == driver.editor().brush());

    const Rect there = driver.box("room");
    driver.tap(Key::page_down);
    CHECK_FALSE(driver.shows("navigator"));
    driver.tap(Key::page_up);
    CHECK(driver.box("room") == there);

    driver.hold(Key::left_shift, true, {.shift = true});
    driver.wheel(1);
    driver.hold(Key::left_shift, false);
    CHECK(driver.box("room").x > there.x);
    CHECK(driver.box("room").size() == there.size());

    driver.menu("View", "view/fit");
    CHECK((in_view(driver, {0, 0}) && in_view(driver, {255, 63})));
}

TEST_CASE("A thing chosen from the list is brought into view, and a drag out of the view scrolls it") {
    World world = resized_pair(128);
    world.rooms[0].fixtures = {Checkpoint{.cell = {100, 13}, .sprite = {"ghost"}}};
    Driver driver{world};
    driver.click("things/checkpoint/0");
    REQUIRE(in_view(driver, {100, 13}));
    driver.move(driver.at({100, 13}));
    driver.press();
    driver.move({driver.box("view").x - 60, driver.at({100, 13}).y});
    driver.wait(Seconds{1});
    driver.release();
    CHECK(fixture<Checkpoint>(driver, 0, 0).cell.column < 70);
}

TEST_CASE("Cells selected or copied in a large room do no harm in a smaller one") {
    Driver driver{resized_pair()};
    driver.control(Key::e);
    driver.click("resize/width/more");
    driver.click("resize/ok");
    driver.control(Key::a);
    driver.control(Key::c);
    driver.control(Key::z);
    CHECK_FALSE(driver.shows("selection"));
    driver.tap(Key::v, {.shift = true, .control = true});
    CHECK(driver.box("selection") == driver.box("room"));
    driver.tap(Key::forward_delete);
    CHECK(driver.room().cells == Grid{});
}

TEST_CASE("A neighbour of another height lines up by its bottom, and C frames what the player sees") {
    World world = resized_pair(32, 24);
    world.rooms[0].exits.right = RoomId{1};
    Driver driver{world};
    const Rect room = driver.box("room"), strip = driver.box("neighbour/right");
    CHECK(strip.bottom() == room.bottom());
    CHECK(3 * strip.height == 2 * room.height);
    driver.move(driver.at({3, 22}));
    driver.tap(Key::c);
    CHECK(driver.box("room/camera") == Rect{room.x, strip.y, room.width, strip.height});
}

TEST_CASE("A key opens the door that is placed after it, and the playtest says what he holds") {
    World world = starter_world();
    world.health = 3;
    world.rooms[0].cells[{4, 14}] = {symbol('o')};
    Driver driver{world};
    place(driver, "key", {5, 14});
    driver.click("inspector/ink/green");
    place(driver, "door", {9, 14});
    CHECK(fixture<Door>(driver, 0, 1).colours.ink == Colour::green);
    CHECK(driver.shows("link/lock"));
    CHECK(find_problems(driver.world()).empty());
    driver.click("partner/0");
    CHECK(driver.editor().selection() == Thing{Thing::Kind::fixture, 0});

    driver.tap(Key::f5);
    CHECK(driver.shows("fact/Keys/None"));
    driver.hold(Key::right);
    driver.wait(Seconds{1.5});
    for (const char* fact : {"fact/Keys/key", "fact/Coins/1 of 1", "fact/Health/3 of 3"})
        CHECK(driver.shows(fact));
}

TEST_CASE("A teleport's destination is clicked in any room, and it is made two-way with a button") {
    Driver driver{resized_pair()};
    place(driver, "teleport", {5, 14});
    driver.tap(Key::page_down);
    driver.click(driver.at({24, 14}));
    CHECK(driver.room().id == RoomId{0});
    const Teleport teleport = fixture<Teleport>(driver, 0, 0);
    CHECK(teleport.room == RoomId{1});
    CHECK(teleport.to.row == 13);

    driver.click("teleport/two-way");
    driver.click("teleport/visit");
    CHECK(driver.room().id == RoomId{1});
    driver.tap(Key::left);
    CHECK(fixture<Teleport>(driver, 0, 0).to == teleport.to - Cell{1, 0});
    driver.tap(Key::forward_delete);
    CHECK(driver.shows("arrival/0"));
}

TEST_CASE("Clicking another teleport links the two, and a pasted one leads where it did") {
    Driver driver{resized_pair()};
    place(driver, "teleport", {5, 14});
    driver.tap(Key::escape);
    CHECK(driver.shows("link/teleport"));
    place(driver, "teleport", {24, 14});
    const Cell first = fixture<Teleport>(driver, 0, 0).cell;
    driver.click(driver.at(first));
    CHECK(editor::teleport_twin(driver.world(), {RoomId{0}, {Thing::Kind::fixture, 0}}));
    driver.control(Key::c);
    driver.tap(Key::page_down);
    driver.control(Key::v);
    CHECK(editor::destination_of(fixture<Teleport>(driver, 1, 0), RoomId{1}) ==
          editor::Destination{RoomId{0}, first});
}

TEST_CASE("A diagonal guardian's range is dragged, it is flipped, and it is made one to stomp") {
    Driver driver{resized_pair()};
    place(driver, "diagonal", {15, 3});
    const auto flier = [&] { return std::get<Diagonal>(driver.room().guardians.at(1)); };
    const Diagonal before = flier();
    const Point handle = driver.middle("handle/bottom");
    driver.drag(handle, handle + driver.at({0, 2}) - driver.at({0, 0}));
    CHECK(flier().bottom == before.bottom + 16);
    driver.tap(Key::x);
    CHECK(flier().dx == -before.dx);
    CHECK_FALSE(driver.shows("stomp"));
    driver.click("inspector/stomp/set");
    driver.enter("inspector/stomp/points", "50");
    CHECK(flier().stomp == Stomp{.points = 50});
    CHECK(driver.shows("stomp"));
}

TEST_CASE("Clicking a fixture's problem selects it") {
    World world = resized_pair();
    world.rooms[1].fixtures = {Checkpoint{.cell = {2, 13}, .sprite = {"lost"}}};
    Driver driver{world};
    driver.click("problems/summary");
    driver.click("problem/0");
    CHECK(driver.room().id == RoomId{1});
    CHECK(driver.editor().selection() == Thing{Thing::Kind::fixture, 0});
}

TEST_CASE("The story wraps as it is typed, and keeps only the line breaks that were meant") {
    Driver driver{starter_world()};
    driver.tap(Key::f3);
    driver.click("world/story");
    const std::string first =
        "The lamplighter of Ælfric Lane had lost every one of his keys, and it was getting dark.";
    driver.type(first);
    driver.tap(Key::enter);
    driver.type("Find them!!");
    driver.tap(Key::backspace);
    CHECK(driver.world().story == first + "\nFind them!");
    driver.control(Key::z);
    CHECK(driver.world() == starter_world());
}

TEST_CASE("Adding a room says what becomes of the winning portal") {
    World world = starter_world();
    world.rooms[0].portal = Portal{.cell = {4, 13}, .sprite = {"door"}};
    Driver driver{world};
    driver.click("map/add-right");
    CHECK(driver.world().rooms[0].portal->wins);
    CHECK_THAT(driver.editor().message().text, says("still wins"));
}
