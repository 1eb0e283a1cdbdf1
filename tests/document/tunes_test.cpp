#include "editor/document/tunes.hpp"

#include <inkmine/world/world_file.hpp>

#include "editor/document/document.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"
#include "support/random.hpp"

using namespace inkmine;
using namespace inkmine::editor;

namespace {

using Text = std::vector<std::string>;

World musical_world() {
    World world = test::one_room({".M..*.", "######"});
    test::add_room(world, {"######"});
    world.tunes = {{.name = "march", .melody = {"C4 r"}}, {.name = "jig", .melody = {"D4 r"}}};
    world.title_tune = world.ending_tune = world.rooms[1].tune = TuneRef{"march"};
    world.tune = world.rooms[0].tune = TuneRef{"jig"};
    return world;
}

Text with_note(Text lines, Note note) {
    Voice voice = parse_voice(lines);
    place_note(voice, note, 4);
    rewrite(lines, voice, 4);
    return lines;
}

}  // namespace

TEST_CASE("Renaming or deleting a tune mends what played it, as one undo step") {
    Document document{musical_world()};
    const bool renaming = GENERATE(true, false);
    document.edit("change",
                  [&](Edit& edit) { renaming ? rename_tune(edit, 0, "waltz") : delete_tune(edit, 0); });
    const World& world = document.world();
    const auto expected = renaming ? std::optional{TuneRef{"waltz"}} : std::nullopt;
    CHECK((world.title_tune == expected && world.ending_tune == expected && world.rooms[1].tune == expected));
    CHECK((refers_to(world.tune, "jig") && refers_to(world.rooms[0].tune, "jig")));
    document.undo();
    CHECK((world == musical_world()));
}

TEST_CASE("Tunes keep names of their own, and a tune with no notes still saves") {
    Document document{musical_world()};
    for (const char* name : {"jig", ""})
        CHECK_THROWS(document.edit("rename", [&](Edit& edit) { rename_tune(edit, 0, name); }));
    document.edit("add", [](Edit& edit) {
        add_tune(edit, {.name = "jig"});
        add_tune(edit, {.name = "jig", .bass = {"", "C3"}});
    });
    CHECK(document.world().tunes[2].name == "jig-2");
    CHECK(document.world().tunes[3].name == "jig-3");
    CHECK((parse_world(world_text(document.world())) == document.world()));
}

TEST_CASE("A placed note shortens those in its way, and other lines keep the author's spelling") {
    const Text lines{"db4 - | - -", "", "a#4 - | c5 R"};
    CHECK(with_note(lines, {64, 5, 1}) == Text{"db4 - | - -", "", "Bb4 E4 C5 r"});
    CHECK(with_note(lines, {64, 3, 2}) == Text{"C#4 - - E4", "", "- Bb4 C5 r"});
    CHECK(with_note(lines, {64, 9, 1}) == Text{"db4 - | - -", "", "a#4 - | c5 R", "r E4 r r"});
    CHECK(with_note({"r r", "- C4"}, {64, 1, 1}) == Text{"r E4", "r C4"});
}

TEST_CASE("After any run of changes the text spells the voice") {
    test::Random random{7};
    Text lines{"- c4 | - r", "- - Db5", "", "r"};
    for (int i = 0; i < 300; ++i) {
        Voice voice = parse_voice(lines);
        const Note note{random.between(40, 90), random.between(0, 30), random.between(1, 6)};
        if (random.one_in(6)) resize_voice(voice, random.between(0, 30));
        place_note(voice, note, 6);
        rewrite(lines, voice, 6);
        REQUIRE((parse_voice(lines) == voice));
        REQUIRE((*voice.note_at(note.start) == note));
    }
}

TEST_CASE("A bar is as long as most lines are") {
    CHECK(bar_length(blank_tune()) == 8);
    CHECK(bar_length({.melody = {"G4 -", "C4 - E4 - G4 -", "C5 - - - r r"}}) == 6);
    CHECK(bar_length({.steps_per_beat = 3, .melody = {"C4"}}) == 12);
}
