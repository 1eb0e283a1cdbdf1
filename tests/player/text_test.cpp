// Files as people save them again, and an author's text in the player.

#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/game/recording.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/world_file.hpp>

#include "player/pages/title_page.hpp"
#include "player/rig.hpp"
#include "support/awkward.hpp"
#include "support/folders.hpp"

namespace inkmine::test {
namespace {

using namespace player;

const std::string composed = "caf\u00E9", decomposed = "cafe\u0301";
const std::string accent_named = R"("cafe\u0301" has an accent as a separate character)";

std::string utf16(std::string_view ascii, std::string mark) {
    for (const char letter : ascii) mark += {letter, '\0'};
    return mark;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

std::string problems_of(const World& world) {
    std::string all;
    for (const Problem& problem : find_problems(world)) all += problem.message + '\n';
    return all;
}

}  // namespace

TEST_CASE("A file in UTF-16 or a Windows code page is refused as not UTF-8") {
    const std::string mark = GENERATE(as<std::string>{}, "", "\xFF\xFE");
    CHECK_THROWS_WITH(parse_world(utf16("{}", mark)), says("save the file as UTF-8"));
    CHECK_THROWS_WITH(parse_recording(utf16("keys\r\nL\r\n", mark)), says("save the file as UTF-8"));
    CHECK_THROWS_WITH(SavedGame::parse(utf16("inkmine-saved-game 1", mark)), says("save the file as UTF-8"));
    CHECK_THROWS_WITH(parse_world("{\r\"name\": \"caf\xE9\"}"), says("line 2: this is not UTF-8"));
    CHECK_THROWS_WITH(parse_recording("keys\r\n# caf\xE9"), says("line 2: this is not UTF-8"));
    CHECK_THROWS_WITH(SavedGame::parse("inkmine-saved-game 1\nflag \"cl\xE9\""),
                      says("line 2: this is not UTF-8"));
}

TEST_CASE("A recording survives a spreadsheet, or the cell at fault is named") {
    CHECK(parse_recording("\"# room: The \"\"Big\"\" Hall, east\"\t\r\n\"tick\"\t\"keys\"\r\n1\t\"-\"\r\n") ==
          Recording{"The \"Big\" Hall, east", {}, {no_keys}});
    CHECK_THROWS_WITH(parse_recording("keys\tnote\nL\t\"two\nlines\"\n"),
                      says("line 3") && says("line break"));
    CHECK_THROWS_WITH(parse_recording("tick\tkeys\n1\t\n"), says("line 2") && says("is empty"));
}

TEST_CASE("Settings and high scores survive another editor, and a skipped line is pointed out") {
    const ScratchFolder folder;
    const auto notice = [&](const std::string& text) {
        write_file(folder / "settings.txt", text);
        return Rig{folder.path()}.caption();
    };
    CHECK(notice("\xEF\xBB\xBF# Mine\rMUSIC=3\r\rcrt = On # Better\r").empty());
    CHECK(load_settings(*folder_storage(folder.path())) == Settings{.music = 3, .crt = true});
    CHECK(notice(settings_text({})).empty());
    CHECK(notice("crt = on\nmusic = loud\n") == "settings.txt: line 2 is skipped: \"music = loud\"");
    CHECK_THAT(notice(utf16("music = 3\r\n", "\xFF\xFE")), says("save the file as UTF-8"));

    const SaveStore saves{folder_storage(folder.path()), "test"};
    folder_storage(folder.path())
        ->write(saves.score_name(),
                "\xEF\xBB\xBF"
                "700\r\n");
    CHECK(saves.high_score() == 700);
}

TEST_CASE("Two spellings of an accent that do not match are named as the cause") {
    const bool flipped = GENERATE(false, true);
    const std::string defined = flipped ? composed : decomposed, used = flipped ? decomposed : composed;
    World world = one_room({".M..*", "#####"});
    Room& room = world.rooms[0];
    room.name = defined;
    SECTION("in a room's name") {
        CHECK_THROWS_WITH(world.room_called(used), says(accent_named));
        CHECK_THROWS_WITH(parse_world(replaced(world_text(world), "{", "{\"start-room\": \"" + used + "\",")),
                          says(accent_named));
    }
    SECTION("in a sprite's") {
        world.sprites[defined] = world.sprites.at("gem");
        room.items[0].sprite = {used};
        CHECK_THAT(problems_of(world), says(accent_named));
    }
    SECTION("in a tune's") {
        world.tunes = {{.name = defined, .melody = {"C4"}}};
        room.tune = TuneRef{used};
        CHECK_THAT(problems_of(world), says(accent_named));
    }
    SECTION("in a flag's") {
        room.fixtures = {DoorKey{{8, 14}, {"gem"}, {defined}}, Door{{12, 13}, {"gem"}, {used}}};
        CHECK_THAT(problems_of(world), says(accent_named));
    }
    SECTION("in a tile's symbol") {
        const std::string text = world_text(world);
        CHECK_THROWS_WITH(parse_world(replaced(text, "\"#####.", "\"#####e\u0301")),
                          says("separate character"));
        CHECK_THROWS_WITH(parse_world(replaced(text, "\"symbol\": \"#\"", "\"symbol\": \"e\u0301\"")),
                          says("separate character"));
    }
}

TEST_CASE("Both spellings of an accent are drawn alike, and saved as they were given") {
    const auto title = [](const std::string& name) {
        World world = one_room({".M..*", "#####"});
        world.name = world.author = world.story = world.rooms[0].name = name;
        CHECK(parse_world(world_text(world)) == world);
        Rig rig{{}};
        rig.stack.open<TitlePage>(std::make_shared<const Game>(world), SaveStore{memory_storage(), "test"});
        return rig.picture();
    };
    CHECK(title(composed) == title(decomposed));
}

TEST_CASE("A game with awkward names is saved inside the games folder, and is continued") {
    const ScratchFolder folder;
    const std::string origin = GENERATE(as<std::string>{}, awkward, "../../up", "..", "a/%n\n");
    const SaveStore saves{folder_storage(folder.path()), origin};
    const std::filesystem::path file = folder / saves.game_name();
    CHECK(file.parent_path() == folder / "games");
    CHECK(path_text(file.stem()).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") ==
          std::string::npos);

    const auto game = std::make_shared<const Game>(awkward_world());
    Rig rig{folder.path()};
    rig.stack.open<TitlePage>(game, saves);
    rig.stack.draw();
    rig.choose("Play");
    rig.down(Key::right);
    for (int tries = 0; tries < 100 && !(saves.has_game() && saves.load_game().place.room.id == RoomId{1});
         ++tries)
        rig.wait(0.1);
    rig.stack.draw();
    const SavedGame saved = saves.load_game();
    CHECK(saved.place.room.name == "1" + awkward);
    CHECK(saved.flags == std::vector{awkward});
    CHECK(SavedGame::of(*game, saved.resume(*game)).flags == saved.flags);
}

}  // namespace inkmine::test
