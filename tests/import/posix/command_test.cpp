#include <inkmine/base/files.hpp>
#include <inkmine/world/world_file.hpp>

#include "app/program.hpp"
#include "import/images.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

namespace inkmine::test {

using namespace std::string_literals;

TEST_CASE("The command reports what it did, and replaces a file only with --force") {
    const ScratchFolder folder;
    const std::string input = path_text(folder / "mine.sna"), output = path_text(folder / "mine.world.json");
    Snapshot game = Snapshot::caverns();
    game.poke(45056 + 3 * 1024 + 700, {0});
    write_file(to_path(input), game.file);

    const Outcome outcome = run_inkmine({"import", input, "-o", output});
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
    CHECK_THAT(outcome.out, says("Recognised a Manic Miner game in a 48K snapshot: 19 rooms") &&
                                says("\nroom 3: left out, because its air supply is impossible\nWrote "));
    CHECK((load_world(to_path(output)) == import_game(game.file, input).world));

    CHECK(run_inkmine({"import", input, "-o", output}).status == 2);
    CHECK(run_inkmine({"import", input, "-o", output, "--force"}).status == 0);
    CHECK(run_inkmine({"import", input, "-o", input, "--force"}).status == 2);
    CHECK((read_file(to_path(input), max_import_bytes) == game.file));
}

TEST_CASE("The command refuses a bad file in one line of its own, and writes nothing") {
    const ScratchFolder folder;
    const std::string input = path_text(folder / "bad.szx");
    write_file(to_path(input), "ZXST\1\4\x7F\0"s);  // Only libspectrum knows that there is no such machine.
    const Outcome outcome = run_inkmine({"import", input, "-o", path_text(folder / "bad.world.json")});
    CHECK(outcome.status == 2);
    CHECK(outcome.err ==
          "inkmine: " + input + ": the file is damaged: it cannot be read as a snapshot; try another copy\n");
    CHECK(!std::filesystem::exists(folder / "bad.world.json"));
}

}  // namespace inkmine::test
