#include <inkmine/world/problems.hpp>

#include "editor/document/art/stock_art.hpp"
#include "editor/document/things/changing.hpp"
#include "editor/document/things/default_look.hpp"
#include "editor/document/things/kinds.hpp"
#include "editor/document/things/locks.hpp"
#include "editor/document/things/patrollers.hpp"
#include "editor/document/things/placing.hpp"
#include "editor/document/things/teleports.hpp"
#include "editor/document/things/thing_shape.hpp"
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
        return placed(world, room, Game{world, room}.stages[0], with_default_look(world, room, blank), pixel);
    }
    ThingAt add(const ThingValue& thing) {
        Edit edit{world};
        adopt_stock_sprites(edit, thing);
        return {room.id, add_thing(room, thing)};
    }
};

template <class Kind>
Kind as(const ThingValue& thing) {
    return *record_if<Kind>(thing);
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
    CHECK(as<Patroller>(with_default_look(site.world, site.room, Patroller{}, &last)).colours.ink ==
          Colour::red);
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
                                         within(0, 4) % static_cast<int>(shape.ends.size()), by(), snap);
            CAPTURE(kind_name(blank), trial);
            for (const Part& part : shape.parts) CHECK(intersection(part.box, {0, 0, 256, 128}) == part.box);
            site.add(thing);
            for (const Problem& problem : room_problems(site.world, site.room)) {
                CAPTURE(problem.message);
                CHECK(problem.severity == Severity::warning);
                // An author may be warned of putting something in a wall, or of shrinking a path to nothing.
                if (trial <= 20) CHECK(problem.message.ends_with("inside a wall"));
            }
        }
    }
}

TEST_CASE("Every kind has the fields that its handling needs") {
    for (ThingValue blank : thing_kinds()) {
        CAPTURE(kind_name(blank));
        const PathLimits across = limits_on(Axis::x, blank), down = limits_on(Axis::y, blank);
        switch (handling_of(blank).path) {
            case PathShape::none: CHECK((across.high == nullptr && down.high == nullptr)); break;
            case PathShape::line: CHECK(across.has_both() != (down.high != nullptr)); break;
            case PathShape::box:
            case PathShape::track: CHECK((across.has_both() && down.has_both())); break;
            case PathShape::across_room:
                CHECK((across.position != nullptr && first_field<Facing>(blank) != nullptr));
        }
        const Sprite icon = Sprite::from_art(icon_of(blank));
        CHECK(std::max(icon.width(), icon.height()) <= 12);
    }
}

TEST_CASE("Flipping reverses the fields that give a heading") {
    const auto diagonal = as<Diagonal>(turned(Diagonal{}, Axis::x));
    CHECK(std::array{diagonal.dx, diagonal.dy} == std::array{-2, 2});
    CHECK(as<Bouncer>(turned(Bouncer{}, Axis::y)).speed == -2);
    CHECK(as<Lift>(turned(Lift{}, Axis::y)).rising);
    CHECK(turned(Dropper{}, Axis::y) == ThingValue{Dropper{}});
}

