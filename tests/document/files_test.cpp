#include <inkmine/base/files.hpp>
#include <inkmine/world/world_file.hpp>

#include "document/edits.hpp"
#include "editor/document/files/autosave.hpp"
#include "files/folder_listing.hpp"
#include "files/recent_files.hpp"
#include "support/catch.hpp"
#include "support/disk.hpp"
#include "support/folders.hpp"
#include "world/small_world.hpp"

using namespace inkmine;
using namespace inkmine::editor;
using namespace inkmine::test;
namespace fs = std::filesystem;
using Time = Autosave::Time;

namespace {

/// The worlds that the next editor would offer, were this one killed now.
std::vector<World> left_by_a_kill(Autosave& autosave, const fs::path& settings) {
    autosave.wait();
    const ScratchFolder copy;  // A copy holds no lock.
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{settings}) {
        const fs::path& file = entry.path();
        if (is_folder(file) || file.filename() == "lock") continue;
        const fs::path copied = copy.path() / file.lexically_relative(settings);
        make_folder(copied.parent_path());
        write_file(copied, contents(file));
    }
    std::vector<World> worlds;
    for (const RecoveryFile& file : RecoveryFile::abandoned(copy.path())) worlds.push_back(file.read().world);
    return worlds;
}

}  // namespace

TEST_CASE("A save that fails at any point leaves the old file whole and the world unsaved") {
    const ScratchFolder folder;
    const fs::path path = folder / "mine.world.json";
    Document document{small_world()};
    document.save(path);
    set_lives(document, 9);
    const std::size_t size = world_text(document.world()).size();
    for (const std::size_t room : {std::size_t{0}, std::size_t{1}, size / 2, size - 1}) {
        CHECK_THROWS_WITH((FullDisk{room}, document.save(path)), says("cannot write"));
        CHECK(document.unsaved());
        CHECK(open_file(path).world == small_world());
        CHECK(list_folder(folder.path(), {}).size() == 1);
    }
    // Here it is the rename that fails.
    make_folder(folder / "folder.world.json/inside");
    CHECK_THROWS_WITH(document.save(folder / "folder.world.json"), says("cannot write"));
    CHECK(document.path() == path);
    CHECK(document.unsaved());
}

TEST_CASE("Opening and saving changes no byte, whatever the names and the path") {
    const ScratchFolder folder;
    const fs::path path = folder / "żółć 'καλά' 100%s.world.json";
    World world = small_world();
    world.name = "Zoë's \"Café\" \\ 鉱山";
    world.rooms[1].name = "L'été \"là\"";
    save_world(world, path);
    const std::string before = contents(path);

    Opened opened = open_file(path);
    Document{std::move(opened.world), opened.origin.path}.save(opened.origin.path);
    CHECK(contents(path) == before);
}

TEST_CASE("An unplayable world saves and reopens") {
    const ScratchFolder folder;
    Document document{small_world()};
    document.edit("break", [](Edit& edit) {
        edit.remove_sprite("player");
        edit.room(RoomId{0}).start.reset();
        edit.room(RoomId{0}).exits.up = RoomId{77};
        edit.field(&World::tiles).clear();
    });
    document.save(folder / "broken.world.json");
    CHECK(open_file(folder / "broken.world.json").world == document.world());
}

TEST_CASE("An import is unsaved and has no file") {
    const Opened opened = open_file(source_path("tests/data/classics/jet-set-willy/rooms.sna"));
    CHECK(opened.unsaved);
    CHECK(opened.origin.path.empty());
    CHECK_FALSE(opened.report.empty());
}

TEST_CASE("A new world is named after its file, which needs a folder") {
    const ScratchFolder folder;
    const Opened opened = open_new(folder / "Łódź.world.json");
    CHECK(opened.world.name == "Łódź");
    CHECK(opened.origin.path == folder / "Łódź.world.json");
    CHECK_THROWS_WITH(open_new(folder / "nowhere/a.world.json"), says("no such folder"));
    CHECK(suggested_file_name({.name = "../Zoë's  Mine!"}) == "zoës-mine.world.json");
    CHECK(suggested_file_name({}) == "untitled.world.json");
}

TEST_CASE("A watch reports each change of a file's bytes once") {
    const ScratchFolder folder;
    const fs::path path = folder / "a";
    write_file(path, "one");
    FileWatch watch{path, fingerprint("one")};
    fs::last_write_time(path, fs::last_write_time(path) - std::chrono::hours{1});
    CHECK(watch.poll() == FileWatch::Change::none);

    write_file(path, "two");
    CHECK(watch.poll() == FileWatch::Change::rewritten);
    CHECK(watch.poll() == FileWatch::Change::none);
    CHECK(watch.holds_other_work());

    fs::remove(path);
    CHECK(watch.poll() == FileWatch::Change::deleted);
    CHECK(watch.poll() == FileWatch::Change::none);
    CHECK_FALSE(watch.holds_other_work());
}

TEST_CASE("The check before a save sees a change that keeps the file's size and time") {
    const ScratchFolder folder;
    write_file(folder / "a", "one");
    FileWatch watch{folder / "a", fingerprint("one")};
    CHECK(watch.poll() == FileWatch::Change::none);
    const auto time = fs::last_write_time(folder / "a");
    write_file(folder / "a", "two");
    fs::last_write_time(folder / "a", time);
    CHECK(watch.holds_other_work());
}

