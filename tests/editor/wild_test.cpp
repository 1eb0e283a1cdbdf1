#include "editor/document/things/kinds.hpp"
#include "editor/driver.hpp"
#include "fuzz/targets/wild_world.hpp"
#include "support/catch.hpp"

namespace inkmine::test {
namespace {

/// Selects each kind of thing in turn, which shows its marks and its form.
void look_at_things(Driver& driver) {
    std::string_view last_kind;
    for (const Thing thing : editor::things_of(driver.room())) {
        const std::string_view kind = editor::kind_name(editor::find_thing(driver.room(), thing).value());
        if (std::exchange(last_kind, kind) == kind) continue;
        driver.editor().select(thing);
        driver.settle();
    }
}

}  // namespace

TEST_CASE("Worlds full of extreme values can be opened, looked at in every tab, and played") {
    const int seed = GENERATE(range(0, 8));
    CAPTURE(seed);
    const World world = wild_world(wild_recipe(seed, 60));
    Driver driver{world};
    for (const Room& room : world.rooms) {
        driver.editor().go_to_room(room.id);
        driver.settle();
        look_at_things(driver);
    }
    for (const char* tab : {"tab/art", "tab/map", "tab/tunes", "tab/room"}) driver.click(tab);
    driver.tap(Key::f5);
    driver.hold(Key::right);
    driver.wait(Seconds{0.5});
    driver.tap(Key::escape);
    CHECK(driver.editor().tab() == editor::Tab::room);
    CHECK(driver.world() == world);
}

}  // namespace inkmine::test
