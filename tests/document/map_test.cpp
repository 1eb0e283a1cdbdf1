#include <inkmine/base/error.hpp>
#include <inkmine/game/game.hpp>
#include <inkmine/game/movement.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/world_file.hpp>

#include "editor/document/document.hpp"
#include "editor/document/rooms/map_plan.hpp"
#include "editor/document/rooms/reshaping.hpp"
#include "editor/document/rooms/rooms.hpp"
#include "samples/samples.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <set>

using namespace inkmine;
using namespace inkmine::editor;
using namespace inkmine::test;

namespace {

constexpr RoomId a{0}, b{1}, c{2};

/// Three rooms, linked from left to right.
World terrace() {
    World world = starter_world();
    Edit edit{world};
    add_neighbour(edit, add_neighbour(edit, a, Edge::right), Edge::right);
    return world;
}

World after(const World& world, const EditBody& body) {
    Document document{world};
    document.edit("test", body);
    World edited = document.world();
    document.undo();
    CHECK(document.world() == world);
    document.redo();
    CHECK(document.world() == edited);
    return edited;
}

/// Searches the player's own moves for a way from where he is to standing in a room, at height `y`.
std::optional<Player> travel(const Game& game, RoomId from, Player start, RoomId to, int y) {
    std::vector<std::pair<int, Player>> queue{{game.stage_of(from), start}};
    std::set<std::array<int, 7>> seen;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (int keys = 0; keys < 6; ++keys) {
            auto [stage, player] = queue[next];
            const Stage& room = game.stages[stage];
            const Move move =
                move_player(player, {keys % 3 == 1, keys % 3 == 2, keys >= 3}, room, game.rules);
            if (move.fatal || (!move.exit && touches_deadly(player, room))) continue;
            if (move.supported && room.id == to && player.at.y == y && !move.exit) return player;
            if (move.exit)
                stage = room.exit(*move.exit),
                arrive(player, *move.exit, room.size(), game.stages[stage].size());
            if (seen.insert({stage, player.at.x, player.at.y, static_cast<int>(player.facing), player.moving,
                             static_cast<int>(player.motion), player.counter})
                    .second)
                queue.emplace_back(stage, player);
            if (!move.supported) break;
        }
    }
    return {};
}

void check_round_trip(const World& world, RoomId from, RoomId to) {
    const Game game{world};
    const Player start{game.stages[game.stage_of(from)].start.at};
    const std::optional<Player> there =
        travel(game, from, start, to, (world.find_room(to)->cells.height() - 3) * 8);
    REQUIRE(there);
    CHECK(travel(game, to, *there, from, start.at.y));
}

bool references_hold(const World& world) {
    bool hold = true;
    const auto check = [&](std::optional<RoomId> to) {
        hold = hold && (!to || world.find_room(*to) != nullptr);
    };
    check(world.start_room);
    check(world.title_room);
    for_each_field<RoomId>(world.rooms, check);
    return hold;
}

}  // namespace

TEST_CASE("The player can walk into a new neighbour and back, on every side") {
    const Edge edge = GENERATE(Edge::left, Edge::right, Edge::up, Edge::down);
    const int ground = GENERATE(15, 9);
    CAPTURE(edge, ground);
    World before = starter_world();
    if (ground < 15) {
        Room& room = before.rooms[0];
        room.cells.area().for_each([&](Cell cell) {
            const bool rock = cell.row >= ground || cell.row == 0 || cell.column < 2 || cell.column > 28;
            room.cells[cell] = {symbol(rock ? 'S' : '.')};
        });
        room.start = Start{Cell{4, ground - 2}.corner()};
    }
    const World world = after(before, [&](Edit& edit) { add_neighbour(edit, a, edge); });
    CHECK(world.rooms[1].place == step_towards(edge));
    check_round_trip(world, a, b);
}

TEST_CASE("A room keeps its doorways when it is given more") {
    World world = starter_world();
    Edit edit{world};
    const RoomId hub = add_room_at(edit, a, {5, 5});
    for (const Edge edge : {Edge::down, Edge::up, Edge::left, Edge::right}) add_neighbour(edit, hub, edge);
    for (const Edge edge : all_edges)
        check_round_trip(world, hub, *exit_at(world.find_room(hub)->exits, edge));
}

