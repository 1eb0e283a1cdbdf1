#include "editor/driver.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

#include <thread>

using namespace inkmine;
using namespace inkmine::test;

namespace {

/// The checker runs in real time. This waits for it, however long that takes; it gives up by itself.
void await_verdicts(Driver& driver) {
    if (!driver.editor().verdicts().enabled()) driver.menu("Play", "play/check");
    driver.wait(Seconds{1});
    while (driver.settle(), !driver.editor().verdicts().complete())
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
}

World rooms_with_high_item() {
    World world = one_room({"M....*", "################################"});
    add_room(world, {"................*", "", "", "", "", "################################"});
    world.rooms[1].items[0].cell.row = 8;
    join(world, 0, Edge::right, 1);
    return world;
}

}  // namespace

TEST_CASE("The editor finds an unreachable item, and sees when a ledge mends it") {
    Driver driver{rooms_with_high_item()};
    await_verdicts(driver);
    CHECK(driver.shows("verdict/room/finishable"));
    driver.tap(Key::f3);
    CHECK(driver.shows("verdict/0/finishable"));
    CHECK(driver.shows("verdict/1/impossible"));

    driver.click("verdict/game/impossible");
    CHECK(driver.editor().room_id() == RoomId{1});
    CHECK(driver.shows("reach/unreachable/16,8"));
    driver.tap(Key::k);
    CHECK(driver.shows("reach/standing"));

    driver.drag(driver.at({15, 13}), driver.at({17, 13}));
    await_verdicts(driver);
    CHECK(driver.shows("verdict/game/finishable"));
    CHECK_FALSE(driver.shows("reach/unreachable/16,8"));
    const std::vector<Cell>& standing = driver.editor().verdicts().of_room(RoomId{1})->standing;
    CHECK(std::ranges::count(standing, Cell{16, 12}) == 1);

    // A verdict on an earlier world is never shown as the present one's.
    driver.control(Key::z);
    CHECK_FALSE(driver.shows("verdict/game/finishable"));
    await_verdicts(driver);
    CHECK(driver.shows("verdict/game/impossible"));
}

TEST_CASE("One click plays the route as a ghost") {
    World world = rooms_with_high_item();
    world.rooms[1].items[0].cell.row = 12;
    Driver driver{world};
    await_verdicts(driver);
    driver.click("verdict/game/finishable");
    CHECK(driver.shows("playtest/ghost"));
    driver.wait(Seconds{40});
    CHECK(driver.shows("playtest/won"));
    CHECK_FALSE(driver.document().unsaved());
}
