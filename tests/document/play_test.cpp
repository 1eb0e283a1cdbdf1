#include "support/play.hpp"

#include "editor/document/checks/problem_list.hpp"
#include "editor/document/play/jump_paths.hpp"
#include "editor/document/play/playtest.hpp"
#include "support/catch.hpp"

#include <random>

using namespace inkmine;
using namespace inkmine::editor;
using namespace inkmine::test;
using Outcome = JumpPath::Outcome;

namespace {

void hold(Playtest& play, Input keys, int ticks) {
    while (ticks-- > 0) play.step(keys);
}

JumpPath path_of(const World& world, Input keys) {
    const Room& room = world.rooms[0];
    const std::vector<JumpPath> paths = JumpPaths{world, room}.from(room.start->at);
    const auto found = std::ranges::find(paths, keys, &JumpPath::keys);
    return found == paths.end() ? JumpPath{} : *found;
}

}  // namespace

TEST_CASE("Seeking gives exactly the earlier state, however the run was rewound and played on") {
    World world = one_room({".M......^....", "###~~~#######"});
    world.lives = 2;
    Playtest play{world, {}};
    play.set_endless_lives(true);
    std::vector<GameState> states{play.state()};
    std::mt19937 random{GENERATE(1U, 2U)};
    for (int round = 0; round < 8; ++round) {
        for (int i = 0; i < 300; ++i) {
            play.step({random() % 8 == 0, random() % 4 != 0, random() % 16 == 0});
            states.push_back(play.state());
        }
        REQUIRE(play.length() + 1 == std::ssize(states));
        for (const int position :
             {0, 255, 256, 257, play.length(), play.length() - static_cast<int>(random() % 150)}) {
            play.seek(position);
            REQUIRE(play.state() == states[position]);
        }
        states.resize(play.position() + 1);
    }
    CHECK(play.was_given_a_life());
}

TEST_CASE("A playtest's recording replays to the same state, leaving out the pauses") {
    World world = one_room({".M..", "####"});
    add_room(world, {".......^", "########"});
    Playtest play{world, {RoomId{1}, Start{{10, 104}}}};
    for (int i = 0; i < 50; ++i) play.tick(go_right);
    REQUIRE(!play.deaths().empty());
    CHECK(play.length() < 50);

    const Recording recording = parse_recording(recording_text(play.recording()));
    Play replay{world};
    replay.state = start_of(recording, world, replay.game);
    for (const Input keys : recording.keys) replay.tap(keys);
    CHECK(replay.state == play.state());
}

TEST_CASE("A lost playtest stops, and endless lives revive it") {
    World world = one_room({".M..^", "#####"});
    world.lives = 1;
    Playtest play{world, {}};
    hold(play, go_right, 40);
    REQUIRE(play.phase() == Phase::lost);
    CHECK(play.deaths() == std::vector{play.length()});
    play.set_endless_lives(true);
    hold(play, go_right, 100);
    CHECK(play.phase() == Phase::playing);
    CHECK(play.deaths().size() > 3);
}

TEST_CASE("The last portal wins a playtest under every preset") {
    World world =
        one_room({".M....", "######"}, GENERATE(Preset::modern, Preset::manic_miner, Preset::jet_set_willy));
    world.rooms[0].portal = Portal{{3, 13}, {"box"}};
    Playtest play{world, {}};
    hold(play, go_right, 40);
    CHECK(play.phase() == Phase::won);
    play.seek(play.length() - 1);
    CHECK(play.phase() == Phase::playing);
}

TEST_CASE("A ghost plays its keys until it is taken over, and again after a restart") {
    Playtest play{one_room({".M........", "##########"}), {.keys = std::vector(10, go_right)}};
    CHECK(play.length() == 10);
    hold(play, go_left, 4);
    CHECK(play.state().player.at.x == 16);
    play.take_over();
    play.step(no_keys);
    CHECK(play.length() == 5);
    play.restart();
    hold(play, no_keys, 30);
    CHECK(play.at_end());
    CHECK(play.state().player.at.x == 28);
}

