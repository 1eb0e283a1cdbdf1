#include "support/play.hpp"

#include <inkmine/game/recording.hpp>
#include <inkmine/game/session.hpp>

#include "editor/driver.hpp"
#include "support/catch.hpp"

#include <SDL.h>

using namespace inkmine;
using namespace inkmine::test;
using editor::Tab;

namespace {

/// A corridor through two rooms, with the only item in the second.
World corridor() {
    World world = one_room({"............................M...", "################################"});
    add_room(world, {"........*.", "##########"});
    join(world, 0, Edge::right, 1);
    return world;
}

/// The keys of the run so far, as they are saved.
std::vector<Input> saved_keys(Driver& driver) {
    const ScratchFolder folder;
    driver.click("playtest/save");
    driver.enter("browser/name", (folder / "run.tsv").string());
    return load_recording(folder / "run.tsv").keys;
}

void walk_right(Driver& driver, double seconds) {
    driver.hold(Key::right);
    driver.wait(Seconds{seconds});
    driver.hold(Key::right, false);
}

}  // namespace

TEST_CASE("A playtest can be won, and never touches the document or its history") {
    Driver driver{corridor()};
    driver.editor().submit("lives", [](editor::Edit& edit) { edit.field(&World::lives) = 9; });
    driver.settle();
    const bool undone = GENERATE(false, true);
    if (undone) driver.control(Key::z);
    const World before = driver.world();
    const editor::Revision revision = driver.document().revision();

    driver.tap(Key::f5);
    REQUIRE(driver.shows("playtest/screen"));
    walk_right(driver, 6);
    CHECK(driver.shows("playtest/won"));
    CHECK(driver.editor().message().text.starts_with("Game won"));
    driver.control(Key::z);
    driver.tap(Key::escape);

    CHECK(driver.world() == before);
    CHECK(driver.document().revision() == revision);
    CHECK(driver.document().unsaved() == !undone);
    CHECK(driver.document().undo_label().has_value() == !undone);
    CHECK(driver.document().redo_label().has_value() == undone);
    CHECK(driver.editor().room_id() == RoomId{0});
}

TEST_CASE("A playtest runs at 11 ticks a second, times its speed") {
    const auto [button, rate] =
        GENERATE(std::pair{"playtest/speed/2", 11}, std::pair{"playtest/speed/3", 22});
    Driver driver{corridor()};
    driver.tap(Key::f5);
    driver.click(button);
    driver.tap(Key::f5);
    driver.wait(Seconds{4});
    driver.tap(Key::enter);
    CHECK(std::abs(std::ssize(saved_keys(driver)) - 4 * rate) <= rate / 4);
}

TEST_CASE("Steps use the held keys, and playing from an earlier moment replaces what followed") {
    Driver driver{corridor()};
    driver.tap(Key::f5);
    driver.wait(Seconds{2});
    const Rect timeline = driver.box("playtest/timeline");
    driver.drag(driver.middle("playtest/timeline"), timeline.corner());
    REQUIRE(driver.shows("playtest/paused"));
    driver.hold(Key::left);
    for (int i = 0; i < 3; ++i) driver.tap(Key::f10);
    driver.hold(Key::left, false);
    driver.tap(Key::f9);
    driver.click("playtest/step");
    CHECK(saved_keys(driver) == std::vector{go_left, go_left, no_keys});
}

TEST_CASE("Holding Backspace rewinds, and editing resumes in the room that the player is in") {
    Driver driver{corridor()};
    driver.tap(Key::f5);
    walk_right(driver, 2);
    const bool rewind = GENERATE(false, true);
    if (rewind) {
        driver.hold(Key::backspace);
        driver.wait(Seconds{1});
        driver.hold(Key::backspace, false);
    }
    driver.click("playtest/edit");
    CHECK(driver.editor().tab() == Tab::room);
    CHECK(driver.editor().room_id() == RoomId{rewind ? 0 : 1});
}

TEST_CASE("Losing focus pauses a playtest, which then draws nothing") {
    Driver driver{corridor()};
    driver.tap(Key::f5);
    SDL_Event event{};
    event.window.type = SDL_WINDOWEVENT;
    event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    SDL_PushEvent(&event);
    driver.settle();
    CHECK(driver.shows("playtest/paused"));
    CHECK(driver.wait(Seconds{10}) < 15);
}

TEST_CASE("A ghost plays by itself until a game key is pressed") {
    Driver driver{corridor()};
    driver.editor().later(
        [&](editor::Document&) { driver.editor().play({.keys = std::vector(80, go_right)}); });
    driver.settle();
    driver.wait(Seconds{1});
    REQUIRE(driver.shows("playtest/ghost"));
    const bool interfere = GENERATE(false, true);
    if (interfere) driver.tap(Key::left);
    driver.wait(Seconds{6});
    CHECK(!driver.shows("playtest/ghost"));
    CHECK(driver.shows("playtest/won") == !interfere);
}

TEST_CASE("Clicking a problem goes to it, and mending it takes it off the list") {
    Driver driver{corridor()};
    driver.tap(Key::f3);
    driver.click("problems/summary");
    const Rect centre = driver.box("panel/centre");
    CHECK(!driver.shows("problem/0"));
    driver.editor().submit("item", [](editor::Edit& edit) {
        edit.room(RoomId{1}).items.push_back({{4, 5}, {"100% ##lost"}});
    });
    driver.settle();
    driver.wait(Seconds{1});
    CHECK(driver.box("panel/centre") == centre);

    driver.click("problem/0");
    CHECK(driver.editor().tab() == Tab::room);
    CHECK(driver.editor().room_id() == RoomId{1});
    CHECK(driver.editor().spotlight() == Cell{4, 5});
    CHECK(driver.editor().selection() == Thing{Thing::Kind::item, 1});
    driver.control(Key::z);
    CHECK(!driver.shows("problem/0"));
}

TEST_CASE("Jump arcs start from the ground under the pointer, and follow edits to the room") {
    Driver driver{corridor()};
    driver.move(driver.at({10, 4}));
    CHECK(!driver.shows("room/jump-arcs"));
    driver.tap(Key::j);
    CHECK(driver.box("room/jump-arcs").contains(driver.at({10, 14})));
    driver.editor().submit("paint", [](editor::Edit& edit) {
        edit.room(RoomId{0}).cells[{10, 9}].tile = symbol('=');
    });
    driver.settle();
    CHECK(driver.box("room/jump-arcs").contains(driver.at({10, 8})));
}

TEST_CASE("A playtest shows the game's screen exactly, in whole pixels") {
    const World world = corridor();
    Driver driver{world};
    driver.tap(Key::f5);
    driver.drag(driver.middle("playtest/timeline"), driver.box("playtest/timeline").corner());
    driver.move(driver.middle("playtest/screen"));
    const Game game{world};
    const Image expected = enlarged(to_image(Session{game, new_game(game)}.screen()), 3);
    const Rect box = driver.box("playtest/screen");
    REQUIRE(box.size() == expected.size);
    const Image shown = driver.screenshot();
    Image right = shown;
    paste(right, expected, box.corner());
    CHECK(shown == right);
}
