#include <inkmine/base/files.hpp>

#include "player/pages/options_page.hpp"
#include "player/pages/play_page.hpp"
#include "player/pages/title_page.hpp"
#include "player/rig.hpp"
#include "support/folders.hpp"
#include "support/play.hpp"
#include "support/random.hpp"

namespace inkmine::test {
namespace {

using namespace player;

/// To the right is an item and then the last, which wins. To the left is death, for the only life.
World short_world() {
    World world = one_room({"..^...M...*.......*.............", "================================"});
    world.lives = 1;
    return world;
}

struct Arcade {
    ScratchFolder folder;
    SaveStore saves{folder_storage(folder.path()), "test"};
    std::optional<Rig> rig{folder.path()};
    World world = short_world();

    [[nodiscard]] std::shared_ptr<const Game> game() const { return std::make_shared<const Game>(world); }
    /// As a new run of the program.
    void switch_on() { rig.emplace(folder.path()).stack.open<TitlePage>(game(), saves); }
    /// Starts play at once, with nothing kept.
    const GameState& practise() {
        return rig->stack.open<PlayPage>(game(), new_game(*game())).session().state();
    }
    void take_first_item() {
        switch_on();
        rig->choose("Play");
        rig->hold(Key::right, 1.5);
    }
};

}  // namespace

TEST_CASE_METHOD(Arcade, "A win shows the ending, keeps the high score and leaves no saved game") {
    take_first_item();
    rig->hold(Key::right, 4.4);
    CHECK(rig->caption() == "You did it!: Play again");
    CHECK(saves.high_score() == 200);
    CHECK(!saves.has_game());
    rig->wait(1);
    rig->choose("Title screen");
    CHECK(rig->caption() == "Title screen: Play");
}

TEST_CASE_METHOD(Arcade, "A last jump does not dismiss the game over, and another game starts afresh") {
    take_first_item();
    rig->down(Key::left);
    for (int tries = 0; tries < 100 && rig->stack.playing(); ++tries) rig->wait(0.1);
    rig->up(Key::left);
    rig->tap(Key::space);
    CHECK(rig->caption() == "Game over: Play again");
    CHECK(saves.high_score() == 100);
    rig->wait(1);
    rig->tap(Key::space);
    CHECK(rig->stack.playing());
    CHECK(saves.load_game().score == 0);
}

TEST_CASE_METHOD(Arcade, "A game that goes round again shows its ending, and can be played on") {
    world.rules = Preset::manic_miner;
    world.rooms[0].portal = Portal{.cell = {8, 13}, .sprite = {"box"}, .opens = Opening::always};
    practise();
    rig->hold(Key::right, 3);
    rig->choose("Play on");
    CHECK(rig->stack.playing());
}

TEST_CASE_METHOD(Arcade, "Closing the window keeps the game, from play or from any page over it") {
    take_first_item();
    if (GENERATE(false, true)) {
        rig->tap(PadButton::start);
        rig->choose("Options");
    }
    rig->stack.feed(Quit{});
    CHECK(rig->stack.finished());

    switch_on();
    CHECK(rig->caption() == "Title screen: Continue");
    rig->tap(Key::enter);
    rig->tap(Key::escape);
    rig->choose("Save and leave");
    CHECK(rig->caption() == "Title screen: Continue");
    CHECK(saves.load_game().score == 100);
}

TEST_CASE_METHOD(Arcade, "A new game asks before it replaces a saved one") {
    take_first_item();
    rig->stack.feed(Quit{});
    switch_on();
    rig->choose("New game");
    rig->tap(Key::enter);
    CHECK(saves.load_game().score == 100);
    rig->choose("New game");
    rig->choose("Replace it");
    CHECK(saves.load_game().score == 0);
}

TEST_CASE_METHOD(Arcade, "A saved game that cannot be read is explained, and left alone") {
    folder_storage(folder.path())->write(saves.game_name(), "inkmine-saved-game 7\n");
    switch_on();
    rig->choose("Continue");
    CHECK_THAT(rig->caption(), says("Cannot continue") && says("format \"7\""));
    rig->stack.feed(Quit{});
    CHECK(read_file(folder / saves.game_name(), 99) == "inkmine-saved-game 7\n");
}

TEST_CASE_METHOD(Arcade, "If a game cannot be saved, leaving asks first") {
    write_file(folder / "games", "in the way");
    take_first_item();
    CHECK_THAT(rig->caption(), says("Not saved"));
    rig->wait(5);
    rig->stack.feed(Quit{});
    CHECK_THAT(rig->caption(), says("The game is not saved: Stay"));

    SECTION("Staying goes on with it") {
        rig->choose("Stay");
        CHECK(rig->stack.playing());
        rig->stack.feed(Quit{});
        CHECK(!rig->stack.finished());
    }
    SECTION("He may leave anyway") {
        rig->choose("Leave anyway");
        CHECK(rig->stack.finished());
    }
    SECTION("Closing again tries once more, and goes") {
        std::filesystem::remove(folder / "games");
        rig->stack.feed(Quit{});
        CHECK(rig->stack.finished());
        CHECK(saves.load_game().score == 100);
    }
}

TEST_CASE_METHOD(Arcade, "Play without a saves writes nothing, and steering sees every tick") {
    int ticks = 0;
    const auto replace_input = [&](Input /*held*/) {
        return ++ticks <= 20 ? std::optional{go_right} : std::nullopt;
    };
    rig->stack.open<PlayPage>(game(), new_game(*game()), PlaySetup{.replace_input = replace_input});
    rig->wait(5);
    CHECK(ticks == 21);
    CHECK(rig->stack.finished());
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE_METHOD(Arcade, "The pace follows the speed option, and not the monitor") {
    const int speed = GENERATE(50, 100, 200);
    rig->stack.change_settings([&](Settings& settings) { settings.speed = speed; });
    const GameState& state = practise();
    CHECK(rig->caption() == "Test");
    rig->wait(4.03, GENERATE(48, 60, 144));
    CHECK(state.clock == 44 * speed / 100);
}

TEST_CASE_METHOD(Arcade, "A pause stops the game, and the button that ends it does not jump") {
    const GameState& state = practise();
    rig->wait(1);
    rig->stack.feed(GENERATE(Event{FocusLost{}}, Event{KeyDown{{Key::h}}},
                             Event{PadButtonChanged{{}, PadButton::back, true}}));
    const int clock = state.clock;
    rig->wait(2);
    CHECK(rig->caption() == "Paused: Resume");
    CHECK(state.clock == clock);

    rig->hold(Key::space, 0.3);
    CHECK(state.clock == clock + 3);
    CHECK(state.player.motion == Motion::ground);
    rig->tap(Key::space);
    rig->wait(0.2);
    CHECK(state.player.motion == Motion::jump);
}

TEST_CASE_METHOD(Arcade, "Every option can be changed by pad, and is there on the next run") {
    rig->stack.open<OptionsPage>();
    for (const Option& option : all_options()) {
        rig->select(std::string{option.label});
        rig->tap(PadButton::left);
        CHECK(option.get(rig->stack.settings()) != option.get({}));
    }
    CHECK(load_settings(*folder_storage(folder.path())) == rig->stack.settings());
}

TEST_CASE_METHOD(Arcade, "Changing an option keeps the rest of settings.txt as it was typed") {
    write_file(folder / "settings.txt", "# Mine\nMusic = 3  # Quiet\nSPEED=75\n");
    rig.emplace(folder.path()).stack.open<OptionsPage>();
    rig->choose("Music");
    rig->choose("Colour clash");
    CHECK(read_file(folder / "settings.txt", 1000) == "# Mine\nMusic = 4  # Quiet\nSPEED=75\nclash = off\n");
}

TEST_CASE_METHOD(Arcade, "A flag of the command line is not kept with the options") {
    rig.emplace(folder.path(), ViewOptions{.crt = true}).stack.open<OptionsPage>();
    rig->choose("Music");
    CHECK(rig->stack.settings().crt);
    CHECK(load_settings(*folder_storage(folder.path())) == Settings{.music = Settings{}.music + 1});
}

TEST_CASE_METHOD(Arcade, "Options work, with a notice, where they cannot be read or written") {
    std::filesystem::create_directory(folder / "settings.txt");
    rig.emplace(GENERATE(false, true) ? folder.path() : "").stack.open<OptionsPage>();
    rig->choose("Colour clash");
    CHECK(!rig->stack.settings().clash);
    CHECK_THAT(rig->caption(), says("Options not saved"));
}

TEST_CASE_METHOD(Arcade, "Keys and pad buttons are redefined apart, and never those of the menus") {
    rig->stack.open<OptionsPage>();
    rig->choose("Keys and pad");
    rig->choose("Redefine keys");
    SECTION("Giving up half way changes nothing") {
        rig->tap(Key::j);
        rig->tap(PadButton::b);
        CHECK(rig->caption() == "Keys and pad: Redefine keys");
        CHECK(rig->stack.settings() == Settings{});
    }
    SECTION("A key that has a job is not taken") {
        for (const Key key : {Key::j, Key::j, Key::left_control, Key::k, Key::enter}) rig->tap(key);
        CHECK(rig->caption() == "Press a key for pause");
        rig->tap(Key::down);
        rig->choose("Redefine pad");
        for (const float tilt : {-0.9F, -1.0F, 0.0F, 1.0F, 0.0F})
            rig->stack.feed(PadAxisMoved{{}, PadAxis::right_x, tilt});
        for (const PadButton button : {PadButton::b, PadButton::y}) rig->tap(button);
        rig->tap(Key::down);
        CHECK(rig->caption() == "Keys and pad: Use the usual ones");

        rig.emplace(folder.path());
        const GameState& state = practise();
        const int x = state.player.at.x;
        rig->hold(Key::right, 0.5);
        CHECK(state.player.at.x == x);
        rig->hold(Key::k, 0.5);
        CHECK(state.player.at.x > x);
        rig->tap(PadButton::b);
        rig->wait(0.2);
        CHECK(state.player.motion == Motion::jump);
    }
}

TEST_CASE_METHOD(Arcade, "Loading stripes are brief and delay nothing, and reduced flashing stills all") {
    world.tiles[0].flash = true;
    switch_on();
    SECTION("As usual") {
        rig->stack.draw();
        CHECK(!rig->display.border().solid());
        rig->tap(Key::right);
        CHECK(rig->caption() == "Title screen: Options");
        rig->wait(1);
        rig->stack.draw();
        CHECK(rig->display.border().solid());
        CHECK(rig->stack.flash() == FlashPhase::swapped);
    }
    SECTION("Reduced") {
        rig->stack.change_settings([](Settings& settings) { settings.reduced_flashing = true; });
        rig->stack.draw();
        CHECK(rig->display.border().solid());
        rig->choose("Play");
        const Rgb sky = rig->picture().at({100, 50});
        rig->wait(0.4);
        CHECK(rig->picture().at({100, 50}) == sky);
    }
}

TEST_CASE_METHOD(Arcade, "A held direction repeats, and the pointer selects and chooses") {
    const MenuPage& page = rig->stack.open<OptionsPage>();
    rig->hold(Key::down, 0.3);
    CHECK(page.selected() == 1);
    rig->hold(Key::down, 0.6);
    CHECK(page.selected() >= 4);
    rig->stack.feed(PointerButtonChanged{{}, PointerButton::left, true}, Point{100, 30});
    CHECK(rig->caption() == "Keys and pad: Redefine keys");
}

TEST_CASE_METHOD(Arcade, "Any input, with any names, leaves a page that can be drawn and closed") {
    world.name = world.author = world.story = world.ending =
        GENERATE(std::string{}, std::string(3000, 'W') + "\n\xFF");
    Random random{3};
    const std::array keys{Key::enter, Key::enter, Key::escape, Key::down,
                          Key::up,    Key::left,  Key::right,  Key::h};
    switch_on();
    for (int round = 0; round < 150; ++round) {
        if (rig->stack.finished()) switch_on();
        rig->hold(random.pick(keys), random.one_in(8) ? 3 : 0.1);
        rig->stack.draw();
    }
    rig->stack.feed(Quit{});
    CHECK(rig->stack.finished());
}

}  // namespace inkmine::test
