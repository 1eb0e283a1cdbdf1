#include <inkmine/base/file_name.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/world/world_file.hpp>

#include "editor/driver.hpp"
#include "runtime/payload.hpp"
#include "samples/samples.hpp"
#include "support/catch.hpp"
#include "support/disk.hpp"
#include "world/small_world.hpp"

using namespace inkmine;
using namespace inkmine::test;
namespace fs = std::filesystem;

namespace {

const fs::path snapshot = source_path("tests/data/classics/manic-miner/inkmine-caverns.sna");

World with_lives(int lives) {
    World world = small_world();
    world.lives = lives;
    return world;
}

void set_lives(Driver& driver, int lives) {
    driver.editor().submit("lives", [lives](editor::Edit& edit) { edit.field(&World::lives) = lives; });
    driver.settle();
}

/// A folder with two worlds, and settings that outlast an editor.
struct Desk {
    ScratchFolder folder, settings;
    fs::path mine = folder / "mine.world.json", other = folder / "other.world.json";

    Desk() {
        save_world(small_world(), mine);
        save_world(with_lives(2), other);
    }
    [[nodiscard]] Driver edit(const fs::path& path = {}) const {
        return Driver{path.empty() ? small_world() : load_world(path), path, {.settings = settings.path()}};
    }
    /// Ends an editor as an exception would.
    void crash_with(int lives, const fs::path& path = {}) const {
        Driver driver = edit(path);
        set_lives(driver, lives);
    }
    [[nodiscard]] std::size_t recoverable() const {
        return editor::RecoveryFile::abandoned(settings.path()).size();
    }
};

}  // namespace

TEST_CASE_METHOD(Desk, "A world is saved under any Unicode name, and reopens from the Recent menu") {
    const fs::path path = folder / "Ελλάδα żółć/%s ##1.world.json";
    {
        Driver driver = edit();
        set_lives(driver, 9);
        driver.control(Key::s);
        driver.enter("browser/name", path_text(folder.path()));
        driver.click("browser/new-folder");
        driver.type("Ελλάδα żółć");
        driver.tap(Key::enter);
        driver.type("%s ##1");
        driver.tap(Key::enter);
        CHECK(driver.document().path() == path);
        CHECK_FALSE(driver.document().unsaved());
    }
    Driver driver = edit();
    CHECK_FALSE(driver.shows("recovery"));
    driver.menu("Recent", "recent/0");
    CHECK(driver.world() == with_lives(9));

    const std::string before = read_file(path, max_world_bytes);
    driver.control(Key::s);
    CHECK(read_file(path, max_world_bytes) == before);
}

TEST_CASE_METHOD(Desk, "Nothing discards without asking") {
    const int way = GENERATE(range(0, 8));
    const bool saving = GENERATE(false, true);
    CAPTURE(way, saving);
    RecentFiles{settings.path()}.add(other);
    Driver driver = edit(mine);
    const std::array<std::function<void()>, 8> leave{
        [&] { driver.control(Key::n); },
        [&] { driver.control(Key::o), driver.enter("browser/name", "other"); },
        [&] { driver.menu("Recent", "recent/1"); },
        [&] { driver.menu("File", "file/sample/" + std::string{sample_names()[0]}); },
        [&] { driver.drop(other); },
        [&] { driver.drop(snapshot); },
        [&] { driver.control(Key::q); },
        [&] { driver.close_window(); }};
    const auto left = [&] { return driver.shell().finished() || driver.document().path() != mine; };
    set_lives(driver, 9);

    leave[way]();
    REQUIRE(driver.shows("unsaved"));
    driver.tap(Key::escape);
    CHECK_FALSE(driver.shows("unsaved"));
    CHECK_FALSE(left());
    CHECK(driver.world() == with_lives(9));

    leave[way]();
    driver.click(saving ? "unsaved/save" : "unsaved/discard");
    CHECK(left());
    CHECK(load_world(mine) == (saving ? with_lives(9) : small_world()));
}

TEST_CASE_METHOD(Desk, "Revert asks, and then reads the file again") {
    Driver driver = edit(mine);
    set_lives(driver, 9);
    driver.menu("File", "file/revert");
    driver.tap(Key::escape);
    CHECK(driver.world() == with_lives(9));
    driver.menu("File", "file/revert");
    if (GENERATE(false, true)) {
        driver.click("revert/save");
        driver.enter("browser/name", "copy");
        CHECK(load_world(folder / "copy.world.json") == with_lives(9));
    } else {
        driver.click("revert/discard");
    }
    CHECK(driver.world() == small_world());
    CHECK(driver.document().path() == mine);
    CHECK_FALSE(driver.document().unsaved());
}

TEST_CASE_METHOD(Desk, "A cancelled save cancels what it was for") {
    Driver driver = edit();
    set_lives(driver, 9);
    driver.close_window();
    driver.click("unsaved/save");
    REQUIRE(driver.shows("browser"));
    driver.tap(Key::escape);
    driver.control(Key::s);
    driver.enter("browser/name", path_text(folder / "new"));
    CHECK(load_world(folder / "new.world.json") == with_lives(9));
    CHECK_FALSE(driver.shell().finished());
}

