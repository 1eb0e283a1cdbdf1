#include <inkmine/base/files.hpp>
#include <inkmine/formats/scr.hpp>
#include <inkmine/game/trace.hpp>
#include <inkmine/world/world_file.hpp>

#include "app/program.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/gif.hpp"

#include <sstream>

using namespace inkmine;
using namespace inkmine::test;
namespace fs = std::filesystem;

namespace {

constexpr std::size_t any_size = std::size_t{1} << 26;

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream{text};
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

/// The images that the traces were measured on, each imported by the program into a saved world.
class ImportedImages {
public:
    std::string world_for(const fs::path& trace) {
        const std::string image =
            lines_of(read_file(trace, any_size)).at(0).substr(std::string_view{"# image: "}.size());
        std::string world = path_text(folder_ / (image + ".world.json"));
        if (!fs::exists(to_path(world))) {
            REQUIRE(run_inkmine({"import", path_text(trace.parent_path() / image), "-o", world}).status == 0);
        }
        return world;
    }

private:
    ScratchFolder folder_;
};

std::vector<fs::path> measured(std::string_view extension) {
    std::vector<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator{source_path("tests/data/classics")}) {
        if (entry.path().extension() == extension) files.push_back(entry.path());
    }
    return files;
}

/// The originals have no event for winning: their traces show the portal, or nothing.
std::string as_measured(std::string row) {
    if (const auto win = row.find("\twin\t"); win != std::string::npos)
        row.replace(win + 1, 3, row.ends_with('*') ? "exit" : "-");
    return row;
}

}  // namespace

TEST_CASE("Every measured trace matches in every column, by way of import, a saved world and replay") {
    ImportedImages images;
    const std::vector<fs::path> traces = measured(".tsv");
    REQUIRE(traces.size() == 114);
    for (const fs::path& trace : traces) {
        CAPTURE(trace);
        std::vector<std::string> expected = lines_of(read_file(trace, any_size));
        std::erase_if(expected, [](const std::string& line) { return line.starts_with('#'); });
        const Outcome outcome = run_inkmine({"replay", images.world_for(trace), path_text(trace), "--trace"});
        const std::vector<std::string> rows = lines_of(outcome.out);
        REQUIRE(outcome.status == 0);
        REQUIRE(rows.size() == expected.size());
        std::size_t row = 0;
        while (row + 1 < rows.size() && as_measured(rows[row]) == expected[row]) ++row;
        CHECK(as_measured(rows[row]) == expected[row]);
    }
}

TEST_CASE("Every measured screen matches") {
    ImportedImages images;
    const std::vector<fs::path> screens = measured(".scr");
    REQUIRE(screens.size() == 13);
    for (const fs::path& screen : screens) {
        CAPTURE(screen);
        const fs::path trace = screen.parent_path() / screen.stem().replace_extension(".tsv");
        const int ticks =
            std::stoi(path_text(screen.stem().extension()).substr(std::string_view{".tick"}.size()));
        const World world = load_world(to_path(images.world_for(trace)));
        const Game game{world};
        const Recording recording = load_recording(trace);
        GameState state = start_of(recording, world, game);
        Canvas picture;
        for (int tick = 0; tick < ticks; ++tick) step(game, state, recording.keys.at(tick), picture);
        CHECK((encode_scr(picture) == read_file(screen, any_size)));
    }
}

TEST_CASE("A replay goes on through deaths and portals, and marks the win") {
    ImportedImages images;
    const ScratchFolder folder;
    const fs::path last_cavern = source_path("tests/data/classics/manic-miner/finish-19.tsv");
    Recording recording = load_recording(last_cavern);
    const std::size_t won = recording.keys.size();
    recording.keys.resize(won + 8000);
    write_file(folder / "on.tsv", recording_text(recording));

    const std::string trace =
        run_inkmine({"replay", images.world_for(last_cavern), path_text(folder / "on.tsv"), "--trace"}).out;
    const std::vector<std::string> rows = lines_of(trace);
    REQUIRE(rows.size() == 1 + recording.keys.size());
    CHECK_THAT(rows[won], says("\twin\t"));
    CHECK_THAT(rows[won + 1], says("\t-\t0\t"));
    CHECK(std::ranges::count_if(
              rows, [](const std::string& row) { return row.find("dead") != std::string::npos; }) == 3);
}

TEST_CASE("A GIF's delays add up to the time that the game takes") {
    const ScratchFolder folder;
    write_file(folder / "keys.tsv", recording_text({.keys = std::vector<Input>(109)}));
    REQUIRE(run_inkmine({"replay", "starter", path_text(folder / "keys.tsv"), "--gif",
                         path_text(folder / "a.gif"), "--scale", "1"})
                .status == 0);
    int total = 0;
    for (const int delay : gif_delays(read_file(folder / "a.gif", any_size))) {
        REQUIRE(delay >= 2);
        total += delay;
    }
    CHECK(total == 1000);  // The first picture and 109 ticks, at 11 a second.
}

TEST_CASE("A bad recording gets exit 2, its name and the line") {
    const ScratchFolder folder;
    write_file(folder / "bad.tsv", "keys\nR\nleft\n");
    const Outcome outcome = run_inkmine({"replay", "starter", path_text(folder / "bad.tsv")});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, says("bad.tsv: line 3"));
}
