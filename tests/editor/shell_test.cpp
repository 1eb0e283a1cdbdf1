#include <inkmine/base/files.hpp>

#include "editor/driver.hpp"
#include "samples/samples.hpp"
#include "support/catch.hpp"

using namespace inkmine;
using namespace inkmine::test;
using editor::Tab;

TEST_CASE("Tabs are chosen by button, key or menu, and Escape ends a playtest") {
    Driver driver{starter_world()};
    driver.click("tab/map");
    CHECK(driver.editor().tab() == Tab::map);
    driver.tap(Key::f1);
    CHECK(driver.editor().tab() == Tab::room);
    driver.menu("View", "tab/art");
    CHECK(driver.editor().tab() == Tab::art);
    driver.tap(Key::f5);
    CHECK(driver.editor().tab() == Tab::playtest);
    driver.tap(Key::escape);
    CHECK(driver.editor().tab() == Tab::art);
}

TEST_CASE("Shortcuts follow the letter, not the key's position") {
    Driver driver{starter_world()};
    driver.editor().submit("lives", [](editor::Edit& edit) { edit.field(&World::lives) = 9; });
    driver.settle();
    driver.tap(Key::z, {.control = true}, U'w');  // A French keyboard.
    CHECK(driver.world().lives == 9);
    driver.tap(Key::w, {.control = true}, U'z');
    CHECK(driver.world() == starter_world());
    driver.tap(Key::y, {.control = true}, U'υ');  // A Greek one has no Latin letters.
    CHECK(driver.world().lives == 9);
}

TEST_CASE("Every shortcut can be shown in a menu or a tooltip") {
    Driver driver{starter_world()};
    for (const Key tab : {Key::f1, Key::f2, Key::f3, Key::f4, Key::f5}) {
        driver.tap(tab);
        for (const editor::Command& command : driver.editor().commands()) {
            CAPTURE(command.name);
            const bool bound = command.shortcut.letter != 0 || command.shortcut.key != Key::unknown;
            CHECK(command.shortcut.text().empty() == !bound);
        }
    }
}

TEST_CASE("An idle editor soon stops drawing") {
    Driver driver{starter_world()};
    driver.tap(GENERATE(Key::f1, Key::f2, Key::f3));
    driver.wait(Seconds{15});
    // It still looks now and then whether its file has changed.
    CHECK(driver.wait(Seconds{60}) <= 30);
}

TEST_CASE("No panel overlaps another and no text is cut, from 1280×640 up") {
    const auto [size, scale] = GENERATE(std::pair{Size{1280, 640}, 1.0F}, std::pair{Size{1280, 720}, 1.0F},
                                        std::pair{Size{1920, 1080}, 1.5F}, std::pair{Size{1920, 1080}, 1.0F});
    Driver driver{starter_world(), {}, {.window_size = size, .scale = scale}};
    for (const Key tab : {Key::f1, Key::f2, Key::f3, Key::f4, Key::f5}) {
        driver.tap(tab);
        CAPTURE(size.height, scale, tab);
        CHECK(driver.shell().widgets().scale == scale);
        CAPTURE(driver.shell().widgets().shortened);
        CHECK(driver.shell().widgets().shortened.empty());
        std::vector<Rect> panels;
        for (const auto& [name, box] : driver.shell().widgets().marks) {
            if (!name.starts_with("panel/")) continue;
            CHECK(intersection(box, Rect::at({}, size)) == box);
            CHECK(std::ranges::all_of(panels,
                                      [box = box](Rect other) { return intersection(box, other).empty(); }));
            panels.push_back(box);
        }
        CHECK(panels.size() >= 5);
    }
}

TEST_CASE("The menus' switches are as they were left when the editor opens again") {
    const ScratchFolder settings;
    const editor::ShellOptions options{.window_size = Size{1600, 900}, .settings = settings.path()};
    {
        Driver driver{starter_world(), {}, options};
        driver.menu("View", "view/grid");
        driver.menu("View", "view/reach");
        driver.menu("View", "view/scale-125");
        driver.editor().set_find_routes(true);
        driver.menu("Play", "play/check");
    }
    editor::Shell shell{starter_world(),
                        {},
                        {.window_size = options.window_size, .hidden = true, .settings = settings.path()}};
    shell.update({});
    CHECK_FALSE(shell.editor().command("view/grid").checked);
    CHECK(shell.editor().command("view/reach").checked);
    CHECK(shell.editor().command("view/scale-125").checked);
    CHECK_FALSE(shell.editor().verdicts().enabled());
}

TEST_CASE("A switch is written to the disk only once the user has paused") {
    const ScratchFolder settings;
    Driver driver{starter_world(), {}, {.settings = settings.path()}};
    driver.menu("View", "view/reach");
    CHECK_FALSE(editor::Preferences::load(settings.path()).reach);
    driver.wait(Seconds{3});
    CHECK(editor::Preferences::load(settings.path()).reach);
}

TEST_CASE("Saving preferences keeps the comments in editor.txt") {
    const ScratchFolder settings;
    write_file(settings / "editor.txt", "# Mine\nmuted = on # At work\n");
    editor::Preferences{.muted = false}.save(settings.path());
    CHECK(read_file(settings / "editor.txt", 1000) == "# Mine\nmuted = off # At work\n");
}

TEST_CASE("Preferences are read however they are typed, and a line that makes no sense changes nothing") {
    const ScratchFolder settings;
    write_file(settings / "editor.txt",
               "\xEF\xBB\xBFMuted=ON # Mine\r\nroom-grid = maybe\r\n\xFF\ninterface-percent = 9000\n "
               "art-grid = off ");
    CHECK(editor::Preferences::load(settings.path()) ==
          editor::Preferences{.muted = true, .art_grid = false});
}

TEST_CASE("A text field's shortcuts work on a layout with no Latin letters") {
    Driver driver{starter_world()};
    driver.click("room/name");
    driver.tap(Key::a, {.control = true}, GENERATE(U'α', U'ф'));
    driver.type("Attic");
    CHECK(driver.room().name == "Attic");
    CHECK(editor::shortcut_letter({Key::q, U';'}) == U'q');
    CHECK(editor::shortcut_letter({Key::z, U';'}) == U';');  // A Dvorak keyboard.
}

TEST_CASE("The pointer is found in pixels, at 150% and on a dense screen") {
    CHECK(to_pixels({100, 50}, {1280, 720}, {1920, 1080}) == Point{150, 75});
    CHECK(to_pixels({1279, 719}, {1280, 720}, {2560, 1440}) == Point{2558, 1438});
}
