#include <inkmine/world/world_file.hpp>

#include "editor/document/things/kinds.hpp"
#include "editor/driver.hpp"
#include "samples/samples.hpp"
#include "support/catch.hpp"

using namespace inkmine;
using namespace inkmine::test;

namespace {

/// The starter, whose duck is in cells (20, 13) to (21, 14), and an empty second room.
World starter_and_cellar() {
    World world = starter_world();
    world.rooms.push_back({.id = RoomId{1}, .name = "Cellar", .place = {1, 0}});
    return world;
}

const Patroller& duck(Driver& driver) {
    return std::get<Patroller>(driver.room().guardians.at(0));
}

void select_duck(Driver& driver) {
    driver.tap(Key::v);
    driver.click(driver.at({20, 13}));
    REQUIRE(driver.editor().selection() == Thing{Thing::Kind::guardian, 0});
}

void go_to_cellar(Driver& driver) {
    driver.editor().go_to_room(RoomId{1});
    driver.settle();
}

}  // namespace

TEST_CASE("Every kind is placed from the palette in one undo step, and its form has every field") {
    Driver driver{starter_and_cellar()};
    go_to_cellar(driver);
    for (const editor::ThingValue& blank : editor::thing_kinds()) {
        const std::string kind{editor::kind_name(blank)};
        CAPTURE(kind);
        if (!driver.shows("add/" + kind)) driver.click("add/more");
        driver.click("add/" + kind);
        driver.click(driver.at({12, 6}));
        const auto placed = editor::find_thing(driver.room(), driver.editor().selection());
        CHECK((placed && editor::kind_name(*placed) == kind));
        const auto& marks = driver.shell().widgets().marks;
        editor::visit_record(blank, [&](const auto& record) {
            record.describe([&](auto /*member*/, const Field& field) {
                const std::string name = "inspector/" + std::string{field.key};
                CAPTURE(name);
                CHECK((marks.lower_bound(name) != marks.end() &&
                       marks.lower_bound(name)->first.starts_with(name)));
            });
        });
        CAPTURE(driver.shell().widgets().shortened);
        CHECK(driver.shell().widgets().shortened.empty());
        driver.control(Key::z);
        CHECK(driver.world() == starter_and_cellar());
    }
}

TEST_CASE("Items go on being placed, one to a cell, until Escape") {
    Driver driver{starter_and_cellar()};
    go_to_cellar(driver);
    driver.click("add/item");
    for (const int column : {3, 4, 4}) driver.click(driver.at({column, 3}));
    driver.click("inspector/ink/red");
    driver.click(driver.at({5, 3}));
    driver.tap(Key::escape);
    driver.click(driver.at({9, 3}));
    REQUIRE(driver.room().items.size() == 3);
    CHECK(driver.room().items[2].ink == Colour::red);
}

TEST_CASE("A drag moves a guardian with its path, as one undo step that Escape cancels") {
    Driver driver{starter_and_cellar()};
    select_duck(driver);
    driver.press();
    driver.move(driver.at({19, 9}));
    driver.move(driver.at({18, 4}));
    CHECK(duck(driver).at == Point{144, 32});
    CHECK(duck(driver).left == 112);
    if (GENERATE(true, false)) {
        driver.tap(Key::escape);
        driver.move(driver.at({10, 4}));
        driver.release();
    } else {
        driver.release();
        driver.control(Key::z);
    }
    CHECK(driver.world() == starter_and_cellar());
}

TEST_CASE("A path's ends are dragged, and the arrow keys nudge") {
    Driver driver{starter_and_cellar()};
    select_duck(driver);
    const Point handle = driver.middle("handle/left");
    driver.drag(handle, handle + driver.at({0, 0}) - driver.at({2, 0}));
    CHECK(std::array{duck(driver).left, duck(driver).right} == std::array{112, 192});
    driver.tap(Key::up);
    driver.tap(Key::right, {.shift = true});
    CHECK(duck(driver).at == Point{162, 96});
}

TEST_CASE("Things are duplicated, reordered, deleted and pasted into other rooms") {
    Driver driver{starter_and_cellar()};
    select_duck(driver);
    const Guardian original = duck(driver);
    driver.control(Key::c);
    driver.control(Key::d);
    driver.control(Key::page_up);
    CHECK(duck(driver).at == Point{176, 104});
    driver.tap(Key::forward_delete);
    CHECK(driver.world() == starter_and_cellar());
    go_to_cellar(driver);
    driver.menu("Edit", "thing/paste");
    CHECK(driver.room().guardians == std::vector{original});
}

TEST_CASE("An arrow that starts out of sight is selected at the room's edge or in the list") {
    World world = starter_and_cellar();
    world.rooms[0].guardians.emplace_back(Arrow{.at = {1000, 20}});
    Driver driver{world};
    if (GENERATE(true, false)) {
        driver.tap(Key::v);
        driver.click(driver.at({31, 2}));
    } else {
        driver.click("things/arrow/1");
    }
    CHECK(driver.editor().selection() == Thing{Thing::Kind::guardian, 1});
}

