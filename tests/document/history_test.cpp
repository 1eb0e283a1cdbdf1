#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/world/world_file.hpp>

#include "document/edits.hpp"
#include "editor/document/art/stock_art.hpp"
#include "editor/document/document.hpp"
#include "editor/document/rooms/reshaping.hpp"
#include "editor/document/things/changing.hpp"
#include "editor/document/things/default_look.hpp"
#include "editor/document/things/placing.hpp"
#include "editor/document/things/teleports.hpp"
#include "editor/document/things/thing_shape.hpp"
#include "samples/samples.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"
#include "world/random_world.hpp"

using namespace inkmine;
using namespace inkmine::editor;
using namespace inkmine::test;

namespace {

/// Gives one field of a record, chosen at random, a random value.
template <class T>
void change_a_field(Random& random, RandomModel& model, auto&& reach) {
    int fields = 0;
    T::describe([&](auto, const Field&) { ++fields; });
    int chosen = random.between(0, fields - 1);
    T::describe([&](auto member, const Field& field) {
        if constexpr (requires { reach(member); }) {
            if (chosen-- == 0) model.fill(reach(member), field.range);
        }
    });
}

Resizing random_resizing(Random& random, const Grid& cells) {
    Resizing resizing{.carry_walls = random.one_in(2)};
    resizing.at(random.one_in(2) ? Edge::left : Edge::right) = random.between(32, 70) - cells.width();
    resizing.at(random.one_in(2) ? Edge::up : Edge::down) = random.between(16, 30) - cells.height();
    return resizing;
}

/// Places a fixture, and then drags it or makes it two-way.
void add_fixture(Edit& edit, Random& random, RandomModel& model, RoomId id) {
    const World& world = edit.world();
    Room& room = edit.room(id);
    if (std::ssize(room.fixtures) > max_fixtures - 2) return room.fixtures.clear();
    ThingValue thing = with_default_look(world, room, model.make<Fixture>());
    for_each_field<Teleport>(thing, [](Teleport& teleport) { teleport.room.reset(); });
    thing = placed(world, room, Game{world, room}.stages[0], thing,
                   {random.between(0, 255), random.between(0, 127)});
    const ThingAt at{id, add_thing(room, thing)};
    adopt_stock_sprites(edit, thing);
    if (find_teleport(world, at) != nullptr) make_two_way(edit, at);
    change_thing(edit, at, dragged(world, room, thing, {random.between(-40, 40), 8}, Snap::cells));
}

void edit_at_random(Edit& edit, Random& random, RandomModel& model) {
    const RoomId room = random.pick(edit.world().rooms).id;
    const std::string sprite(1, static_cast<char>(random.between('a', 'c')));
    switch (random.between(0, 11)) {
        case 0:
            edit.room(room).cells[{random.between(0, 31), random.between(0, 15)}] = {
                symbol(random.between('a', 'z'))};
            break;
        case 1: edit.add_room(model.make<Room>()); break;
        case 2:
            if (edit.world().rooms.size() > 1) edit.remove_room(room);
            break;
        case 3: edit.sprite(sprite) = model.make<SpriteSheet>(); break;
        case 4: edit.remove_sprite(sprite); break;
        case 5: {
            std::vector<Item>& items = edit.room(room).items;
            items.insert(items.begin() + random.between(0, static_cast<int>(items.size())),
                         model.make<Item>());
            break;
        }
        case 6:
            change_a_field<World>(random, model, [&](auto member) -> decltype(edit.field(member)) {
                return edit.field(member);
            });
            break;
        case 7: resize_room(edit, room, random_resizing(random, edit.room(room).cells)); break;
        case 8: flip_room(edit, room); break;
        case 9: add_fixture(edit, random, model, room); break;
        default:
            change_a_field<Room>(
                random, model, [&](auto member) -> auto& { return edit.room(room).*member; });
    }
}

}  // namespace

