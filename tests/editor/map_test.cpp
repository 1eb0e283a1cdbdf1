#include <inkmine/game/step.hpp>

#include "editor/driver.hpp"
#include "samples/samples.hpp"
#include "support/catch.hpp"

using namespace inkmine;
using namespace inkmine::test;

namespace {

constexpr RoomId a{0}, b{1}, c{2};

/// Copies of the starter room, `across` to a row, with no exits.
World estate(int rooms, int across) {
    World world = starter_world();
    world.rooms.resize(rooms, world.rooms[0]);
    for (int i = 0; i < rooms; ++i) {
        world.rooms[i].id = RoomId{i};
        world.rooms[i].name = "Plot " + std::to_string(i);
        world.rooms[i].place = {i % across, i / across};
    }
    return world;
}

struct MapDriver : Driver {
    explicit MapDriver(World world) : Driver{std::move(world)} { tap(Key::f3); }
    [[nodiscard]] const Exits& exits(RoomId id) { return world().find_room(id)->exits; }
};

}  // namespace

TEST_CASE("A plus button or its shortcut adds a linked neighbour in one undo step") {
    MapDriver driver{starter_world()};
    driver.click("map/add/right");
    CHECK(driver.editor().room_id() == b);
    CHECK(driver.exits(a).right == b);
    CHECK(driver.exits(b).left == a);
    CHECK_FALSE(driver.shows("map/add/left"));
    driver.tap(Key::down, {.shift = true, .control = true});
    CHECK(driver.exits(c).up == b);
    CHECK(driver.shows("map/room/2"));
    driver.control(Key::z);
    driver.control(Key::z);
    CHECK(driver.world() == starter_world());
}

TEST_CASE("On the map a click or an arrow selects a room, and a double click opens it") {
    MapDriver driver{estate(3, 2)};
    driver.click("map/room/1");
    CHECK(driver.editor().room_id() == b);
    driver.tap(Key::left);
    CHECK(driver.editor().room_id() == a);
    driver.double_click(driver.middle("map/room/2"));
    CHECK(driver.editor().room_id() == c);
    CHECK(driver.editor().tab() == editor::Tab::room);
    CHECK_FALSE(driver.document().unsaved());
}

TEST_CASE("Dragging a room swaps it without rewiring, unless Escape cancels") {
    MapDriver driver{estate(3, 2)};
    driver.move(driver.middle("map/room/0"));
    driver.press();
    driver.move(driver.middle("map/room/1"));
    driver.tap(Key::escape);
    driver.release();
    CHECK(driver.world() == estate(3, 2));
    driver.drag(driver.middle("map/room/0"), driver.middle("map/room/1"));
    CHECK(driver.room().place == Cell{1, 0});
    CHECK(driver.world().rooms[1].place == Cell{0, 0});
    CHECK(driver.exits(a) == Exits{});
    driver.click("map/link");
    CHECK(driver.exits(a) == Exits{.left = b});
}

TEST_CASE("An edge's handle is dragged to a room to link it, and to nothing to close it") {
    MapDriver driver{estate(3, 2)};
    driver.drag(driver.middle("map/exit/left"), driver.middle("map/room/2"));
    CHECK(driver.exits(a).left == c);
    CHECK(driver.exits(c).right == a);
    driver.drag(driver.middle("map/exit/left"),
                {driver.middle("map/room/1").x, driver.middle("map/room/2").y});
    CHECK(driver.world() == estate(3, 2));
    driver.hold(Key::left_shift, true, {.shift = true});
    driver.drag(driver.middle("map/exit/up"), driver.middle("map/room/1"));
    CHECK(driver.exits(a).up == b);
    CHECK(driver.exits(b) == Exits{});
}

TEST_CASE("Every room can be deleted from the map, and undo brings back the exits and the start") {
    const World world = *find_sample("lantern-lane");
    MapDriver driver{world};
    driver.click("map/room/1", PointerButton::right);
    driver.click("context/map/delete");
    CHECK(driver.exits(a) == Exits{});
    CHECK(driver.exits(c) == Exits{});
    driver.tap(Key::forward_delete);
    driver.click("map/delete");
    REQUIRE(driver.world().rooms.size() == 1);
    CHECK(driver.room().start);
    for (int i = 0; i < 3; ++i) driver.control(Key::z);
    CHECK(driver.world() == world);
}

TEST_CASE("A room is duplicated, renamed, renumbered, reordered and made the start") {
    MapDriver driver{estate(3, 2)};
    driver.control(Key::d);
    CHECK(driver.editor().room_id() == RoomId{3});
    driver.control(Key::r);
    driver.type("100% ##Attic");
    driver.enter("map/rename/number", "12");
    CHECK(driver.editor().tab() == editor::Tab::map);
    CHECK(driver.room().name == "100% ##Attic");
    CHECK(driver.editor().room_id() == RoomId{12});
    driver.click("map/start");
    driver.click("map/earlier");
    CHECK(driver.editor().room_id() == c);
    CHECK(driver.world().first_room()->name == "100% ##Attic");
}

TEST_CASE("The list of rooms shows only what fits, and finds a room by name") {
    MapDriver driver{estate(300, 20)};
    CHECK(driver.shows("map/room/299"));
    CHECK_FALSE(driver.shows("map/list/100"));
    driver.control(Key::f);
    driver.type("plot 27");
    CHECK_FALSE(driver.shows("map/list/1"));
    driver.tap(Key::enter);
    CHECK(driver.editor().room_id() == RoomId{27});
    driver.click("map/list/275");
    CHECK(driver.editor().room_id() == RoomId{275});
}

TEST_CASE("The map zooms about the pointer, pans with a drag, and fits again") {
    MapDriver driver{estate(30, 6)};
    const Rect fitted = driver.box("map/room/8");
    const Point pointer = driver.middle("map/room/8");
    driver.move(pointer);
    driver.wheel(3);
    const Rect zoomed = driver.box("map/room/8");
    CHECK(zoomed.width > fitted.width);
    CHECK(zoomed.contains(pointer));
    driver.drag(pointer, pointer + Point{40, 25}, PointerButton::middle);
    CHECK(driver.box("map/room/8").corner() == zoomed.corner() + Point{40, 25});
    driver.click("map/fit");
    CHECK(driver.box("map/room/8") == fitted);
}

TEST_CASE("A thumbnail is the engine's picture, after an edit and after its slot has served other rooms") {
    MapDriver driver{estate(200, 200)};
    const auto differing_pixels = [&] {
        const Game game{driver.world(), driver.room()};
        Canvas canvas{Size{}};
        draw_room(game, new_game(game), canvas, ShowPlayer::no);
        const Image expected = to_image(canvas), shown = driver.screenshot();
        const Point corner = driver.box("map/room/0").corner();
        int differing = 0;
        // The rim has badges and handles on it.
        for (int y = 16; y < 120; ++y) {
            for (int x = 16; x < 240; ++x)
                differing += shown.at(corner + Point{x, y}) != expected.at({x, y}) ? 1 : 0;
        }
        return differing;
    };
    driver.move(driver.middle("map"));
    driver.wheel(20);
    driver.move({});
    for (int room = 199; room >= 0; --room) driver.editor().go_to_room(RoomId{room}), driver.settle();
    CHECK(differing_pixels() == 0);
    driver.editor().submit("paint", [](editor::Edit& edit) { edit.room(a).cells[{9, 4}] = {symbol('B')}; });
    driver.settle();
    CHECK(differing_pixels() == 0);
}