TEST_CASE("A trigger's cells are picked on the room, and its patroller from a list") {
    Driver driver{starter_and_cellar()};
    driver.click("add/trigger");
    driver.click(driver.at({3, 3}));
    driver.drag(driver.at({9, 7}), driver.at({6, 6}));
    driver.click("inspector/when/0/pick");
    driver.click(driver.at({4, 2}));
    driver.click("inspector/then/add");
    driver.click("inspector/then/add/set-patrol");
    driver.click("inspector/then/1/up");
    select_duck(driver);
    driver.enter("inspector/name", "Jemima");
    CHECK(driver.room().triggers ==
          std::vector{Trigger{.when = {PlayerTouches{{{4, 2}}}},
                              .then = {SetPatrol{{"Jemima"}}, ClearCells{{{6, 6}, 4, 2}}}}});
}

TEST_CASE("An action that the editor does not name is added, edited, undone and saved") {
    const ScratchFolder folder;
    World world = starter_and_cellar();
    world.rooms[0].triggers = {Trigger{.when = {PlayerTouches{{{3, 3}}}}}};
    Driver driver{world, folder / "lever.world.json"};
    const auto actions = [&] { return driver.room().triggers.at(0).then; };
    driver.click("things/trigger/0");
    driver.click("inspector/then/add");
    driver.click("inspector/then/add/toggle-flag");
    CHECK(actions() == std::vector<Action>{ToggleFlag{}});
    driver.enter("inspector/then/0/flag", "lamp");
    CHECK(actions() == std::vector<Action>{ToggleFlag{{"lamp"}}});

    driver.control(Key::s);
    CHECK(load_world(folder / "lever.world.json").rooms[0].triggers.at(0).then == actions());
    driver.control(Key::z);
    CHECK(actions() == std::vector<Action>{ToggleFlag{}});
    driver.control(Key::z);
    CHECK(driver.world() == world);
}

TEST_CASE("Sprites and rooms are chosen from lists, and optional fields set and unset") {
    Driver driver{starter_and_cellar()};
    driver.click("room/exits/left");
    driver.click("room/exits/left/1");
    driver.click("room/air/set");
    driver.enter("room/air", "500");
    CHECK(driver.room().exits.left == RoomId{1});
    CHECK(driver.room().air == 500);
    driver.click("room/exits/left");
    driver.click("room/exits/left/none");
    driver.click("room/air/set");
    CHECK(driver.world() == starter_and_cellar());

    select_duck(driver);
    driver.click("inspector/sprite");
    driver.click("inspector/sprite/crab");
    CHECK(duck(driver).sprite.name == "crab");
    driver.click("inspector/sprite-edit");
    CHECK(driver.editor().tab() == editor::Tab::art);
    CHECK(driver.editor().art_sprite() == "crab");
}

TEST_CASE("Undo, or a change of room or selection, while typing puts no text in the wrong place") {
    World expected = starter_and_cellar();
    expected.rooms[0].guardians.emplace_back(
        Patroller{.sprite = {"cat"}, .at = {64, 16}, .left = 0, .right = 96});
    Driver driver{expected};
    const bool naming_room = GENERATE(true, false), undo = GENERATE(true, false);
    if (!naming_room) select_duck(driver);
    driver.click(naming_room ? "room/name" : "inspector/name");
    driver.control(Key::a);
    driver.type("50% ##");
    if (undo) {
        driver.control(Key::z);
    } else if (naming_room) {
        expected.rooms[0].name = "50% ##";
        go_to_cellar(driver);
    } else {
        std::get<Patroller>(expected.rooms[0].guardians[0]).name = "50% ##";
        driver.click(driver.at({8, 2}));
        CHECK(driver.editor().selection().index == 1);
    }
    driver.type("!");
    driver.tap(Key::enter);
    CHECK(driver.world() == expected);
}

TEST_CASE("PgDn goes to the next room even while a thing is selected") {
    Driver driver{starter_and_cellar()};
    driver.click("things/item/0");
    driver.tap(Key::page_down);
    CHECK(driver.room().name == "Cellar");
    CHECK(driver.world() == starter_and_cellar());
}

TEST_CASE("The right button stops placing and picking, and erases nothing") {
    Driver driver{starter_and_cellar()};
    driver.click("add/item");
    driver.click(driver.at({5, 15}), PointerButton::right);
    driver.click(driver.at({12, 3}));
    CHECK(driver.world() == starter_and_cellar());

    driver.click("add/trigger");
    driver.click(driver.at({12, 3}));
    const World with_trigger = driver.world();
    driver.click(driver.at({5, 15}), PointerButton::right);
    driver.click(driver.at({25, 2}));
    CHECK(driver.world() == with_trigger);
}

TEST_CASE("Typing a guardian's place takes its path along") {
    Driver driver{starter_and_cellar()};
    select_duck(driver);
    driver.enter("inspector/at/x", "120");
    CHECK(std::array{duck(driver).left, duck(driver).at.x, duck(driver).right} == std::array{88, 120, 152});
}

TEST_CASE("A neighbour is added without leaving the room workspace") {
    Driver driver{starter_world()};
    driver.click("map/add-right");
    CHECK(driver.room().exits.left == RoomId{0});
    CHECK_FALSE(driver.editor().command("map/add-left").enabled);
}