TEST_CASE_METHOD(Desk,
                 "A refused or broken-off write is shown, and leaves the world unsaved and the file whole") {
    Driver driver = edit(mine);
    set_lives(driver, 9);
    driver.close_window();
    if (GENERATE(false, true)) {
        const FullDisk full{100};
        driver.click("unsaved/save");
    } else {
        fs::permissions(mine, fs::perms::owner_read);
        driver.click("unsaved/save");
    }
    CHECK(driver.shows("save-failed"));
    CHECK(driver.document().unsaved());
    CHECK_FALSE(driver.shell().finished());
    CHECK(load_world(mine) == small_world());
}

TEST_CASE_METHOD(Desk, "A file that does not open leaves the document alone") {
    Driver driver = edit(mine);
    set_lives(driver, 9);
    write_file(folder / "bad.world.json", "{\"rooms\": [");
    write_file(folder / "bad.z80", "no game");
    for (const char* name : {"bad.world.json", "bad.z80", "missing.world.json", "."}) {
        driver.drop(folder / name);
        driver.click("open-failed/ok");
        CHECK(driver.world() == with_lives(9));
        CHECK(driver.document().undo_label() == "lives");
    }
}

TEST_CASE_METHOD(Desk, "An import shows its report, is unsaved, and is never saved over its snapshot") {
    fs::copy(snapshot, folder / "game.sna");
    fs::create_symlink(folder / "game.sna", folder / "link.world.json");
    Driver driver = edit(mine);
    driver.menu("File", "file/import");
    driver.double_click(driver.middle("browser/entry/game.sna"));
    driver.click("imported/ok");
    CHECK(driver.document().unsaved());
    driver.control(Key::s);
    driver.enter("browser/name", "link");
    driver.click("replace/replace");
    driver.click("save-failed/save-as");
    driver.enter("browser/name", "game.sna");
    CHECK(load_world(folder / "game.sna.world.json") == driver.world());
    CHECK(file_fingerprint(folder / "game.sna") == file_fingerprint(snapshot));
}

TEST_CASE_METHOD(Desk, "A dropped picture goes to the art workspace") {
    Driver driver = edit(mine);
    driver.drop(folder / "sheet.PNG");
    CHECK(driver.editor().tab() == editor::Tab::art);
    CHECK_FALSE(driver.shows("open-failed"));
}

TEST_CASE_METHOD(Desk, "The browser asks before it replaces a file") {
    Driver driver = edit(mine);
    driver.tap(Key::s, {.shift = true, .control = true});
    driver.enter("browser/name", "other");
    driver.tap(Key::enter);
    REQUIRE(driver.shows("replace"));
    driver.tap(Key::escape);
    CHECK(load_world(other) == with_lives(2));
    driver.enter("browser/name", "nowhere/other");
    CHECK(driver.shows("browser/error"));
    driver.click("browser/entry/other.world.json");
    driver.click("browser/accept");
    driver.click("replace/replace");
    CHECK(load_world(other) == small_world());
}

TEST_CASE_METHOD(Desk, "The browser is worked by pointer or keys, and draws only the rows in view") {
    make_folder(folder / "many");
    for (int i = 0; i < 2000; ++i)
        fs::create_hard_link(other, folder / ("many/" + std::to_string(i) + ".txt"));
    Driver driver = edit(mine);
    driver.control(Key::o);
    driver.double_click(driver.middle("browser/entry/many"));
    CHECK_FALSE(driver.shows("browser/entry/0.txt"));
    driver.click("browser/filter");
    driver.click("browser/filter/all");
    CHECK(driver.shows("browser/entry/0.txt"));
    CHECK_FALSE(driver.shows("browser/entry/999.txt"));
    driver.enter("browser/name", "missing");
    CHECK(driver.shows("browser/error"));
    driver.click("browser/up");
    for (int i = 0; i < 3; ++i) driver.tap(Key::down);
    driver.tap(Key::enter);
    CHECK(driver.document().path() == other);
}

TEST_CASE_METHOD(Desk, "An editor that ends without quitting leaves its work to be recovered") {
    const fs::path path = GENERATE(false, true) ? mine : fs::path{};
    crash_with(9, path);
    {
        Driver driver = edit();
        driver.click("recovery/later");
        CHECK(driver.world() == small_world());
        driver.close_window();
    }
    {
        Driver driver = edit();
        driver.click("recovery/recover");
        CHECK(driver.world() == with_lives(9));
        CHECK(driver.document().path() == path);
        CHECK(driver.document().unsaved());
        CHECK(recoverable() == 0);  // It is this editor's now.
    }
    {
        Driver driver = edit();
        driver.tap(Key::enter);
        driver.control(Key::s);
        if (path.empty()) driver.enter("browser/name", path_text(folder / "found"));
        CHECK(load_world(driver.document().path()) == with_lives(9));
    }
    CHECK(recoverable() == 0);
}

TEST_CASE_METHOD(Desk, "Work that was deliberately discarded is not offered again") {
    crash_with(9);
    {
        Driver driver = edit();
        driver.click("recovery/discard");
        set_lives(driver, 8);
        driver.wait(Seconds{2});
        driver.close_window();
        driver.click("unsaved/discard");
    }
    CHECK(list_folder(settings / "recovery", {}).empty());
}

