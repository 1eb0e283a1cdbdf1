#include <inkmine/world/problems.hpp>

#include "editor/document/placing.hpp"
#include "editor/document/thing_shape.hpp"
#include "samples/samples.hpp"
#include "support/catch.hpp"

#include <random>

using namespace inkmine;
using namespace inkmine::editor;

namespace {

/// The starter's tiles and sprites, and a room that has only a floor and a ledge in row 8, columns 10 to 19.
struct Site {
    World world = starter_world();
    Room& room = world.rooms[0];

    Site() {
        room = {.name = "Site", .air = 1000};
        Area{{0, 15}, 32, 1}.for_each([&](Cell cell) { room.cells[cell] = {symbol('#')}; });
        Area{{10, 8}, 10, 1}.for_each([&](Cell cell) { room.cells[cell] = {symbol('=')}; });
    }
    [[nodiscard]] ThingValue put(const ThingValue& blank, Point pixel) const {
        return placed(world, room, Game{world, room}.stages[0], dressed(world, room, blank), pixel);
    }
};

template <class Kind>
Kind as(const ThingValue& thing) {
    return std::get<Kind>(std::get<Guardian>(thing));
}

Thing guardian(int index) {
    return {Thing::Kind::guardian, index};
}

}  // namespace

TEST_CASE("A patroller dropped near a floor stands on it and walks its length") {
    const auto patroller = as<Patroller>(Site{}.put(Patroller{}, {120, GENERATE(44, 56, 66)}));
    CHECK(patroller.at == Point{112, 48});
    CHECK(patroller.left == 80);
    CHECK(patroller.right == 144);
}

TEST_CASE("A vertical guardian goes to the nearest obstacles, and a rope hangs from the top") {
    const auto bouncer = as<Bouncer>(Site{}.put(Bouncer{}, {120, 96}));
    CHECK(bouncer.top == 72);
    CHECK(bouncer.bottom == 104);
    CHECK(as<Rope>(Site{}.put(Rope{}, {60, 70})).at == Point{60, 0});
}

TEST_CASE("A new thing looks like the last of its kind") {
    Site site;
    site.room.guardians = {Patroller{.sprite = {"cat"}, .colours = {Colour::green}}};
    CHECK(as<Patroller>(site.put(Patroller{}, {})).sprite.name == "cat");
    const ThingValue last = Patroller{.sprite = {"bat"}, .colours = {Colour::red}};
    CHECK(as<Patroller>(dressed(site.world, site.room, Patroller{}, &last)).colours.ink == Colour::red);
}

TEST_CASE("Every kind, placed and dragged anywhere, stays in the room and has no problems") {
    std::mt19937 random{7};
    const auto within = [&](int low, int high) { return low + static_cast<int>(random() % (high - low)); };
    for (const ThingValue& blank : thing_kinds()) {
        for (int trial = 0; trial < 40; ++trial) {
            Site site;
            ThingValue thing = site.put(blank, {within(0, 256), within(0, 128)});
            const Snap snap = trial % 2 == 0 ? Snap::cells : Snap::fine;
            const auto by = [&] { return Point{within(-300, 300), within(-300, 300)}; };
            if (trial % 4 > 1) thing = dragged(site.world, site.room, thing, by(), snap);
            const Shape shape = shape_of(site.world, site.room, thing);
            if (trial > 20 && !shape.ends.empty())
                thing = with_end_dragged(site.world, site.room, thing,
                                         within(0, 2) % static_cast<int>(shape.ends.size()), by(), snap);
            CAPTURE(kind_name(blank), trial);
            for (const Part& part : shape.parts) CHECK(intersection(part.box, {0, 0, 256, 128}) == part.box);
            add_thing(site.room, thing);
            for (const Problem& problem : room_problems(site.world, site.room)) {
                CAPTURE(problem.message);
                CHECK(problem.severity == Severity::warning);
                // An author may be warned of putting something in a wall, or of shrinking a path to nothing.
                if (trial <= 20) CHECK(problem.message.ends_with("inside a wall"));
            }
        }
    }
}

TEST_CASE("A path's end stops at the other end, and pushes its guardian along") {
    const Site site;
    const ThingValue before = Patroller{.at = {64, 8}, .left = 32, .right = 96};
    const auto after =
        as<Patroller>(with_end_dragged(site.world, site.room, before, 0, {150, 0}, Snap::cells));
    CHECK(std::array{after.left, after.at.x, after.right} == std::array{96, 96, 96});
}

TEST_CASE("Triggers follow their patroller through naming, renaming and deletion") {
    Room room{.guardians = {Patroller{.name = "Bob"}, Patroller{}}, .triggers = {Trigger{}}};
    replace_thing(room, {Thing::Kind::trigger, 0},
                  Trigger{.then = {SetPatrol{{patroller_name(room, 1)}}, Win{}}});
    const auto target = [&] {
        return find_patroller(room.guardians, std::get<SetPatrol>(room.triggers[0].then[0]).guardian.name);
    };
    CHECK(target() == 1);
    for (const char* typed : {"", "Bo", "Bob", "Bobby"}) {
        replace_thing(room, guardian(1), Patroller{.name = typed});
        CHECK(target() == 1);
    }
    replace_thing(room, guardian(0), Patroller{.name = "Bobby"});
    CHECK(target() == 1);
    swap_things(room, guardian(1), add_thing(room, room.guardians[1]));
    CHECK(target() == 2);
    remove_thing(room, guardian(0));
    CHECK(target() == 1);
    remove_thing(room, guardian(1));
    CHECK(room.triggers[0].then == std::vector<Action>{Win{}});
}
