#include <inkmine/base/files.hpp>
#include <inkmine/formats/png.hpp>
#include <inkmine/formats/scr.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/world_file.hpp>

#include "app/program.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/random.hpp"
#include "world/small_world.hpp"

namespace inkmine::test {
namespace {

using Arguments = std::vector<std::string>;
constexpr Rgb red{215, 0, 0}, blue{0, 0, 215}, black{};
constexpr Point on_floor{100, 124};

void check_succeeds(const Arguments& arguments) {
    const Outcome outcome = run_inkmine(arguments);
    CAPTURE(arguments, outcome.err);
    REQUIRE(outcome.status == 0);
    CHECK(outcome.err.empty());
}

void check_refused(const Arguments& arguments, const std::string& message) {
    const Outcome outcome = run_inkmine(arguments);
    CAPTURE(arguments);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, says(message));
}

/// A folder that holds the small world.
struct Desk {
    ScratchFolder folder;
    std::string world = file("small.world.json"), png = file("out.png");

    Desk() { save_world(small_world(), to_path(world)); }
    [[nodiscard]] std::string file(std::string_view name) const { return path_text(folder / name); }
    [[nodiscard]] Image render(Arguments arguments) const {
        arguments.insert(arguments.begin(), {"render", "-o", png});
        check_succeeds(arguments);
        return decode_png(contents(png));
    }
};

TEST_CASE_METHOD(Desk, "new writes a playable world named after its file") {
    const std::string path = file("Żółta κοιλάδα.world.json");
    check_succeeds({"new", path});
    const World made = load_world(to_path(path));
    CHECK(made.name == "Żółta κοιλάδα");
    CHECK(find_problems(made).empty());
    CHECK(render({path}).size == screen_size);
}

TEST_CASE_METHOD(Desk, "new takes a file name that is not UTF-8") {
    const std::string path = file("caf\xE9.world.json");
    check_succeeds({"new", path});
    CHECK(load_world(to_path(path)).name == "caf\uFFFD");
}

TEST_CASE_METHOD(Desk, "new replaces a file only with --force") {
    check_refused({"new", world}, world + ": the file exists; use --force");
    CHECK(load_world(to_path(world)) == small_world());
    check_succeeds({"new", world, "--force"});
    CHECK(load_world(to_path(world)) != small_world());
}

TEST_CASE_METHOD(Desk, "render draws the first room, or one chosen by name or number") {
    const Image hall = render({world}), pump_house = render({world, "--room", "pump house"});
    REQUIRE(hall.size == Size{256, 192});
    CHECK(hall.at(on_floor) == red);
    CHECK(hall.at({100, 20}) == black);
    CHECK(hall.at({20, 110}) == Rgb{215, 215, 215});  // The player.
    CHECK(pump_house.at(on_floor) == blue);
    CHECK(render({world, "--room", "5"}) == pump_house);
    CHECK(render({"starter"}).size == screen_size);
}

TEST_CASE_METHOD(Desk, "render can enlarge a room and add its border") {
    const Image plain = render({world}), framed = render({world, "--border"});
    CHECK(render({world, "--scale", "3"}) == enlarged(plain, 3));
    Image expected{{320, 240}, red};
    paste(expected, plain, {32, 24});
    CHECK(framed == expected);
    CHECK(render({"--border", world, "--scale", "2"}) == enlarged(expected, 2));
    CHECK(render({world, "--border=narrow"}).size == Size{288, 216});
    CHECK(render({world, "--border=full"}).size == Size{352, 288});
}

TEST_CASE_METHOD(Desk, "render --map puts every room in its place") {
    const Image map = render({world, "--map"});
    REQUIRE(map.size == Size{512, 136});
    CHECK(map.at(on_floor) == red);
    CHECK(map.at(on_floor + Point{256, 0}) == blue);
}

TEST_CASE_METHOD(Desk, "render draws all of a large room, or for a .scr file one screen") {
    World large = small_world();
    Grid& cells = large.rooms[0].cells;
    const Block floor = cells[Cell::under(on_floor)];
    cells = Grid{80, 24, {large.rooms[0].background}};
    cells[{79, 23}] = floor;
    save_world(large, to_path(world));
    const Point far_corner = on_floor - Cell::under(on_floor).corner() + Cell{79, 23}.corner();
    const Image room = render({world}), map = render({world, "--map"});
    REQUIRE(room.size == Size{640, 192});
    CHECK(room.at(far_corner) == red);
    REQUIRE(map.size == Size{896, 200});
    CHECK(map.at(far_corner) == red);
    CHECK(map.at(on_floor + Point{640, 64}) == blue);
    CHECK_THAT(run_inkmine({"render", world, "-o", file("room.scr")}).out,
               says("the screen where play begins"));
    CHECK(contents(file("room.scr")).size() == scr_size);
}

TEST_CASE_METHOD(Desk, "render reads and writes .scr files exactly") {
    const std::string scr = file("room.SCR"), copy = file("copy.scr");
    check_succeeds({"render", world, "-o", scr});
    CHECK(render({scr}) == render({world}));

    Random random{1};
    std::string noise(scr_size, '\0');
    for (char& byte : noise) byte = static_cast<char>(random.between(0, 255));
    write_file(to_path(scr), noise);
    check_succeeds({"render", scr, "-o", copy});
    CHECK(contents(copy) == noise);

    write_file(to_path(scr), std::string(scr_bitmap_size, '\0'));
    CHECK(render({scr}) == Image{screen_size, {215, 215, 215}});
    write_file(to_path(scr), "short");
    check_refused({"render", scr, "-o", png}, scr + ": a .scr picture has 6912 bytes");
}

TEST_CASE_METHOD(Desk, "render never overwrites a world") {
    check_refused({"render", world, "-o", world}, "must end in .png or .scr");
    std::filesystem::create_symlink(to_path(world), to_path(png));
    check_refused({"render", world, "-o", png}, "this would replace a world");
    CHECK(load_world(to_path(world)) == small_world());
}

TEST_CASE_METHOD(Desk, "A broken world gets exit 2 with the file, the place and the cause") {
    const auto check = [&](const std::string& message) {
        check_refused({"render", world, "-o", png}, "inkmine: " + world + ": " + message);
        check_refused({"play", world}, "inkmine: " + world + ": " + message);
        CHECK_FALSE(std::filesystem::exists(to_path(png)));
    };
    World unfinished = small_world();
    unfinished.rooms[1].cells[{2, 4}].tile = symbol('Q');
    save_world(unfinished, to_path(world));
    check(R"(room "Pump House", row 4: unknown tile "Q")");
    write_file(to_path(world), "{\n\"inkmine-world\": 1,\n}");
    check("line 2: this is not valid JSON");
    write_file(to_path(world), R"({"inkmine-world": 99})");
    check("the world has format version 99");
    std::filesystem::remove(to_path(world));
    check("there is no such file or sample");
}

TEST_CASE_METHOD(Desk, "Bad usage gets exit 2 and says what is wrong") {
    check_refused({"paly"}, "paly");
    check_refused({"new"}, "WORLD is required");
    check_refused({"new", file("absent/a.world.json")}, "absent/a.world.json: cannot");
    check_refused({"render", world}, "--output is required");
    check_refused({"render", path_text(folder.path()), "-o", png}, "cannot read");
    check_refused({"render", world, "-o", png, "--scale", "0"}, "--scale");
    check_refused({"render", world, "-o", png, "--border=wide"}, "--border");
    check_refused({"render", world, "-o", png, "--room", "Attic"}, R"(no room "Attic"; it has 0 "Hall")");
    check_refused({"render", world, "-o", png, "--room", "0", "--map"}, "excludes");
    check_refused({"render", world, "-o", file("out.scr"), "--scale", "2"}, "need a .png");
}

TEST_CASE_METHOD(Desk, "With no display, play and the menu say so") {
    check_refused({}, "there is no display");
    check_refused({"play", world}, "there is no display");
}

TEST_CASE("Help, the version and the schema go to standard output") {
    const auto [argument, text] = GENERATE(table<std::string, std::string>(
        {{"--help", "render"}, {"--version", "inkmine "}, {"schema", world_schema()}}));
    const Outcome outcome = run_inkmine({argument});
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out, says(text));
}

}  // namespace
}  // namespace inkmine::test