TEST_CASE_METHOD(Desk, "Recovering asks before it replaces unsaved work or a newer file") {
    crash_with(9, mine);
    save_world(with_lives(3), mine);
    Driver driver = edit();
    driver.tap(Key::escape);
    set_lives(driver, 8);
    for (const char* answer : {"unsaved/cancel", "unsaved/discard"}) {
        driver.menu("File", "file/recover");
        driver.click("recovery/recover");
        driver.click(answer);
    }
    driver.click("changed/keep");
    CHECK(driver.world() == with_lives(9));
    driver.control(Key::s);
    CHECK(driver.shows("conflict"));
}

TEST_CASE_METHOD(Desk, "A file that changed on disk can be reloaded") {
    Driver driver = edit(mine);
    driver.editor().go_to_room(RoomId{5});
    save_world(with_lives(33), mine);
    driver.wait(Seconds{3.5});
    driver.click("changed/reload");
    CHECK(driver.world() == with_lives(33));
    CHECK(driver.editor().room_id() == RoomId{5});
    CHECK_FALSE(driver.document().unsaved());
}

TEST_CASE_METHOD(Desk, "A save never silently replaces someone else's changes") {
    Driver driver = edit(mine);
    set_lives(driver, 9);
    save_world(with_lives(33), mine);
    if (GENERATE(false, true)) {
        driver.wait(Seconds{3.5});
        driver.click("changed/keep");
    }
    driver.control(Key::s);
    driver.click("conflict/cancel");
    driver.wait(Seconds{10});
    CHECK(load_world(mine) == with_lives(33));
    driver.control(Key::s);
    driver.click("conflict/replace");
    CHECK(load_world(mine) == with_lives(9));
    driver.wait(Seconds{10});
    CHECK_FALSE(driver.shows("changed"));
}

TEST_CASE_METHOD(Desk, "A world whose file is deleted or broken counts as unsaved") {
    Driver driver = edit(mine);
    fs::remove(mine);
    driver.wait(Seconds{3.5});
    CHECK(driver.document().unsaved());
    driver.click("deleted/save");
    CHECK(load_world(mine) == small_world());

    write_file(mine, "<<<<<<< ours");
    driver.wait(Seconds{3.5});
    CHECK_FALSE(driver.shows("changed/reload"));
    driver.click("changed/keep");
    CHECK(driver.document().unsaved());
}

TEST_CASE_METHOD(Desk, "Closing the window asks even over another dialog") {
    Driver driver = edit(mine);
    set_lives(driver, 9);
    if (GENERATE(false, true)) {
        driver.control(Key::o);
    } else {
        driver.click("tab/art");
        driver.click("art/import");
    }
    REQUIRE(driver.shows("browser"));
    driver.close_window();
    driver.tap(Key::enter);
    CHECK(driver.shell().finished());
    CHECK(load_world(mine) == with_lives(9));
}

TEST_CASE_METHOD(Desk, "Saving in the middle of typing saves what has been typed") {
    Driver driver = edit(mine);
    driver.click("room/name");
    driver.control(Key::a);
    driver.type("Attic");
    driver.control(Key::s);
    CHECK(load_world(mine).rooms[0].name == "Attic");
    CHECK_FALSE(driver.document().unsaved());
}

TEST_CASE_METHOD(Desk, "Export writes the world as it is now, and offers the same folder next time") {
    Driver driver = edit(mine);
    for (const int lives : {8, 9}) {
        set_lives(driver, lives);
        driver.menu("File", "file/export");
        driver.click("export/ok");
        if (lives == 8) driver.type("For Zoë");
        driver.tap(Key::enter);
        driver.click("exported/ok");
        const fs::path game = folder / "For Zoë" / to_path(file_stem_for(driver.world().name));
        CHECK(parse_world(runtime::payload_of(game).value().world) == with_lives(lives));
    }
    CHECK(driver.document().unsaved());
    CHECK(load_world(mine) == small_world());
}

TEST_CASE_METHOD(Desk, "Export asks before it writes among other files, and says why it cannot go on") {
    Driver driver = edit(mine);
    write_file(folder / "README.txt", "Mine");
    for (const std::string answer : {"cancel", "export"}) {
        CHECK(read_file(folder / "README.txt", 100) == "Mine");
        driver.menu("File", "file/export");
        driver.click("export/ok");
        driver.enter("browser/name", ".");
        driver.click("export-over/" + answer);
    }
    driver.click("exported/ok");
    CHECK(fs::exists(folder / "LICENCES.txt"));

    driver.menu("File", "file/export");
    driver.click("export/ok");
    driver.enter("browser/name", path_text(other));
    driver.click("export-failed/ok");
    CHECK(load_world(other) == with_lives(2));

    driver.editor().submit("player", [](editor::Edit& change) { change.field(&World::player) = {"nobody"}; });
    driver.settle();
    driver.menu("File", "file/export");
    CHECK(driver.shows("export-failed/ok"));
}
