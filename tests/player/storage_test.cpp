#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/platform/control_names.hpp>

#include "player/storage/save_store.hpp"
#include "player/storage/settings.hpp"
#include "support/catch.hpp"
#include "support/disk.hpp"
#include "support/folders.hpp"
#include "support/play.hpp"
#include "support/random.hpp"

namespace inkmine::test {
namespace {

using namespace player;

/// Two rooms. Walking right takes an item, a coin, a key and a life in the first, and ends in the second.
World corridor(Preset rules = Preset::modern) {
    World world = test_world(rules);
    world.tiles.push_back(
        {.symbol = symbol('o'), .traits = {Trait::empty, Trait::coin}, .frames = {Sprite::from_lines(1)}});
    Room& first = add_room(world, {"..M...*..o......................", "================================"});
    first.name = "The \"First\"\\ Ελλάδα";
    first.fixtures = {DoorKey{{12, 14}, {"gem"}, {"brass key"}}, PowerUp{{15, 14}, {"gem"}}};
    add_room(world, {"..........M.........*...*.......", "================================"});
    join(world, 0, Edge::right, 1);
    return world;
}

SavedGame after_walking(const World& world, int ticks = 125) {
    Play play{world};
    for (int tick = 0; tick < ticks; ++tick) play.tap(go_right);
    return SavedGame::of(play.game, play.state);
}

std::string damaged(std::string text, Random& random) {
    for (int edits = random.between(1, 3); edits > 0 && !text.empty(); --edits) {
        const int at = random.between(0, static_cast<int>(text.size()) - 1);
        const std::array<std::string, 8> pieces{"", "9", "99999999999", "-", "\"", "\n", "\\x", "\xFF"};
        text.replace(at, random.between(0, 3), random.pick(pieces));
    }
    return text;
}

}  // namespace

TEST_CASE("Settings survive their file") {
    Settings settings{.music = 0,
                      .effects = 10,
                      .speed = 75,
                      .clash = false,
                      .reduced_flashing = true,
                      .fit = true,
                      .crt = true,
                      .full_screen = true};
    rebind(settings.bindings, {{Key::equals, Button::left},
                               {static_cast<Key>(300), Button::right},
                               {Tilt{PadAxis::right_trigger}, Button::jump}});
    CHECK(parse_settings(settings_text(settings)) == settings);
    CHECK(parse_settings(settings_text({})) == Settings{});
}

TEST_CASE("The good lines of a damaged settings file survive") {
    const Settings settings = parse_settings(
        "\xEF\xBB\xBFMusic = 3\r\neffects = 99\nspeed = fast\n\xFF\xFE\ncrt=ON\n= =\njump = Escape\nleft = "
        "q\nright = Nothing");
    Settings expected{.music = 3, .crt = true};
    rebind(expected.bindings, {{Key::q, Button::left}});
    CHECK(settings == expected);
}

TEST_CASE("Whatever a settings file holds, values are in range and each button has a key and a pad control") {
    Random random{7};
    for (int round = 0; round < 200; ++round) {
        const Settings settings = parse_settings(damaged(settings_text({}), random));
        for (const Option& option : all_options())
            REQUIRE(std::clamp(option.get(settings), option.low, option.high) == option.get(settings));
        for (const Button button : play_buttons) {
            std::array<bool, 2> bound{};
            for (const Binding& each : settings.bindings) {
                if (each.button == button) bound[device_of(each.control) == Device::pad ? 1 : 0] = true;
            }
            REQUIRE(bound == std::array{true, true});
        }
    }
}

TEST_CASE("Every key has a name of its own") {
    for (int code = 1; code < 512; ++code) {
        const Control key = static_cast<Key>(code);
        REQUIRE(control_called(control_name(key)) == key);
    }
}

TEST_CASE("A saved game is readable, and in the world's terms") {
    const SavedGame saved = after_walking(corridor());
    const std::string text = saved.text();
    CHECK(text.starts_with("inkmine-saved-game 2\nroom 1 \"Room 1\"\n"));
    CHECK_THAT(text, says("lives 6\nhealth 1\nscore 110\n"));
    CHECK_THAT(text, says("flag \"brass key\"\n"));
    CHECK_THAT(text, says("Ελλάδα\"\n  item 6 14\n  coin 9 14\n  life 15 14\nend\n"));
    CHECK(SavedGame::parse(text) == saved);
}

TEST_CASE("A game resumes as its next life would begin, with all that was taken") {
    const Preset rules = GENERATE(Preset::modern, Preset::jet_set_willy, Preset::manic_miner);
    const int ticks = GENERATE(0, 20, 60, 125, 200);
    Play play{corridor(rules)};
    for (int tick = 0; tick < ticks; ++tick) play.tap(go_right);
    const GameState resumed = SavedGame::parse(SavedGame::of(play.game, play.state).text()).resume(play.game);
    CHECK(resumed.lives == play.state.lives);

    play.state.player.set_motion(Motion::fall, Player::fatal_fall);
    REQUIRE(play.tap(no_keys) == TickEvent::dead);
    CHECK(resumed.player == play.state.player);
    CHECK(resumed.room == play.state.room);
    CHECK(resumed.collected == play.state.collected);
    CHECK(resumed.flags == play.state.flags);
    CHECK(std::array{resumed.score, resumed.coins, resumed.items_left, resumed.grace} ==
          std::array{play.state.score, play.state.coins, play.state.items_left, play.state.grace});
}

TEST_CASE("A saved game follows edits to its world, or says why it cannot") {
    World world = corridor();
    const SavedGame saved = after_walking(world);
    const auto resumed = [&] { return saved.resume(Game{world}); };

    SECTION("New items, flags and rooms before the old ones shift nothing") {
        world.rooms[0].items.insert(world.rooms[0].items.begin(), {{20, 5}, {"gem"}});
        world.rooms[0].fixtures.insert(world.rooms[0].fixtures.begin(),
                                       DoorKey{{3, 3}, {"gem"}, {"iron key"}});
        world.rooms.insert(world.rooms.begin(), Room{.name = "New"});
        for (int number = 0; number < 3; ++number) world.rooms[number].id = RoomId{number};
        const GameState state = resumed();
        CHECK(state.room.stage == 2);
        CHECK(std::array{state.collected.test(0), state.collected.test(1)} == std::array{false, true});
        CHECK(std::array{state.flags.test(0), state.flags.test(1)} == std::array{false, true});
        CHECK(state.items_left == 3);
    }
    SECTION("A renamed room is still his") {
        world.rooms[1].name = "Scullery";
        CHECK(resumed().player.at == saved.place.start.at);
    }
    SECTION("An item that has moved is there to take again") {
        world.rooms[0].items[0].cell.row = 10;
        CHECK(resumed().items_left == 3);
    }
    SECTION("If his place is walled up, deadly or over a hole, he begins at the room's start") {
        const auto [row, tile] = GENERATE(table<int, char32_t>({{14, '#'}, {15, '^'}, {15, '.'}}));
        for (int column = 0; column < 8; ++column) world.rooms[1].cells[{column, row}].tile = symbol(tile);
        CHECK(resumed().player.at == world.rooms[1].start->at);
    }
    SECTION("There is always a last item to win with") {
        world.rooms[1].items.clear();
        CHECK(resumed().items_left == 1);
    }
    SECTION("Without his room it is refused, even if another has its number") {
        world.rooms.pop_back();
        CHECK_THROWS_WITH(resumed(), says("saved in \"Room 1\", and the world no longer has that room"));
        add_room(world, {"M", "####"}).name = "Another";
        CHECK_THROWS_WITH(resumed(), says("no longer has that room"));
    }
}

TEST_CASE("What is not a whole saved game is refused, with the cause") {
    const std::string text = after_walking(corridor()).text();
    CHECK_THROWS_WITH(SavedGame::parse(""), says("not a saved game"));
    CHECK_THROWS_WITH(SavedGame::parse("inkmine-saved-game 3\n"), says("format \"3\""));
    CHECK_THROWS_WITH(SavedGame::parse("inkmine-saved-game 1\n\nlives 0\n"),
                      says("line 3: \"0\" is not a number from 1"));
    for (std::size_t length = 0; length + 1 < text.size(); ++length)
        REQUIRE_THROWS_AS(SavedGame::parse(text.substr(0, length)), Error);
}

TEST_CASE("A damaged saved game is refused or can be played") {
    const std::string text = after_walking(corridor()).text();
    Play play{corridor()};
    Random random{11};
    int played = 0;
    for (int round = 0; round < 2000; ++round) {
        try {
            const SavedGame saved = SavedGame::parse(damaged(text, random));
            REQUIRE(SavedGame::parse(saved.text()) == saved);
            play.state = saved.resume(play.game);
            play.hold(jump_right, 20);
            ++played;
        } catch (const Error& error) {
            REQUIRE(*error.what() != '\0');
        }
    }
    CHECK(played > 50);
}

TEST_CASE("A save store keeps one world's game and its highest score") {
    const ScratchFolder folder;
    const SaveStore saves{folder_storage(folder.path()), "/a/mine.world.json"},
        other{folder_storage(folder.path()), "/b/mine.world.json"};
    const SavedGame saved = after_walking(corridor());
    saves.save_game(saved);
    for (const int score : {300, 500, 400}) saves.offer_score(score);
    CHECK(saves.high_score() == 500);
    CHECK(other.high_score() == 0);
    CHECK(!other.has_game());

    bool refused = false;
    try {
        const FullDisk full{20};
        saves.save_game(after_walking(corridor(), 1));
    } catch (const Error&) {
        refused = true;
    }
    CHECK(refused);
    CHECK(saves.load_game() == saved);
}

}  // namespace inkmine::test
