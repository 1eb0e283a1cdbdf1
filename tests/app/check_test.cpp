#include <inkmine/base/files.hpp>
#include <inkmine/world/world_file.hpp>

#include "app/program.hpp"
#include "app/progress_line.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/play.hpp"

#include <nlohmann/json.hpp>

using namespace inkmine;
using namespace inkmine::test;
using nlohmann::json;

TEST_CASE("check writes routes that replay, and exits with 0") {
    const ScratchFolder folder;
    const std::string routes = path_text(folder / "new/routes");
    const Outcome outcome = run_inkmine({"check", "lantern-lane", "--routes", routes, "--json"});
    REQUIRE(outcome.status == 0);
    CHECK(json::parse(outcome.out).at("verdict") == "finishable");
    CHECK(json::parse(outcome.out).at("unreachable_items") == json::array());
    CHECK_THAT(run_inkmine({"replay", "lantern-lane", routes + "/game.tsv"}).out,
               says("won on tick") && says("0 deaths"));

    REQUIRE(run_inkmine({"check", "lantern-lane", "--room", "Trouble Brewing", "--routes", routes}).status ==
            0);
    CHECK_THAT(run_inkmine({"replay", "lantern-lane", routes + "/room-1.tsv"}).out, says("0 deaths"));
}

TEST_CASE("check exits with 1 for impossible, 2 for a broken world and 3 for unknown") {
    const ScratchFolder folder;
    const std::string file = path_text(folder / "a.world.json");
    World world = one_room({"M.", "########"});
    world.rooms[0].id = RoomId{3};
    world.rooms[0].items = {{{26, 3}, {"gem"}}};
    save_world(world, to_path(file));
    const Outcome impossible = run_inkmine({"check", file, "--json"});
    CHECK(impossible.status == 1);
    CHECK(json::parse(impossible.out).at("unreachable_items") ==
          json::parse(R"([{"room": 3, "cell": [26, 3]}])"));
    CHECK_THAT(run_inkmine({"check", file}).out,
               says("room \"Room 0\": the item at cell [26, 3]") && says("impossible"));

    const Outcome unknown = run_inkmine({"check", "lantern-lane", "--seconds", "0", "--json"});
    CHECK(unknown.status == 3);
    CHECK(json::parse(unknown.out).at("verdict") == "unknown");

    world.rooms[0].items[0].sprite.name = "nothing";
    save_world(world, to_path(file));
    CHECK(run_inkmine({"check", file}).status == 2);
}

TEST_CASE("A long check shows its progress in place on a terminal, and now and then in a log") {
    app::ProgressLine terminal{true}, log{false};
    CHECK(terminal.show(Seconds{0.1}, "soon over").empty());
    CHECK(terminal.clear().empty());
    CHECK(terminal.show(Seconds{0.5}, "surveying") == "\r\x1B[K0.5 s, surveying");
    CHECK(terminal.show(Seconds{0.55}, "too soon").empty());
    CHECK(terminal.clear() == "\r\x1B[K");

    CHECK(log.show(Seconds{1}, "soon over").empty());
    CHECK(log.show(Seconds{2}, "routing") == "2.0 s, routing\n");
    CHECK(log.show(Seconds{6}, "too soon").empty());
    CHECK(log.clear().empty());
}