TEST_CASE("A jump's path is 36 pixels long and 20 high, whatever guardians are in the way") {
    World world = one_room({"......M.......", "##############"});
    world.rooms[0].guardians.emplace_back(
        Patroller{.sprite = {"box"}, .at = {64, 104}, .left = 40, .right = 80});
    const JumpPath right = path_of(world, jump_right);
    CHECK(right.outcome == Outcome::lands);
    CHECK(right.points.back() == Point{84, 104});
    CHECK(std::ranges::min(right.points, {}, &Point::y).y == 84);
    CHECK(path_of(world, jump_left).points.back() == Point{12, 104});
    CHECK(path_of(world, jump_up).points.back() == Point{48, 104});
}

TEST_CASE("Paths end as play does: by landing, dying or leaving") {
    World world = one_room({"..M...........", "=====.........", "..............", "#######^^^^###"});
    CHECK(path_of(world, go_right).outcome == Outcome::lands);
    CHECK(path_of(world, go_right).points.back() == Point{40, 104});
    CHECK(path_of(world, jump_right).outcome == Outcome::dies);
    CHECK(path_of(world, go_left).points.empty());
    world.rooms[0].exits.left = RoomId{0};
    CHECK(path_of(world, go_left).outcome == Outcome::leaves);
    CHECK(path_of(world, go_left).points.back() == Point{0, 88});
}

TEST_CASE("A conveyor carries a jump that would have gone straight up") {
    const World world = one_room({"..M.......", ">>>>>>>>>>"});
    // So it repeats the jump to the right.
    CHECK(path_of(world, jump_up).points.empty());
    // It also moves him on the tick in which he lands.
    CHECK(path_of(world, jump_right).points.back() == Point{16 + 36 + 2, 104});
}

TEST_CASE("An item in a wall, a path out of the room and a walled-up doorway are warned of") {
    World world = one_room({".M.*", "################################"});
    add_room(world, {"....", "....", "####"});
    join(world, 0, Edge::right, 1);
    REQUIRE(find_problems(world).empty());
    Room& room = world.rooms[0];
    const Thing::Kind culprit = GENERATE(Thing::Kind::item, Thing::Kind::guardian, Thing::Kind::none);
    if (culprit == Thing::Kind::item) {
        room.cells[room.items[0].cell].tile = symbol('#');
    } else if (culprit == Thing::Kind::guardian) {
        room.guardians.emplace_back(Patroller{.sprite = {"box"}, .at = {64, 104}, .left = 40, .right = 300});
    } else {
        for (int row = 0; row < 15; ++row) world.rooms[1].cells[{0, row}].tile = symbol('#');
    }
    const std::vector<Problem> problems = find_problems(world);
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].severity == Severity::warning);
    CHECK(problems[0].room == room.id);
    CHECK(problems[0].culprit.kind == culprit);
}

TEST_CASE("The problem list catches up with every edit and undo, a share at a time") {
    World world = one_room({".M.*", "################################"});
    for (int i = 1; i < 100; ++i) add_room(world, {"####"});
    join(world, 0, Edge::right, 1);
    world.rooms[5].portal = Portal{.cell = {3, 3}, .sprite = {"box"}, .to = RoomId{90}};
    Document document{world};
    ProblemList list;
    const auto catch_up = [&] {
        int calls = 0;
        for (; !list.up_to_date(document); ++calls) list.advance(document);
        const std::vector<Problem> all = find_problems(document.world());
        CHECK(std::ranges::is_permutation(list.problems(), all));
        CHECK(list.count(Severity::error) == std::ranges::count(all, Severity::error, &Problem::severity));
        return calls;
    };
    CHECK(catch_up() == 2);
    document.edit("wall", [](Edit& edit) {
        for (int row = 0; row < 15; ++row) edit.room(RoomId{1}).cells[{0, row}].tile = symbol('#');
    });
    CHECK(catch_up() == 1);
    document.edit("paint", [](Edit& edit) { edit.room(RoomId{90}).cells[{0, 0}].tile = symbol('Q'); });
    catch_up();
    document.edit("delete", [](Edit& edit) { edit.remove_room(RoomId{90}); });
    catch_up();
    document.edit("delete", [](Edit& edit) { edit.remove_sprite("gem"); });
    catch_up();
    while (document.undo_label()) {
        document.undo();
        catch_up();
    }
}