TEST_CASE("After 200 mixed edits, each undo and redo gives exactly the earlier world") {
    const int seed = GENERATE(1, 2, 3);
    Random random{static_cast<std::uint64_t>(seed)};
    RandomModel model{static_cast<std::uint64_t>(seed)};
    Document document{starter_world()};
    std::vector<World> worlds{document.world()};
    while (worlds.size() <= 200) {
        for (int parts = random.between(1, 3); parts > 0; --parts) {
            document.gesture("change", [&](Edit& edit) { edit_at_random(edit, random, model); });
        }
        document.end_gesture();
        if (document.world() != worlds.back()) worlds.push_back(document.world());
    }
    for (std::size_t i = worlds.size() - 1; i > 0; --i) {
        document.undo();
        REQUIRE(document.world() == worlds[i - 1]);
    }
    CHECK_FALSE(document.undo_label());
    CHECK_FALSE(document.unsaved());
    for (std::size_t i = 1; i < worlds.size(); ++i) {
        document.redo();
        REQUIRE(document.world() == worlds[i]);
    }
    CHECK(parse_world(world_text(document.world())) == document.world());
}

TEST_CASE("An edit that fails or is cancelled changes nothing, and keeps what could be redone") {
    Document document{starter_world()};
    set_lives(document, 9);
    document.undo();
    document.gesture("drag", [](Edit& edit) { edit.room(RoomId{0}).items.clear(); });
    SECTION("cancelled") {
        document.cancel_gesture();
        CHECK_FALSE(document.in_gesture());
    }
    SECTION("past a limit") {
        CHECK_THROWS_WITH(
            document.gesture("drag", [](Edit& edit) { edit.room(RoomId{0}).guardians.resize(33); }),
            says("at most 32 guardians"));
    }
    SECTION("with no room left") {
        CHECK_THROWS_AS(document.gesture("drag", [](Edit& edit) { edit.remove_room(RoomId{0}); }), Error);
    }
    CHECK(document.world() == starter_world());
    CHECK_FALSE(document.unsaved());
    CHECK(document.redo_label() == "lives");
}

TEST_CASE("Numbers are kept within what the file can hold") {
    Document document{starter_world()};
    set_lives(document, -4);
    CHECK(document.world().lives == 1);
}

TEST_CASE("A world is unsaved exactly when the history has left the saved position") {
    const ScratchFolder folder;
    Document document{starter_world()};
    set_lives(document, 7);
    document.save(folder / "a.world.json");
    CHECK_FALSE(document.unsaved());
    document.undo();
    CHECK(document.unsaved());
    document.redo();
    CHECK_FALSE(document.unsaved());
    document.undo();
    set_lives(document, 8);
    CHECK(document.unsaved());
}

TEST_CASE("A refused write is an error, and leaves the world unsaved and its file whole") {
    const ScratchFolder folder;
    Document document{starter_world()};
    document.save(folder / "a.world.json");
    std::filesystem::permissions(folder / "a.world.json", std::filesystem::perms::owner_read);
    set_lives(document, 7);
    CHECK_THROWS_WITH(document.save(folder / "a.world.json"), says("cannot write"));
    CHECK_THROWS_WITH(document.save(folder / "missing/b.world.json"), says("cannot write"));
    CHECK(document.unsaved());
    CHECK(document.path() == folder / "a.world.json");
    CHECK(load_world(folder / "a.world.json") == starter_world());
}

TEST_CASE("An edit makes stale only the rooms that it can affect") {
    Document document{*find_sample("lantern-lane")};
    const Revision before = document.revision(RoomId{1});
    document.edit("rename", [](Edit& edit) { edit.room(RoomId{0}).name = edit.field(&World::name) = "New"; });
    CHECK(document.revision(RoomId{0}) > before);
    CHECK(document.revision(RoomId{1}) == before);
    document.edit("recolour", [](Edit& edit) { edit.field(&World::tiles).push_back({symbol(U'é')}); });
    CHECK(document.revision(RoomId{1}) > before);
}
