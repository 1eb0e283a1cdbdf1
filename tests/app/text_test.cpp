#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/game/recording.hpp>
#include <inkmine/world/world_file.hpp>

#include "app/program.hpp"
#include "support/awkward.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

#include <nlohmann/json.hpp>

using namespace inkmine;
using namespace inkmine::test;

namespace {

/// Runs the program, and checks that nothing it prints would be obeyed by a terminal.
Outcome run_harmlessly(const std::vector<std::string>& arguments, int status) {
    Outcome outcome = run_inkmine(arguments);
    const std::string all = outcome.out + outcome.err;
    CAPTURE(arguments[0], all);
    CHECK(outcome.status == status);
    CHECK(utf8_length(all) == all.size());
    CHECK(to_characters(all).find_first_of(U"\x1B\x07\r\x9B") == std::u32string::npos);
    return outcome;
}

const std::string shown = R"(%s%n{}{0}##a###b\u001b]0;x\u0007\u001b[2J\u009b)";
const std::string file_name = "%s%n{}\x1B[2J\r\xFF";

}  // namespace

TEST_CASE("An author's names reach the terminal, JSON and routes as text") {
    const ScratchFolder folder;
    const std::string path = path_text(folder / "a.world.json"), routes = path_text(folder / file_name);
    World world = awkward_world();
    save_world(world, to_path(path));

    const Outcome text = run_harmlessly({"check", path, "--routes", routes}, 0);
    CHECK_THAT(text.out,
               says("room \"0" + shown) && says("trigger \"" + shown) && says("flag \"unset" + shown));
    const auto printed =
        nlohmann::json::parse(run_harmlessly({"check", path, "--json", "--routes", routes}, 0).out);
    CHECK_THAT(printed["warnings"][0]["message"].get<std::string>(), says(shown));

    // A route gives its room by number, so no name can break its comments or choose its file.
    run_harmlessly({"check", path, "--room", world.rooms[0].name, "--routes", routes}, 0);
    CHECK(read_file(to_path(routes) / "room-0.tsv", 1 << 20).find('%') == std::string::npos);
    CHECK_THAT(run_harmlessly({"replay", path, routes + "/game.tsv"}, 0).out, says("won on tick"));
    CHECK_THAT(run_harmlessly({"play", path, "--room", "none"}, 2).err, says(shown));

    world.player = {awkward};
    world.tunes[0].melody = {awkward};
    world.title_tune = TuneRef{awkward};
    save_world(world, to_path(path));
    CHECK_THAT(run_harmlessly({"check", path}, 2).err, says("sprite \"" + shown) && says("tune \"" + shown));
}

TEST_CASE("File names and arguments reach the terminal as text") {
    const ScratchFolder folder;
    const std::string path = path_text(folder / file_name), escaped = R"(%s%n{}\u001b[2J\u000d)";
    CHECK_THAT(run_harmlessly({"check", path}, 2).err, says(escaped));
    CHECK_THAT(run_harmlessly({"new", path}, 0).out, says(escaped));
    CHECK_THAT(run_harmlessly({"new", path}, 2).err, says(escaped));
    CHECK_THAT(run_harmlessly({"replay", path, path}, 2).err, says(escaped));
    CHECK_THAT(run_harmlessly({"schema", path}, 2).err, says(escaped));
    const std::string game = path_text(source_path("tests/data/classics/manic-miner/inkmine-caverns.sna"));
    CHECK_THAT(run_harmlessly({"import", game, "-o", path, "--force"}, 0).out, says(escaped));
}

TEST_CASE("With no desktop, the only message is the program's own") {
    const std::string said = run_harmlessly({"play", "starter"}, 2).err;
    CHECK(said.starts_with("inkmine: there is no display"));
    CHECK(said.find('\n') == said.size() - 1);
}
