#include <inkmine/base/files.hpp>
#include <inkmine/world/world_file.hpp>

#include "app/menu/main_menu.hpp"
#include "files/recent_files.hpp"
#include "player/rig.hpp"
#include "samples/demos.hpp"
#include "samples/samples.hpp"
#include "support/folders.hpp"
#include "support/play.hpp"

#include <thread>

namespace inkmine::test {
namespace {

struct Lobby : ScratchFolder, Rig {
    const ScratchFolder files;
    menu::MenuState state{.browsed = files.path()};
    const menu::MainMenu& page = stack.open<menu::MainMenu>(state);

    Lobby() : Rig{path()} { stack.advance({}); }
};

}  // namespace

TEST_CASE_METHOD(Lobby, "The menu lists each sample but the starter, and comes back after a game") {
    const std::vector<std::string_view> names = sample_names();
    CHECK(std::vector(names.begin(), names.begin() + 3) ==
          std::vector<std::string_view>{"down-tools", "crumbleigh-hall", "last-post"});
    std::size_t index = 0;
    for (const std::string_view name : names) {
        if (name == starter_name) continue;
        const std::string label = find_sample(name)->name;
        CHECK(page.entries()[index++].label == label);
        choose(label);
        choose("Play");
        tap(PadButton::start);
        choose("Save and leave");
        tap(PadButton::b);
        CHECK(caption() == "Menu: " + label);
    }
    CHECK(page.entries()[index].label == "Edit a world");
}

TEST_CASE_METHOD(Lobby, "Escape only selects Quit") {
    for (int presses = 0; presses < 3; ++presses) tap(Key::escape);
    CHECK(caption() == "Menu: Quit");
    tap(Key::enter);
    CHECK(stack.finished());
    CHECK(!state.to_edit);
}

TEST_CASE_METHOD(Lobby, "A file found in the browser is played, and joins the editor's recent list") {
    std::filesystem::create_directory(files / "inner");
    const auto file = files / "inner/mine.world.json";
    save_world(one_room({"M..*", "===="}), file);
    choose("Open a file");
    choose("inner/");
    choose("mine.world.json");
    choose("Play it");
    CHECK(caption() == "Title screen: Play");
    CHECK(RecentFiles{path()}.paths() == std::vector{file});

    choose("Menu");
    CHECK(caption() == "Menu: Open a file");
    choose("Edit a world");
    choose("mine");
    CHECK(stack.finished());
    CHECK(state.to_edit.value().origin.path == file);
}

TEST_CASE("The menu does not wait for large recent worlds, and shows each when it has been read") {
    const ScratchFolder folder;
    for (const char* name : {"first", "second"}) {
        World world = one_room({"M..*", "===="});
        world.name = name;
        write_file(folder / name, world_text(world) + std::string(std::size_t{2} << 20, ' '));
        RecentFiles{folder.path()}.add(folder / name);
    }
    menu::WorldList worlds{folder_storage(folder.path())};
    const int second = worlds.sample_count(), first = second + 1;
    CHECK(worlds.summary(second).loading);
    CHECK(worlds.summary(first).loading);
    for (const int index : {first, second}) {
        while (worlds.summary(index).loading) std::this_thread::yield();
        CHECK(worlds.summary(index).game->name == worlds.items()[index].label);
    }
}

TEST_CASE_METHOD(Lobby, "A new world is the starter, with no file yet") {
    choose("New world");
    CHECK(state.to_edit.value().world == starter_world());
    CHECK(state.to_edit->origin.path.empty());
}

TEST_CASE_METHOD(Lobby, "A world that cannot be played is explained on the screen") {
    const auto file = files / "bad.world.json";
    SECTION("One that cannot be read") {
        write_file(file, "{");
        stack.feed(FileDropped{file});
        choose("Play it");
        CHECK_THAT(caption(), says("Cannot play it") && says("bad.world.json"));
        tap(Key::escape);
        CHECK_THAT(caption(), says("Menu: "));
    }
    SECTION("One with a mistake can be taken to the editor") {
        save_world(one_room({"M..Q", "===="}), file);
        stack.feed(FileDropped{file});
        choose("Play it");
        choose("Mend it");
        CHECK(state.to_edit.value().origin.path == file);
    }
}

TEST_CASE_METHOD(Lobby, "A demo runs from the menu, and leaves nothing behind on the display") {
    choose("Demos");
    for (const Demo& demo : all_demos()) {
        const std::string title = demo.make().title;
        select(title);
        stack.draw();
        tap(PadButton::a);
        wait(0.1);
        CHECK(caption().starts_with(title));
        tap(PadButton::b);
        CHECK(caption() == "Demos: " + title);
        const Image shown = picture();
        CHECK(shown == with_border(to_image(display.canvas(), stack.flash()), Border{}));
        CHECK(!display.needs_gpu());
    }
}

}  // namespace inkmine::test
