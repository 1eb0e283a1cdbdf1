#include <inkmine/game/step.hpp>

#include "editor/driver.hpp"
#include "samples/samples.hpp"
#include "support/catch.hpp"

#include <SDL.h>

using namespace inkmine;
using namespace inkmine::test;

namespace {

using Rows = std::vector<std::string>;

/// Two bare rooms side by side, with the starter's tiles.
World two_rooms() {
    World world = starter_world();
    world.rooms = {{.id = RoomId{0}, .name = "West", .exits = {.right = RoomId{1}}},
                   {.id = RoomId{1}, .name = "East", .place = {1, 0}, .exits = {.left = RoomId{0}}}};
    return world;
}

void draw(Room& room, const Rows& rows) {
    Area{{}, static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}.for_each(
        [&](Cell cell) { room.cells[cell] = {symbol(rows[cell.row][cell.column])}; });
}

World two_rooms_with(const Rows& rows) {
    World world = two_rooms();
    draw(world.rooms[0], rows);
    return world;
}

/// The top left corner of the room that is shown.
Rows corner(Driver& driver, int width, int height) {
    Rows rows(height);
    Area{{}, width, height}.for_each(
        [&](Cell cell) { rows[cell.row] += symbol_text(driver.room().cells[cell].tile); });
    return rows;
}

void drag(Driver& driver, Cell from, Cell to, PointerButton button = PointerButton::left) {
    driver.drag(driver.at(from), driver.at(to), button);
}

void select(Driver& driver, Cell from, Cell to) {
    driver.tap(Key::m);
    drag(driver, from, to);
}

/// Whether every screen pixel along the starter's duck's path is the colour that the engine gives it at a
/// tick.
bool shows_tick(Driver& driver, int tick) {
    const Game& game = driver.editor().room_game();
    GameState state = new_game(game);
    Canvas canvas;
    for (int i = 0; i < tick; ++i) step_unattended(game, state, canvas);
    draw_room(game, state, canvas);
    const Image expected = to_image(canvas), screen = driver.screenshot();
    const Rect box = driver.box("room"), part{130, 106, 76, 4};
    const int zoom = box.width / canvas.size().width;
    for (int y = part.y * zoom; y < part.bottom() * zoom; ++y) {
        for (int x = part.x * zoom; x < part.right() * zoom; ++x) {
            if (screen.at(box.corner() + Point{x, y}) != expected.at({x / zoom, y / zoom})) return false;
        }
    }
    return true;
}

}  // namespace

TEST_CASE("The pencil is ready at start, and a fast drag is an unbroken line and one undo step") {
    Driver driver{two_rooms()};
    driver.move(driver.at({0, 0}));
    driver.press();
    // All in one frame, and partly outside the room.
    for (const Cell cell : {Cell{4, 0}, Cell{4, 2}, Cell{-3, 2}}) {
        SDL_Event event{.type = SDL_MOUSEMOTION};
        event.motion.x = driver.at(cell).x;
        event.motion.y = driver.at(cell).y;
        SDL_PushEvent(&event);
    }
    driver.settle();
    driver.move(driver.at({-3, 2}));
    driver.release();
    CHECK(corner(driver, 6, 3) == Rows{"#####.", "....#.", "#####."});
    driver.control(Key::z);
    CHECK(driver.world() == two_rooms());
    CHECK_FALSE(driver.document().undo_label());
}

TEST_CASE("Escape in the middle of a drag leaves nothing behind") {
    Driver driver{two_rooms()};
    driver.tap(GENERATE(Key::b, Key::r));
    driver.move(driver.at({0, 0}));
    driver.press();
    driver.move(driver.at({4, 4}));
    driver.tap(Key::escape);
    driver.move(driver.at({8, 4}));
    driver.release();
    CHECK(driver.world() == two_rooms());
}

TEST_CASE("Lines, rectangles, fills and replacements are each one undo step") {
    Driver driver{two_rooms()};
    driver.click("tool/rectangle");
    driver.hold(Key::left_shift, true, {.shift = true});
    drag(driver, {3, 2}, {0, 0});
    driver.hold(Key::left_shift, false);
    drag(driver, {5, 0}, {6, 2});
    driver.click("palette/Plank");
    driver.tap(Key::f);
    driver.click(driver.at({1, 1}));
    driver.tap(Key::l);
    drag(driver, {7, 0}, {9, 2});
    CHECK(corner(driver, 10, 3) == Rows{"####.##-..", "#--#.##.-.", "####.##..-"});
    driver.click("palette/Stone");
    driver.tap(Key::h);
    driver.click(driver.at({0, 0}));
    CHECK(corner(driver, 10, 1) == Rows{"SSSS.SS-.."});
    for (int step = 0; step < 5; ++step) {
        CHECK(driver.world() != two_rooms());
        driver.control(Key::z);
    }
    CHECK(driver.world() == two_rooms());
}

