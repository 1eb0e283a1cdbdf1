#include "editor/document/tunes.hpp"

#include "editor/driver.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

#include <thread>

using namespace inkmine;
using namespace inkmine::test;

namespace {

using Text = std::vector<std::string>;

World musical_world() {
    World world = one_room({".M..........*...", "################"});
    world.tunes = {{.name = "march", .melody = {"C4 - r r", "E4 r G4 r"}, .bass = {"C3 - - -"}},
                   {.name = "jig", .melody = {"D4 r"}}};
    world.tune = TuneRef{"march"};
    return world;
}

/// The editor, on its Tunes tab.
struct Composer : Driver {
    explicit Composer(World world = musical_world()) : Driver{std::move(world)} { tap(Key::f4); }

    [[nodiscard]] const Tune& tune(int index = 0) { return world().tunes.at(index); }
    /// A point in a cell of the roll, `across` of the way along it.
    [[nodiscard]] Point cell(int step, int pitch, double across = 0.3) const {
        const Rect first = box("tunes/middle-c");
        return {first.x + static_cast<int>((step + across) * first.width),
                first.y + (middle_c - pitch) * first.height + first.height / 2};
    }
    [[nodiscard]] TunePosition heard() { return editor().speaker().position(); }
};

bool moves_on(Speaker& speaker) {
    const double from = speaker.position().steps;
    for (int tries = 0; tries < 5000 && speaker.position().steps == from; ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    return speaker.position().steps > from;
}

}  // namespace

TEST_CASE("A first tune is written in both voices and put to use, and every step is undone") {
    const World before = one_room({".M..*.", "######"});
    Composer composer{before};
    composer.click("tunes/new");
    composer.click(composer.cell(0, 64));
    composer.drag(composer.cell(2, 67), composer.cell(5, 69));
    composer.click("tunes/bass");
    composer.drag(composer.cell(0, 52), composer.cell(3, 52));
    composer.enter("tunes/tempo", "90");
    composer.click("tunes/use/title");
    composer.click("tunes/use/room");
    composer.enter("tunes/name", "overture");

    CHECK(composer.tune().melody[0] == "E4 r G4 - - - r r");
    CHECK(composer.tune().bass == Text{"E3 - - - r r r r"});
    CHECK(composer.tune().tempo == 90);
    CHECK(editor::refers_to(composer.world().title_tune, "overture"));
    CHECK(editor::refers_to(composer.room().tune, "overture"));
    for (int i = 0; i < 8; ++i) {
        REQUIRE((composer.world() != before));
        composer.control(Key::z);
    }
    CHECK((composer.world() == before));
}

TEST_CASE("Notes are moved, stretched and removed with the pointer") {
    Composer composer;
    SECTION("A note that another was dragged across comes back") {
        composer.move(composer.cell(4, 64));
        composer.press();
        composer.move(composer.cell(6, 62));
        composer.move(composer.cell(7, 65));
        composer.release();
        CHECK(composer.tune().melody == Text{"C4 - r r", "r r G4 F4"});
    }
    SECTION("Its end stretches it, in whichever voice it is") {
        composer.drag(composer.cell(3, 48, 0.9), composer.cell(5, 48));
        CHECK(composer.tune().bass == Text{"C3 - - -", "- - r r"});
    }
    SECTION("A fast drag with the right button removes all that it crosses") {
        composer.drag(composer.cell(2, 61), composer.cell(8, 70), PointerButton::right);
        CHECK(composer.tune().melody == Text{"C4 - r r", "r r r r"});
    }
    SECTION("The arrow keys transpose the chosen voice") {
        composer.tap(Key::up, {.shift = true});
        CHECK(composer.tune().melody == Text{"C5 - r r", "E5 r G5 r"});
        CHECK(composer.tune().bass == Text{"C3 - - -"});
    }
    SECTION("Removing a bar takes its notes") {
        composer.click("tunes/remove-bar");
        CHECK(composer.tune().melody == Text{"C4 - r r"});
    }
    composer.control(Key::z);
    CHECK((composer.world() == musical_world()));
}

TEST_CASE("Escape puts a dragged note back, and a click on a note changes nothing") {
    Composer composer;
    composer.click(composer.cell(0, 60));
    composer.move(composer.cell(0, 60));
    composer.press();
    composer.move(composer.cell(5, 62));
    REQUIRE((composer.world() != musical_world()));
    composer.tap(Key::escape);
    composer.move(composer.cell(6, 62));
    composer.release();
    CHECK((composer.world() == musical_world()));
    CHECK_FALSE(composer.document().undo_label());
}

TEST_CASE("Typed notes reach the tune, and a bad one is shown and guarded") {
    Composer composer;
    composer.click("tunes/text/bass");
    composer.tap(Key::end);
    composer.tap(Key::enter);
    composer.type("g2 x");
    CHECK(composer.tune().bass == Text{"C3 - - -", "g2 x"});
    CHECK(composer.shows("tunes/fault/bass"));

    SECTION("The roll leaves that voice alone") {
        composer.drag(composer.cell(0, 48), composer.cell(2, 50));
        CHECK(composer.tune().bass == Text{"C3 - - -", "g2 x"});
        CHECK_THAT(composer.editor().message().text, says("line 2, step 2"));
    }
    SECTION("Undo while typing writes nothing back") {
        composer.control(Key::z);
        CHECK((composer.world() == musical_world()));
    }
    SECTION("Another tune gets none of the text") {
        composer.click("tunes/tune/jig");
        CHECK((composer.tune(1) == musical_world().tunes[1]));
        CHECK_FALSE(composer.shows("tunes/fault/bass"));
    }
}

TEST_CASE("A bad note is quoted as it was typed") {
    World world = musical_world();
    world.tunes[0].bass = {"C-4"};
    Composer composer{world};
    // The message is too long for its place, so the whole of it is kept for a tooltip.
    CHECK(std::ranges::any_of(composer.shell().widgets().shortened, [](const std::string& text) {
        return text.starts_with("Line 1, step 1: \"C-4\"") && text.find("a hold (-)") != std::string::npos;
    }));
}

TEST_CASE("Tunes are duplicated and deleted down to none, and never share a name") {
    Composer composer;
    composer.enter("tunes/name", "jig");
    CHECK(composer.tune().name != "jig");
    composer.click("tunes/duplicate");
    composer.enter("tunes/name", "100%s ##1");
    CHECK(composer.tune(2).name == "100%s ##1");
    CHECK(composer.tune(2).melody == composer.tune().melody);
    for (int i = 0; i < 4; ++i) composer.click("tunes/delete");
    CHECK(composer.world().tunes.empty());
    CHECK_FALSE(composer.world().tune);
    composer.control(Key::z);
    CHECK(composer.shows("tunes/roll"));
}

TEST_CASE("A tune plays from the cursor until it is stopped or left, and then the editor sleeps") {
    Composer composer;
    composer.click(Point{composer.cell(5, 60).x, composer.box("tunes/roll").y + 8});
    composer.tap(Key::space);
    CHECK(composer.heard().steps >= 5);
    CHECK(moves_on(composer.editor().speaker()));
    CHECK(composer.wait(Seconds{0.5}) > 8);
    SECTION("Space") {
        composer.tap(Key::space);
        CHECK(composer.wait(Seconds{2}) < 3);
    }
    SECTION("Another tune") {
        composer.click("tunes/tune/jig");
        CHECK_FALSE(composer.heard().playing);
    }
    SECTION("Another tab") {
        composer.tap(Key::f1);
        CHECK_FALSE(composer.heard().playing);
    }
    CHECK_FALSE(composer.heard().playing);
}

TEST_CASE("A playtest plays the room's tune, holds it while paused, and can be muted") {
    Driver driver{musical_world()};
    driver.tap(Key::f5);
    Speaker& speaker = driver.editor().speaker();
    CHECK(moves_on(speaker));
    driver.tap(Key::enter);
    const double paused_at = speaker.position().steps;
    driver.wait(Seconds{0.2});
    driver.click("playtest/mute");
    CHECK(driver.editor().command("playtest/mute").checked);
    CHECK(speaker.position().steps == paused_at);
    driver.tap(Key::f4);
    CHECK(driver.editor().tab() == editor::Tab::room);
    CHECK_FALSE(speaker.position().playing);
}
