#include <inkmine/game/recording.hpp>

#include "samples/samples.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/random_rooms.hpp"

using namespace inkmine;
using namespace inkmine::test;

TEST_CASE("A recording reads back as it was written") {
    Random random{1};
    const Recording recording{"3", Start{{16, 104}, Facing::left}, random_keys(random, 200)};
    CHECK(parse_recording(recording_text(recording)) == recording);
    CHECK(parse_recording(recording_text({})) == Recording{});
}

TEST_CASE("A recording means the same however it was saved") {
    const Recording expected{"3", Start{{16, 104}, Facing::left}, {jump_left, no_keys}};
    const std::string text = GENERATE(
        as<std::string>{}, "# room: 3\n# start: 16 104 left\nkeys\nLJ\n-",
        "\xEF\xBB\xBF# room: 3\r\n# start: 16 104 left\r\ntick\tkeys\r\n1\tLJ\r\n2\t-\r\n\r\n",
        "# room: 3\r# start: 16 104 left\rkeys\ttick\rLJ\t1\r-\t2\r",
        "\"# room: 3\"\t\t\n# start:\t16\t104\tLeft\n\t\t\n\"x\"\t\"Keys\"\t\n\t\"jl\"\t\n9\t - \t\n",
        "# room: 3\n# start: 16 104 left\ntick\tkeys\n#N/A\tLJ\n# a note\t\n2\t-\n",
        "# A note\n#Room:3\n# image: other.sna\n#start:  16 104 LEFT\nkeys\nLJ\n# halfway\n-\n");
    CAPTURE(text);
    CHECK(parse_recording(text) == expected);
}

TEST_CASE("A bad recording is refused with the line and the cause") {
    CHECK_THROWS_WITH(parse_recording("tick\tkeys\r\n1\tL\r\n2\tX\r\n"), says("line 3") && says("\"X\""));
    CHECK_THROWS_WITH(parse_recording("tick\tkeys\n1\n"), says("line 2"));
    CHECK_THROWS_WITH(parse_recording("tick,keys\n1,L\n"), says("line 1") && says("tabs"));
    CHECK_THROWS_WITH(parse_recording("# start: 1 up\nkeys\n"), says("line 1") && says("start"));
    CHECK_THROWS_WITH(parse_recording("# room: 1\n# room: 2\nkeys\n"), says("twice"));
    CHECK_THROWS_WITH(parse_recording("\xFF\xFEk"), says("UTF-8"));
    CHECK_THROWS_WITH(parse_recording(""), says("keys"));
}

TEST_CASE("A room or a start without its colon is refused, and a note is not") {
    for (const std::string comment :
         {"# room 1", "#Room1", "# room = Attic", "# room\t1", "\"# room Pump House\""})
        CHECK_THROWS_WITH(parse_recording("\n" + comment + "\nkeys\nR\n"),
                          says("line 2: the room needs a colon"));
    CHECK_THROWS_WITH(parse_recording("keys\n# start 16 104 left\nR\n"),
                      says("line 2: the start needs a colon"));
    CHECK(parse_recording("# rooms 1 to 3\n# start slowly\nkeys\nR\n# room 2\n") ==
          Recording{.keys = {go_right}});
    CHECK(parse_recording("# room 1 is hard\n# room: 1\nkeys\n").room == "1");
}

TEST_CASE("A recording takes what it leaves out from the room or the game") {
    World world = one_room({".M", "##"});
    add_room(world, {"...M", "#####"});
    add_room(world, {"......##"});
    const Game game{world};
    CHECK(start_of({}, world, game) == new_game(game));
    CHECK(start_of({"1"}, world, game).player.at.x == 24);
    CHECK(start_of({"room 2"}, world, game).player.at.x == 8);
    CHECK(start_of(new_recording(game, 2), world, game) == new_game(game, 2));
    CHECK_THROWS_WITH(start_of({"9"}, world, game), says("no room"));
    CHECK_THROWS_WITH(start_of({{}, Start{{3, 0}}}, world, game), says("even"));
}

TEST_CASE("Each sample's stored route wins it without losing a life") {
    REQUIRE(sample_names().size() >= 2);
    for (const std::string_view name : sample_names()) {
        CAPTURE(std::string{name});
        Play play{*find_sample(name)};
        TickEvent event = TickEvent::none;
        for (const Input input :
             load_recording(source_path("tests/data/routes/" + std::string{name} + ".tsv")).keys) {
            event = play.tap(input);
            if (event == TickEvent::dead) FAIL("the player died");
        }
        CHECK(is_win(event));
    }
}
