#include <inkmine/base/files.hpp>
#include <inkmine/world/world_file.hpp>

#include "editor/driver.hpp"
#include "files/opening.hpp"
#include "files/recent_files.hpp"
#include "support/awkward.hpp"
#include "support/catch.hpp"

using namespace inkmine;
using namespace inkmine::test;

namespace {

/// Rests the pointer on every widget in view whose name holds `part`, which shows its tooltip.
int hover_over(Driver& driver, std::string_view part) {
    const auto marks = driver.shell().widgets().marks;
    int count = 0;
    for (const auto& [name, box] : marks) {
        if (name.find(part) == std::string::npos) continue;
        driver.move({box.x + box.width / 2, box.y + box.height / 2});
        ++count;
    }
    return count;
}

}  // namespace

TEST_CASE("Awkward names are shown as text in every workspace, and are left as they were") {
    Driver driver{awkward_world()};
    CHECK(hover_over(driver, awkward) >= 2);
    using Kind = Thing::Kind;
    for (const Thing thing :
         {Thing{Kind::guardian, 0}, {Kind::fixture, 0}, {Kind::fixture, 1}, {Kind::trigger, 0}}) {
        driver.editor().select(thing);
        driver.settle();
        CHECK(driver.shows("thing/delete"));
        hover_over(driver, "inspector/flag");
    }
    // The art workspace shows names only in tooltips and fields.
    driver.tap(Key::f2);
    CHECK(hover_over(driver, awkward) >= 2);
    driver.click("art/sprite/0" + awkward);
    for (const Key tab : {Key::f3, Key::f4, Key::f5}) {
        driver.tap(tab);
        hover_over(driver, awkward);
        // A name with a line break in it is cut there, which shows that all of it reached our own widgets.
        const auto& cut = driver.shell().widgets().shortened;
        CAPTURE(tab);
        CHECK(std::ranges::any_of(
            cut, [](const std::string& text) { return text.find(awkward) != std::string::npos; }));
    }
    CHECK(driver.world() == awkward_world());
}

TEST_CASE("Names that differ only before a ### are told apart in lists") {
    Driver driver{awkward_world()};
    const std::string second = "1" + awkward;
    driver.tap(Key::f4);
    driver.click("tunes/tune/" + second);
    driver.enter("tunes/name", "%n###");
    CHECK(driver.world().tunes[1].name == "%n###");

    driver.tap(Key::f2);
    driver.click("art/sprite/player");
    driver.click("art/delete");
    driver.click("delete/replacement");
    driver.click("delete/with/" + second);
    driver.click("delete/ok");
    CHECK(driver.world().player.name == second);
}

TEST_CASE("Files with awkward names are told apart in the browser") {
    const ScratchFolder folder;
    const std::string name = "%s%n{}\x1B###.world.json";
    for (const char* first : {"a", "b"}) save_world(awkward_world(), folder / (first + name));
    Driver driver{awkward_world(), folder / ("a" + name)};
    driver.control(Key::o);
    driver.double_click(driver.middle("browser/entry/b" + name));
    CHECK(driver.document().path() == folder / ("b" + name));
    CHECK(suggested_file_name(driver.world()) == "s-n-0-a-b-0-x-2j-é.world.json");
}

TEST_CASE("The list of recent files survives a Windows editor") {
    const ScratchFolder folder;
    write_file(folder / "recent.txt", "\xEF\xBB\xBF/a.world.json\r\n/b.world.json\r\n");
    CHECK(RecentFiles{folder.path()}.paths() ==
          std::vector<std::filesystem::path>{"/a.world.json", "/b.world.json"});
}
