// What the commands write, and what they must not write over.

#include <inkmine/base/files.hpp>
#include <inkmine/formats/scr.hpp>
#include <inkmine/game/recording.hpp>
#include <inkmine/world/world_file.hpp>

#include "app/program.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/play.hpp"

#include <csignal>
#include <thread>

namespace inkmine::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Arguments = std::vector<std::string>;

const std::string snapshot = path_text(source_path("tests/data/classics/manic-miner/inkmine-caverns.sna"));
const std::string own_keys = "tick\tkeys\n1\tJ\n";

Arguments forced(Arguments arguments) {
    arguments.emplace_back("--force");
    return arguments;
}

/// The window is open once the program handles SIGHUP.
void await_window(int process) {
    for (int tries = 0; tries < 3000; ++tries) {
        const std::string status = contents("/proc/" + std::to_string(process) + "/status");
        const auto handled = std::stoull(status.substr(status.find("SigCgt:") + 7), nullptr, 16);
        if ((handled >> (SIGHUP - 1) & 1) != 0) return;
        std::this_thread::sleep_for(10ms);
    }
    FAIL_CHECK("the window did not open");
}

/// Plays in a hidden window, calls `meanwhile`, and ends the game with `signal`.
Outcome play_until(int signal, const Arguments& arguments, const std::function<void()>& meanwhile) {
    const auto interrupt = [&](int process) {
        await_window(process);
        meanwhile();
        kill(process, signal);
    };
    return run_inkmine_under(
        {.environment = {"SDL_VIDEODRIVER=offscreen", "SDL_AUDIODRIVER=dummy"}, .meanwhile = interrupt},
        arguments);
}

struct Outputs {
    ScratchFolder folder;
    std::string world = file("a.world.json"), keys = file("keys.tsv"), route = file("game.tsv");
    Arguments check{"check", world, "--routes", path_text(folder.path())};

    Outputs() {
        put_item_at({4, 14});
        write_file(to_path(keys), own_keys);
    }
    [[nodiscard]] std::string file(std::string_view name) const { return path_text(folder / name); }
    void put_item_at(Cell cell) const {
        World made = one_room({"M.", "########"});
        made.rooms[0].items = {{cell, {"gem"}}};
        save_world(made, to_path(world));
    }
};

TEST_CASE_METHOD(Outputs, "Only --force replaces a recording, a game or a file of another kind") {
    const std::string png = file("out.png"), scr = file("out.scr"), gif = file("out.gif"),
                      json = file("out.world.json");
    const std::vector<std::pair<Arguments, std::string>> commands{
        {{"render", world, "-o", png}, png},
        {{"render", world, "-o", scr}, scr},
        {{"demo", "hello", "-o", png}, png},
        {{"replay", world, keys, "--gif", gif}, gif},
        {{"new", json}, json},
        {{"import", snapshot, "-o", json}, json},
        {check, route}};
    for (const auto& command : commands) {
        const std::string& output = command.second;
        for (const std::string& old :
             {own_keys, contents(snapshot), contents(world), std::string(scr_size, 'x')}) {
            CAPTURE(command.first, old.size());
            write_file(to_path(output), old);
            const Outcome refused = run_inkmine(command.first);
            CHECK(refused.status == 2);
            CHECK_THAT(refused.err, says(output + ": the file exists") && says("--force"));
            CHECK((contents(output) == old));
        }
        CAPTURE(command.first);
        CHECK(run_inkmine(forced(command.first)).status == 0);
        CHECK((contents(output) != std::string(scr_size, 'x')));
        // Pictures and routes are made again freely, and an empty file holds nothing to lose.
        CHECK(run_inkmine(command.first).status == (output == json ? 2 : 0));
        write_file(to_path(output), "");
        CHECK(run_inkmine(command.first).status == 0);
    }
    CHECK_THAT(run_inkmine({"replay", world, keys, "--gif", png}).err, says("is not a GIF"));
}

TEST_CASE_METHOD(Outputs, "Not even --force replaces what the command reads") {
    const std::string before = contents(world);
    for (const Arguments& command :
         {Arguments{"replay", world, keys, "--gif", keys}, Arguments{"replay", world, keys, "--gif", world},
          Arguments{"play", world, "--record", world}}) {
        CHECK_THAT(run_inkmine(forced(command)).err, says("this would replace"));
    }
    CHECK(contents(world) == before);
    CHECK(contents(keys) == own_keys);
}