TEST_CASE("A start has the player's colour in its room") {
    Site site;
    site.world.player_ink = Colour::yellow;
    CHECK(shape_of(site.world, site.room, Start{}).ink == Colour::yellow);
    site.room.player_ink = Colour::red;
    CHECK(shape_of(site.world, site.room, Start{}).ink == Colour::red);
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

TEST_CASE("Every fixture and the lift has stock art of its own size, which a world gets only once") {
    for (const ThingValue& blank : thing_kinds()) {
        if (!std::holds_alternative<Fixture>(blank) && record_if<Lift>(blank) == nullptr) continue;
        CAPTURE(kind_name(blank));
        Site site;
        const ThingValue thing = site.put(blank, {60, 110});
        const std::string name{stock_sprite_for(blank)};
        REQUIRE(site.world.find_sprite(name) == nullptr);
        site.add(thing);
        const Size size = site.world.sprites.at(name).frames[0].size();
        const auto* fixture = std::get_if<Fixture>(&thing);
        CHECK(size == (fixture != nullptr ? area_of(*fixture).box().size() : Size{8, 8}));
        site.world.sprites.at(name).frames[0].clear();
        site.add(thing);
        CHECK(site.world.sprites.at(name).frames[0] == Sprite{size});
    }
}

TEST_CASE("A door takes the latest key's flag and colour, and a key those of a door that has none") {
    Site site;
    const auto first = as<DoorKey>(site.put(DoorKey{}, {20, 20}));
    site.add(first);
    const auto second = as<DoorKey>(site.put(DoorKey{}, {40, 20}));
    site.add(second);
    CHECK(first.flag != second.flag);
    CHECK(first.colours.ink != second.colours.ink);
    auto door = as<Door>(site.put(Door{}, {60, 110}));
    CHECK((door.flag == second.flag && door.colours == second.colours));
    const ThingValue touched = first;
    CHECK(as<Door>(with_default_look(site.world, site.room, Door{}, &touched)).flag == first.flag);

    door.flag = {"cellar"};
    door.colours.ink = Colour::red;
    site.add(door);
    const auto third = as<DoorKey>(site.put(DoorKey{}, {60, 20}));
    CHECK((third.flag == door.flag && third.colours == door.colours));
    CHECK(lock_partners(site.room, third) == std::vector{Thing{Thing::Kind::fixture, 2}});
    CHECK(flags_of(site.world) == std::set<std::string>{"cellar", "key", "key 2"});
}

TEST_CASE("A power-up's look follows its gift, unless it has one of its own") {
    const Site site;
    auto life = as<PowerUp>(site.put(PowerUp{}, {}));
    const auto given = [&](Gift gift) {
        PowerUp changed = life;
        changed.gives = gift;
        return as<PowerUp>(with_look_following(site.world, site.room, life, changed)).sprite.name;
    };
    CHECK(given(Gift::high_jump) == "spring");
    life.sprite = {"gem"};
    CHECK(given(Gift::air) == "gem");
}

TEST_CASE("A teleport drops to the floor and leads somewhere to stand") {
    const auto teleport = as<Teleport>(Site{}.put(Teleport{}, {40, 10}));
    CHECK(teleport.cell == Cell{4, 13});
    CHECK(teleport.to == Cell{12, 13});
}

TEST_CASE("Two-way teleports stay linked when either is moved") {
    Site site;
    const ThingAt first = site.add(site.put(Teleport{}, {40, 110}));
    Edit edit{site.world};
    make_two_way(edit, first);
    const ThingAt second = teleport_twin(site.world, first).value();
    for (const ThingAt at : {first, second}) {
        change_thing(edit, at,
                     dragged(site.world, site.room, *find_teleport(site.world, at), {16, 0}, Snap::cells));
        CHECK(teleport_twin(site.world, first) == second);
    }
    CHECK(find_teleport(site.world, first)->cell == Cell{6, 13});
    CHECK(find_teleport(site.world, first)->to == Cell{14, 13});
}

TEST_CASE("A lift crosses a gap or climbs a shaft, and keeps to whole rows") {
    Site site;
    const auto across = as<Lift>(site.put(Lift{}, {180, 68}));
    CHECK(std::array{across.left, across.top, across.bottom} == std::array{160, 64, 64});
    const auto slanted = as<Lift>(with_end_dragged(site.world, site.room, across, 2, {0, -21}, Snap::fine));
    CHECK(std::array{slanted.left, slanted.top, slanted.bottom} == std::array{160, 40, 64});
    for (const int column : {1, 5}) site.room.cells[{column, 10}] = {symbol('#')};
    const auto up = as<Lift>(site.put(Lift{}, {28, 84}));
    CHECK(std::array{up.left, up.right, up.top, up.bottom} == std::array{16, 16, 32, 112});
}