TEST_CASE("The right button erases with any tool") {
    Driver driver{two_rooms_with({"#####"})};
    for (const Key tool : {Key::b, Key::r, Key::f, Key::m, Key::v}) {
        driver.tap(tool);
        drag(driver, {1, 0}, {3, 0}, PointerButton::right);
        CHECK(corner(driver, 5, 1) == Rows{"#...#"});
        driver.control(Key::z);
    }
}

TEST_CASE("A block's own health is painted, picked up and set") {
    Driver driver{two_rooms()};
    CHECK_FALSE(driver.shows("paint/health"));
    driver.click("palette/Crumbling earth");
    driver.enter("paint/health", "3");
    driver.click(driver.at({0, 0}));
    CHECK(driver.editor().hint().starts_with("0, 0   Crumbling earth: crumbling, health 3"));

    driver.click("palette/Stone");
    driver.hold(Key::left_alt, true, {.alt = true});
    driver.click(driver.at({0, 0}));
    driver.hold(Key::left_alt, false);
    driver.click(driver.at({1, 0}));
    CHECK(driver.room().cells[{1, 0}] == Block{symbol('%'), 3});

    select(driver, {1, 0}, {4, 0});
    driver.enter("paint/health", "20");
    CHECK(driver.room().cells[{0, 0}].health == 3);
    CHECK(driver.room().cells[{1, 0}].health == 20);
    CHECK(driver.room().cells[{2, 0}] == Block{});
}

TEST_CASE("A selection moves, uncovers what it passed over, flips and is deleted") {
    Driver driver{two_rooms_with({"/<..S...", "#......."})};
    select(driver, {0, 0}, {1, 1});
    drag(driver, {0, 0}, {3, 0});
    CHECK(corner(driver, 8, 2) == Rows{".../<...", "...#...."});
    driver.tap(Key::right);
    driver.tap(Key::right);
    CHECK(corner(driver, 8, 2) == Rows{"....S/<.", ".....#.."});
    driver.tap(Key::x);
    driver.click("edit/flip-down");
    CHECK(corner(driver, 8, 2) == Rows{"....S.#.", ".....>\\."});
    driver.tap(Key::forward_delete);
    CHECK(corner(driver, 8, 2) == Rows{"....S...", "........"});
}

TEST_CASE("Cells are pasted in another room and another world with their tiles") {
    World world = two_rooms_with({"1#"});
    world.rooms[0].tiles = {{.symbol = symbol('1'), .name = "Moss"}};
    world.rooms[1].tiles = {{.symbol = symbol('1'), .name = "Tar"}};
    Driver driver{world};
    const auto name_at = [&](Cell cell) {
        return driver.world().find_tile(driver.room(), driver.room().cells[cell].tile)->name;
    };
    select(driver, {0, 0}, {1, 0});
    driver.control(Key::x);
    CHECK(corner(driver, 2, 1) == Rows{".."});
    driver.control(Key::right);
    CHECK_FALSE(driver.shows("selection"));
    driver.control(Key::v);
    driver.click(driver.at({5, 5}));
    CHECK(name_at({5, 5}) == "Moss");
    CHECK(name_at({6, 5}) == "Red brick");
    CHECK(driver.shows("selection"));
    driver.control(Key::z);
    CHECK(driver.room() == world.rooms[1]);

    driver.editor().later([&](editor::Document&) { driver.editor().replace_world(World{}, {}); });
    driver.settle();
    driver.tap(Key::v, {.shift = true, .control = true});
    CHECK(name_at({0, 0}) == "Moss");
    CHECK(name_at({1, 0}) == "Red brick");
}

TEST_CASE("A dragged stamp repeats side by side, as one undo step") {
    const World world = two_rooms_with({"#.="});
    Driver driver{world};
    select(driver, {0, 0}, {2, 0});
    driver.tap(Key::s);
    drag(driver, {1, 1}, {7, 1});
    CHECK(corner(driver, 10, 2) == Rows{"#.=.......", "#.=#.=#.=."});
    driver.control(Key::z);
    CHECK(driver.world() == world);
}