TEST_CASE_METHOD(Outputs, "play --record finds out before the game that it may not or cannot write") {
    CHECK_THAT(run_inkmine({"play", world, "--record", keys}).err, says("the file exists; use --force"));
    CHECK_THAT(run_inkmine({"play", world, "--record", file("no/keys.tsv")}).err, says("cannot write"));
    CHECK_THAT(run_inkmine({"play", world, "--record", keys, "--force"}).err, says("there is no display"));
    CHECK(contents(keys) == own_keys);
}

TEST_CASE_METHOD(Outputs, "A signal to quit saves the recorded keys, and until then the old file is whole") {
    const int signal = GENERATE(SIGHUP, SIGTERM, SIGINT);
    CAPTURE(signal);
    Recording saved;
    // A busy machine may need longer to reach the first tick.
    for (auto time = 400ms; saved.keys.empty() && time < 20s; time *= 2) {
        write_file(to_path(keys), "old");
        const Outcome outcome = play_until(signal, {"play", world, "--record", keys, "--force"}, [&] {
            std::this_thread::sleep_for(time);
            CHECK(contents(keys) == "old");
        });
        REQUIRE(outcome.status == 0);
        saved = load_recording(to_path(keys));
    }
    CHECK_FALSE(saved.keys.empty());
}

TEST_CASE_METHOD(Outputs, "A file that appears during a recording is kept, and so are the keys") {
    const Outcome outcome = play_until(SIGTERM, {"play", world, "--record", file("run.tsv")},
                                       [&] { write_file(folder / "run.tsv", own_keys); });
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, says("The keys are in " + file("run-2.tsv")));
    CHECK(contents(file("run.tsv")) == own_keys);
    CHECK_NOTHROW(load_recording(folder / "run-2.tsv"));
}

TEST_CASE_METHOD(Outputs, "A check that finds no route removes that of an earlier version of the world") {
    Arguments hurried = check;
    hurried.insert(hurried.end(), {"--seconds", "0"});
    hurried[1] = "lantern-lane";
    REQUIRE(run_inkmine(check).status == 0);
    SECTION("Impossible") {
        put_item_at({26, 3});
        CHECK(run_inkmine(check).status == 1);
    }
    SECTION("Unknown") {
        CHECK(run_inkmine(hurried).status == 3);
    }
    CHECK_FALSE(fs::exists(to_path(route)));
}

TEST_CASE_METHOD(Outputs, "A check that runs out of time keeps the route of the same world") {
    check[1] = "lantern-lane";
    REQUIRE(run_inkmine(check).status == 0);
    const std::string found = contents(route);
    check.insert(check.end(), {"--seconds", "0"});
    CHECK(run_inkmine(check).status == 3);
    CHECK(contents(route) == found);
}

TEST_CASE_METHOD(Outputs, "A route that somebody has edited is a recording, and stays") {
    REQUIRE(run_inkmine(check).status == 0);
    const std::string edited = contents(route) + "99\tJ\n";
    write_file(to_path(route), edited);
    CHECK(run_inkmine(check).status == 2);
    put_item_at({26, 3});
    const Outcome impossible = run_inkmine(check);
    CHECK(impossible.status == 1);
    CHECK_THAT(impossible.err, says("not a route from this check"));
    CHECK(contents(route) == edited);
}

TEST_CASE_METHOD(Outputs, "A failed write to standard output is an error") {
    const std::string long_run = path_text(source_path("tests/data/routes/lantern-lane.tsv"));
    for (const Arguments& command :
         {Arguments{"schema"}, Arguments{"--help"}, Arguments{"--version"}, Arguments{"demo"},
          Arguments{"check", world, "--json"}, Arguments{"replay", world, keys},
          Arguments{"replay", "lantern-lane", long_run, "--trace"}}) {
        CAPTURE(command);
        const Outcome outcome = run_inkmine_under({.output = "/dev/full"}, command);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, says("cannot write to standard output"));
    }
}

TEST_CASE_METHOD(Outputs, "A snapshot given as a world gets the command that imports it") {
    for (const Arguments& command : {Arguments{"play", snapshot}, Arguments{"check", snapshot}}) {
        const Outcome outcome = run_inkmine(command);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, says("inkmine import " + snapshot + " -o"));
    }
}

}  // namespace
}  // namespace inkmine::test