TEST_CASE("A neighbour inherits the look and tiles of its room, but not its contents") {
    World before = *find_sample("lantern-lane");
    before.rooms[0].player_ink = Colour::cyan;
    const World world = after(before, [](Edit& edit) { add_neighbour(edit, a, Edge::left); });
    const Room &old = world.rooms[0], &added = world.rooms.back();
    CHECK(added.border == old.border);
    CHECK(added.player_ink == old.player_ink);
    CHECK(added.tiles == old.tiles);
    CHECK(added.items.empty());
    CHECK(added.guardians.empty());
    CHECK(room_problems(world, added).empty());
    check_round_trip(world, a, added.id);
}

TEST_CASE("A neighbour has a floor even in a world with no tiles") {
    const World world =
        after(Document{World{}}.world(), [](Edit& edit) { add_neighbour(edit, a, Edge::right); });
    check_round_trip(world, a, b);
}

TEST_CASE("A neighbour cannot be added on a taken place") {
    Document document{terrace()};
    CHECK_THROWS_AS(document.edit("add", [](Edit& edit) { add_neighbour(edit, a, Edge::right); }), Error);
    CHECK(document.world() == terrace());
}

TEST_CASE("Deleting a linked start room leaves exits, portals and the start valid") {
    World before = terrace();
    before.start_room = b;
    before.rooms[0].start.reset();
    before.rooms[2].portal = Portal{.to = b};
    const World world = after(before, [](Edit& edit) { delete_room(edit, b); });
    CHECK(references_hold(world));
    CHECK(world.first_room()->start);
    CHECK(world.rooms.size() == 2);
}

TEST_CASE("Deleting the only room leaves a bare one that can be played") {
    const World world = after(starter_world(), [](Edit& edit) { delete_room(edit, a); });
    REQUIRE(world.rooms.size() == 1);
    CHECK(world.rooms[0].items.empty());
    CHECK_NOTHROW(require_playable(world));
}

TEST_CASE("Moving a room swaps it with one in the way, and rewires nothing until asked") {
    const World moved = after(terrace(), [](Edit& edit) { move_room(edit, a, {2, 0}); });
    CHECK(moved.rooms[2].place == Cell{0, 0});
    for (int i = 0; i < 3; ++i) CHECK(moved.rooms[i].exits == terrace().rooms[i].exits);
    const World linked = after(moved, [](Edit& edit) { link_to_neighbours(edit, b); });
    CHECK(linked.rooms[0].exits == Exits{.left = b});
    CHECK(linked.rooms[1].exits == Exits{.left = c, .right = a});
    CHECK(linked.rooms[2].exits == Exits{.right = b});
    for (const Room& room : after(linked, [](Edit& edit) { unlink_room(edit, b); }).rooms)
        CHECK(room.exits == Exits{});
}

TEST_CASE("A duplicate has its own name and place, and no exits") {
    const World world = after(terrace(), [](Edit& edit) { duplicate_room(edit, duplicate_room(edit, a)); });
    CHECK(world.rooms[3].name == "First Steps 2");
    CHECK(world.rooms[4].name == "First Steps 3");
    CHECK(world.rooms[3].cells == world.rooms[0].cells);
    CHECK(world.rooms[3].exits == Exits{});
    CHECK(world_problems(world) == world_problems(terrace()));
}

TEST_CASE("References and the start follow a room to its new number") {
    const RoomId number = GENERATE(as<RoomId>{}, c, RoomId{40});
    World before = terrace();
    before.rooms[1].portal = Portal{.to = a};
    const World world = after(before, [&](Edit& edit) { renumber_room(edit, a, number); });
    CHECK(world.find_room(number)->name == "First Steps");
    CHECK(world.first_room()->id == number);
    CHECK(world.find_room(b)->exits == Exits{.left = number, .right = number == c ? a : c});
    CHECK(world.find_room(b)->portal->to == number);
}

TEST_CASE("The map tells the kinds of exit apart") {
    World world = terrace();
    world.rooms[1].exits.up = c;
    world.rooms[1].exits.down = RoomId{9};
    world.rooms[2].exits.left.reset();
    const MapPlan plan{world};
    CHECK(plan.at({1, 0})->links == std::array{Link::two_way, Link::one_way, Link::distant, Link::broken});
    CHECK(plan.at({2, 0})->links == std::array<Link, 4>{});
    CHECK(plan.at({3, 0}) == nullptr);
    CHECK(plan.bounds() == Area{{}, 3, 1});
}