TEST_CASE("Clicks land on the cell under the pointer at any interface scale, zoom and pan") {
    const float scale = GENERATE(1.0F, 1.5F);
    Driver driver{two_rooms(), {}, {.window_size = Size{1920, 1080}, .scale = scale}};
    const Rect fitted = driver.box("room");
    CHECK(fitted.width % 256 == 0);
    CHECK(fitted.width + 256 > driver.box("panel/centre").width - 48);

    const Point pointer = driver.at({20, 4});
    driver.move(pointer);
    driver.wheel(2);
    CHECK(driver.box("room").width > fitted.width);
    CHECK(driver.editor().hint().starts_with("20, 4 "));

    const Point before = driver.box("room").corner();
    driver.drag(pointer, pointer + Point{30, 10}, PointerButton::middle);
    driver.hold(Key::space);
    driver.drag(pointer, pointer + Point{-50, 10});
    driver.hold(Key::space, false);
    CHECK(driver.box("room").corner() == before + Point{-20, 20});
    CHECK(driver.world() == two_rooms());

    const Rect room = driver.box("room");
    const int side = room.width / 32;
    const Point first = room.corner() + Point{20 * side, 4 * side};
    driver.click(first);
    driver.click(first + Point{side - 1, side - 1});
    World expected = two_rooms();
    expected.rooms[0].cells[{20, 4}] = {symbol('#')};
    CHECK(driver.world() == expected);
    driver.tap(Key::digit0);
    CHECK(driver.box("room") == fitted);
}

TEST_CASE("Other rooms are reached by their edges, keys or the list, painting nothing") {
    Driver driver{two_rooms()};
    CHECK_FALSE(driver.shows("neighbour/left"));
    driver.click("neighbour/right");
    CHECK(driver.room().name == "East");
    driver.control(Key::left);
    CHECK(driver.room().name == "West");
    driver.click("rooms");
    driver.click("rooms/1");
    CHECK(driver.room().name == "East");
    driver.tap(Key::page_up);
    CHECK(driver.room().name == "West");
    CHECK(driver.world() == two_rooms());
}

TEST_CASE("The room is shown exactly as the engine draws it at the chosen tick") {
    Driver driver{starter_world()};
    driver.tap(Key::g);
    driver.enter("time/tick", "13");
    driver.wait(Seconds{1});
    CHECK(shows_tick(driver, 13));
    CHECK_FALSE(shows_tick(driver, 0));
    driver.tap(Key::comma);
    CHECK(shows_tick(driver, 12));
    const Rect slider = driver.box("time/slider");
    driver.drag(driver.middle("time/slider"), slider.corner());
    CHECK(shows_tick(driver, 0));
    driver.tap(Key::p);
    driver.wait(Seconds{1});
    CHECK_FALSE(shows_tick(driver, 0));
    CHECK(driver.world() == starter_world());
}

TEST_CASE("Time waits at the first tick while things are moved, and runs on with a tile") {
    Driver driver{starter_world()};
    driver.tap(Key::g);
    driver.wait(Seconds{1});
    driver.tap(Key::v);
    driver.wait(Seconds{1});
    const Image waiting = driver.screenshot();
    driver.wait(Seconds{1});
    CHECK(driver.screenshot() == waiting);
    driver.tap(Key::home);
    CHECK(driver.screenshot() == waiting);

    driver.tap(Key::b);
    driver.tap(Key::p);
    driver.tap(Key::v);
    driver.click("palette/Stone");
    driver.wait(Seconds{1});
    CHECK(driver.editor().command("tool/pencil").checked);
    CHECK_FALSE(shows_tick(driver, 0));
}

TEST_CASE("The spotlight stays on its cell until the room is clicked") {
    Driver driver{two_rooms()};
    driver.editor().point_out(driver.room().id, Cell{7, 3});
    driver.settle();
    CHECK(driver.box("spotlight").contains(driver.at({7, 3})));
    driver.click(driver.at({0, 0}));
    CHECK_FALSE(driver.shows("spotlight"));
}

TEST_CASE("A double click opens a tile in the art workspace") {
    Driver driver{starter_world()};
    driver.double_click(driver.middle("palette/Spikes"));
    CHECK(driver.editor().tab() == editor::Tab::art);
    CHECK(driver.editor().brush() == symbol('^'));
}

TEST_CASE("A sign is a shortcut once, whether or not it takes Shift") {
    Driver driver{starter_world()};
    driver.tap(Key::g);
    driver.tap(Key::home);
    driver.tap(Key::comma, {.shift = true}, U';');  // The full stop of a French keyboard.
    driver.type(".");
    CHECK(shows_tick(driver, 1));
    driver.tap(Key::full_stop, {}, U'.');
    driver.type(".");
    CHECK(shows_tick(driver, 2));
}
