// The files in tests/data/version-1/ stand for those that authors and players already have.
// NEVER EDIT THE WORLD, THE RECORDING OR THE SAVE. If a test here fails, the change has broken people's
// files.

#include <inkmine/base/files.hpp>
#include <inkmine/base/lines.hpp>
#include <inkmine/game/trace.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/world_file.hpp>

#include "player/storage/save_store.hpp"
#include "player/storage/words.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/play.hpp"

namespace inkmine::test {
namespace {

using player::SavedGame;

std::string file(const std::string& name) {
    return read_file(source_path("tests/data/version-1/" + name), 1 << 20);
}

/// The text as another editor might save it.
std::string resaved(std::string_view text, const std::string& mark, const std::string& line_end) {
    std::string out = mark;
    while (!text.empty()) out += std::string{take_line(text)} + line_end;
    return out;
}

}  // namespace

TEST_CASE("The version 1 files have never been edited") {
    CHECK(player::digest(file("all.world.json") + file("win.tsv") + file("midway.save")) == "50f67874");
    // This changes only with a rule, which the changelog must name.
    CHECK(player::digest(file("trace.tsv")) == "09bd9d9e");
}

TEST_CASE("The version 1 world opens with every value that it gives") {
    std::string text = file("all.world.json");
    const World world = parse_world(text);
    CHECK_NOTHROW(require_playable(world));
    // Saving leaves out only these two lines.
    for (const char* key : {"  \"$schema\"", "  \"rules\""}) {
        const std::size_t start = text.find(key);
        text.erase(start, text.find('\n', start) + 1 - start);
    }
    CHECK(world_text(world) == text);
}

TEST_CASE("The version 1 recording replays tick for tick, and wins") {
    const World world = parse_world(file("all.world.json"));
    const Game game{world};
    const Recording recording = parse_recording(file("win.tsv"));
    const std::string trace = file("trace.tsv");
    std::string_view expected = trace;
    take_line(expected);
    Tracer tracer{game, start_of(recording, world, game)};
    std::string row;
    for (const Input keys : recording.keys) {
        row.clear();
        tracer.step(keys, row);
        REQUIRE(row == std::string{take_line(expected)} + '\n');
    }
    CHECK(expected.empty());
    CHECK_THAT(row, says("\twin\t"));
}

TEST_CASE("The version 1 saved game resumes, and can be won") {
    Play play{parse_world(file("all.world.json"))};
    play.state = SavedGame::parse(file("midway.save")).resume(play.game);
    CHECK(play.game.stage(play.state).name == "Menagerie");
    CHECK(play.player().at == Point{8, 136});
    CHECK(play.state.lives == 3);
    CHECK(play.state.health == 2);
    CHECK(play.state.score == 3120);
    CHECK(play.state.clock == 189);
    CHECK(play.state.items_left == 1);
    CHECK(play.state.coins == 2);
    CHECK(SavedGame::of(play.game, play.state).flags == std::vector<std::string>{"clé", "lever"});
    TickEvent event = TickEvent::none;
    for (int tick = 0; tick < 1000 && !is_win(event); ++tick) event = play.tap(go_right);
    CHECK(is_win(event));
}

TEST_CASE("The version 1 files mean the same with any line ends, and with a byte-order mark") {
    const std::string mark = GENERATE(as<std::string>{}, "", "\xEF\xBB\xBF");
    const std::string end = GENERATE(as<std::string>{}, "\r\n", "\r", " \t\n\n");
    const auto same = [&](auto parse, const std::string& name) {
        return parse(resaved(file(name), mark, end)) == parse(file(name));
    };
    CHECK(same(parse_world, "all.world.json"));
    CHECK(same(parse_recording, "win.tsv"));
    CHECK(same(SavedGame::parse, "midway.save"));
}

}  // namespace inkmine::test