TEST_CASE("Any run of room operations keeps references valid, saves, and undoes step by step") {
    Random random{GENERATE(1U, 2U, 3U)};
    Document document{terrace()};
    std::vector<World> history{document.world()};
    for (int step = 0; step < 70; ++step) {
        const Room room = random.pick(document.world().rooms);
        const RoomId other = random.pick(document.world().rooms).id;
        const Edge edge = all_edges[random.between(0, 3)];
        document.edit("random", [&](Edit& edit) {
            switch (random.between(0, 8)) {
                case 0: duplicate_room(edit, room.id); break;
                case 1: delete_room(edit, room.id); break;
                case 2: move_room(edit, room.id, {random.between(0, 3), random.between(0, 3)}); break;
                case 3: make_start_room(edit, room.id); break;
                case 4: renumber_room(edit, room.id, RoomId{random.between(0, 12)}); break;
                case 5: link_rooms(edit, room.id, edge, other); break;
                case 6: link_to_neighbours(edit, room.id); break;
                default:
                    if (room_at(edit.world(), room.place + step_towards(edge)) == nullptr)
                        add_neighbour(edit, room.id, edge);
            }
        });
        REQUIRE(references_hold(document.world()));
        if (document.world() != history.back()) history.push_back(document.world());
    }
    CHECK(parse_world(world_text(document.world())) == document.world());
    for (; !history.empty(); history.pop_back(), document.undo()) REQUIRE(document.world() == history.back());
}

TEST_CASE("A large room's neighbour is as long as their edge, and can be walked into and out of") {
    const Edge edge = GENERATE(Edge::left, Edge::right, Edge::up, Edge::down);
    const Cell growth = GENERATE(Cell{40, 0}, Cell{0, 48});
    CAPTURE(edge, growth.row);
    World before = starter_world();
    Edit edit{before};
    const RoomId hall = add_room_at(edit, a, {5, 5});
    resize_room(edit, hall, {{0, growth.column, growth.row, 0}});
    const World world = after(before, [&](Edit& adding) { add_neighbour(adding, hall, edge); });
    const Grid& added = world.rooms[2].cells;
    const bool side = edge == Edge::left || edge == Edge::right;
    CHECK(added.area() == Area{{}, side ? 32 : 32 + growth.column, side ? 16 + growth.row : 16});
    check_round_trip(world, hall, c);
}

TEST_CASE("A portal that won by being last goes on winning when a room is added") {
    World before = starter_world();
    before.rooms[0].portal = Portal{};
    SECTION("beside it") {
        const World world = after(before, [](Edit& edit) { add_neighbour(edit, a, Edge::left); });
        CHECK(world.rooms[0].portal->wins);
    }
    SECTION("unless that is a copy, whose portal wins instead") {
        const World world = after(before, [](Edit& edit) { duplicate_room(edit, a); });
        CHECK(portal_target(world, world.rooms[0]) == &world.rooms[1]);
        CHECK(portal_target(world, world.rooms[1]) == nullptr);
    }
    SECTION("but one that names a room still leads there") {
        before.rooms[0].portal->to = a;
        CHECK(after(before, [](Edit& edit) { add_room_at(edit, a, {3, 3}); }).rooms[0] == before.rooms[0]);
    }
}

TEST_CASE("Teleports and the title follow a renumbered room, and let go of a deleted one") {
    World before = terrace();
    before.title_room = b;
    before.rooms[0].fixtures = {Teleport{.room = b}, Teleport{.room = c}};
    const World renumbered = after(before, [](Edit& edit) { renumber_room(edit, b, RoomId{7}); });
    CHECK(renumbered.title_room == RoomId{7});
    CHECK(renumbered.rooms[0].fixtures ==
          std::vector<Fixture>{Teleport{.room = RoomId{7}}, Teleport{.room = c}});
    const World deleted = after(before, [](Edit& edit) { CHECK(delete_room(edit, b) == 1); });
    CHECK(references_hold(deleted));
    CHECK(deleted.rooms[0].fixtures == std::vector<Fixture>{Teleport{.room = c}});
}