TEST_CASE("The recovery file is never more than a second behind, even in constant editing") {
    const ScratchFolder settings;
    Document document{small_world()};
    Autosave autosave{settings.path()};
    CHECK(autosave.update(document, {}, Time{0}) == Time::max());
    for (int step = 0; step < 20; ++step) {
        document.gesture("drag", [step](Edit& edit) { edit.field(&World::lives) = step + 1; });
        CHECK(autosave.update(document, {}, Time{step / 4.0}) <= Time{step / 4.0} + Autosave::delay);
        if (step >= 4) CHECK(left_by_a_kill(autosave, settings.path()).at(0).lives >= step + 1 - 4);
    }
    CHECK(left_by_a_kill(autosave, settings.path()) == std::vector{document.world()});
    CHECK(autosave.update(document, {}, Time{60}) == Time::max());

    document.undo();
    CHECK(autosave.update(document, {}, Time{61}) == Time::max());
    CHECK(left_by_a_kill(autosave, settings.path()).empty());
}

TEST_CASE("A recovery file is offered only once its editor has gone, and to one editor at a time") {
    const ScratchFolder settings;
    const Origin origin{settings / "a b\nc.world.json", fingerprint("old")};
    Document document{small_world()};
    set_lives(document, 9);
    {
        Autosave autosave{settings.path()};
        autosave.write(document, origin);
        autosave.wait();
        CHECK(RecoveryFile::abandoned(settings.path()).empty());
    }
    std::vector<RecoveryFile> found = RecoveryFile::abandoned(settings.path());
    REQUIRE(found.size() == 1);
    CHECK(RecoveryFile::abandoned(settings.path()).empty());
    const Opened opened = found[0].read();
    CHECK(opened.world == document.world());
    CHECK(opened.origin.path == origin.path);
    CHECK(opened.origin.version == origin.version);

    Autosave next{settings.path()};
    next.adopt(std::move(found[0]));
    CHECK(left_by_a_kill(next, settings.path()) == std::vector{document.world()});
    next.discard();
    next.wait();
    CHECK(fs::is_empty(settings / "recovery"));
}

TEST_CASE("A recovery file that cannot be written is reported, kept whole and tried again") {
    const ScratchFolder settings;
    Document document{small_world()};
    Autosave autosave{settings.path()};
    set_lives(document, 8);
    autosave.write(document, {});
    autosave.wait();
    set_lives(document, 9);
    {
        const FullDisk full{100};
        autosave.write(document, {});
        autosave.wait();
    }
    CHECK_THAT(autosave.take_failure().value_or(""), says("cannot write"));
    CHECK(left_by_a_kill(autosave, settings.path()).at(0).lives == 8);
    (void)autosave.update(document, {}, autosave.update(document, {}, Time{0}));
    CHECK(left_by_a_kill(autosave, settings.path()).at(0).lives == 9);
}

TEST_CASE("Recent files are the latest ten, shared between editors") {
    const ScratchFolder settings;
    RecentFiles one{settings.path()}, other{settings.path()};
    for (int i = 0; i < 12; ++i) (i % 2 == 0 ? one : other).add(settings / std::to_string(i));
    one.add(settings / "5");
    const std::vector<fs::path> paths = RecentFiles{settings.path()}.paths();
    REQUIRE(paths.size() == RecentFiles::most);
    CHECK(paths[0] == settings / "5");
    CHECK(paths[1] == settings / "11");
    CHECK(paths.back() == settings / "2");
}

TEST_CASE("A damaged or unwritable list of recent files does no harm") {
    using namespace std::string_literals;
    const ScratchFolder settings;
    const std::string good = path_text(settings / "good");
    write_file(settings / "recent.txt",
               "\xff\xfe{\n" + good + "\0b\n\n"s + good + '\n' + good + "\nrelative");
    CHECK(RecentFiles{settings.path()}.paths() == std::vector{settings / "good"});
    RecentFiles homeless{settings / "missing"};
    homeless.add(settings / "new");
    CHECK(homeless.paths() == std::vector{settings / "new"});
}

TEST_CASE("A listing has folders first, then the files asked for") {
    const ScratchFolder folder;
    for (const char* name : {"b.PNG", "A.png", "c.txt", ".hidden.png"}) write_file(folder / name, "");
    make_folder(folder / "zoo");
    CHECK(list_folder(folder.path(), std::vector<std::string>{".png"}) ==
          std::vector<FolderEntry>{{"zoo", true}, {"A.png"}, {"b.PNG"}});
    CHECK(list_folder(folder.path(), {}).size() == 5);
    CHECK_THROWS_WITH(list_folder(folder / "c.txt", {}), says("cannot read this folder"));
}

TEST_CASE("A typed name is completed as its typist meant") {
    for (const char* name : {"/a/mine", "/a/mine.", "/a/mine.json", "/a/mine.world", "/a/mine.world.json"})
        CHECK(with_extension(name, ".world.json") == "/a/mine.world.json");
    CHECK(with_extension("/a/game.z80", ".world.json") == "/a/game.z80.world.json");
    CHECK(typed_path("/a/b", "../c/") == "/a/c");
    CHECK(typed_path("/a/b", "/c") == "/c");
    CHECK(typed_path("/a/b", "~/c") == home_folder() / "c");
    CHECK(typed_path("/a/b", "\"/c d\"") == "/c d");
    CHECK(typed_path("/a/b", "~c") == "/a/b/~c");
}
