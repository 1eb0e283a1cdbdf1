#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/world/file/json.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/world_file.hpp>

#include "support/catch.hpp"
#include "support/folders.hpp"
#include "world/random_world.hpp"
#include "world/small_world.hpp"

#include <set>
#include <sstream>

namespace inkmine::test {
namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    REQUIRE(text.find(from) != std::string::npos);
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string small_text_with(std::string_view from, std::string_view to) {
    return replaced(world_text(small_world()), from, to);
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream{text};
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

std::string repeated(std::string_view text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
}

TEST_CASE("Saving then loading changes nothing, and saving again gives the same bytes") {
    std::set<std::size_t> kinds;
    for (int seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        const World world = random_world(seed);
        const std::string text = world_text(world);
        const World loaded = parse_world(text);
        REQUIRE(loaded == world);
        REQUIRE(world_text(loaded) == text);
        for_each_field<Guardian>(world, [&](const Guardian& guardian) { kinds.insert(guardian.index()); });
    }
    CHECK(kinds.size() == std::variant_size_v<Guardian>);
}

TEST_CASE("A world that would not open again never replaces a file") {
    const ScratchFolder folder;
    const auto path = folder / "mine.world.json";
    World world = small_world();
    save_world(world, path);
    world.lives = 0;
    CHECK_THROWS_WITH(save_world(world, path), says("mine.world.json: cannot save: \"lives\""));
    CHECK(load_world(path) == small_world());
}

TEST_CASE("Changing one cell changes one line") {
    for (int seed = 0; seed < 20; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        World world = random_world(seed);
        const auto before = lines_of(world_text(world));
        random.pick(world.rooms).cells[{random.between(0, 31), random.between(0, 15)}].tile = symbol('Q');
        const auto after = lines_of(world_text(world));
        REQUIRE(after.size() == before.size());
        int changed = 0;
        for (std::size_t i = 0; i < before.size(); ++i) changed += before[i] != after[i] ? 1 : 0;
        CHECK(changed == 1);
    }
}

TEST_CASE("Defaults are left out") {
    World world;
    CHECK(world_text(world) == "{\n  \"inkmine-world\": 1,\n  \"rooms\": []\n}\n");

    const auto check_keys = [&]<class T>(const T&) {
        const std::string text = world_text(world);
        T::describe([&](auto /*member*/, const Field& field) {
            if (field.key.empty() || field.key == "name") return;  // A room's name is always there.
            CAPTURE(field.key, text);
            CHECK((text.find(quote(field.key) + ":") != std::string::npos) == (field.need == Need::required));
        });
    };
    world.rooms.resize(1);
    check_keys(Room{});
    for_each_kind<Guardian>([&](const auto& guardian) {
        world.rooms[0].guardians = {guardian};
        check_keys(guardian);
    });
    world = {};
    world.tiles.resize(1);
    check_keys(Tile{});
}

TEST_CASE("A room is referred to by name, or by number when a name would not do") {
    World world = small_world();
    CHECK_THAT(world_text(world), says(R"("right": "Pump House")") && says(R"("number": 5)"));
    CHECK_THAT(world_text(world), !says(R"("number": 0)"));
    world.rooms[1].name = GENERATE("Hall", "");
    CHECK_THAT(world_text(world), says(R"("right": 5)"));
}

TEST_CASE("How a file is spelt changes nothing") {
    const std::string text = GENERATE(
        "\xEF\xBB\xBF" + world_text(small_world()), small_text_with("\n", "\r\n"), small_text_with("\n", ""),
        small_text_with("  ", "\t"), small_text_with("\"red\"", "\"RED\""),
        small_text_with("\"blue\"", "\"Blue\""), small_text_with("\"patroller\"", "\"Patroller\""),
        small_text_with("104", "104.0"), small_text_with("Hall", "H\\u0061ll"),
        small_text_with(R"("right": "Pump House")", R"("right": 5)"),
        small_text_with(R"("name": "Small")", R"("$schema": "x", "author": null, "name": "Small")"),
        small_text_with(R"("cell": [7, 11], "sprite": "gem")", R"("sprite": "gem", "cell": [7, 11])"),
        replaced(small_text_with("\"inkmine-world\": 1,", ""), "\n}\n", ", \"inkmine-world\": 1}"));
    CAPTURE(text);
    CHECK(parse_world(text) == small_world());
}

TEST_CASE("Text that is not JSON is refused with its line and the cause") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {" \n", "the file is empty"},
        {"{\n\"a\": [1,", "line 2: the file ends too soon"},
        {"{\n\"a\": 1\n\"b\": 2}",
         "line 3: this is not valid JSON: unexpected string literal; expected '}'; is a comma"},
        {"{\n\"a\": 1,\n\n}", "line 2: this is not valid JSON: remove the comma"},
        {"{\n\"a\": “red”}",
         "line 2: this is not valid JSON: a stray word or sign; text needs straight double quotes"},
        {"{\n\n// Mine\n}",
         "line 3: this is not valid JSON: a stray word or sign; text needs straight double quotes, and "
         "comments"},
        {"{\n  \"a\": tru\n    }", "line 2: this is not valid JSON: a stray word"},
        {"{\n  \"a\": \"open\n    }", "line 2: this is not valid JSON: invalid string"},
        {"{\n  \"a\": [1,\n     ", "line 2: the file ends too soon"},
        {std::string{"{}\n\0more", 8}, "line 2: this is not UTF-8 text"},
        {"{\n\"a\": 1e999}", "line 2: this is not valid JSON: number overflow"},
        {"{\"a\": 1,\n\"a\": 2}", "line 2: the key \"a\" is given twice"},
        {"{\n\"name\": \"Caf\xE9\"}", "line 2: this is not UTF-8 text"},
        {std::string{"{\0}\0", 4}, "line 1: this is not UTF-8 text"},
        {"[1, 2]", "this is not an Inkmine world"},
    }));
    CHECK_THROWS_WITH(parse_world(text), says(message));
}

TEST_CASE("A mistake is refused with the file, the place and the cause") {
    const std::string floor = '"' + std::string(32, '#') + '"';
    const auto [from, to, message] = GENERATE_COPY(table<std::string, std::string, std::string>({
        {R"("border")", R"("boarder")", R"(room "Hall": unknown key "boarder"; did you mean "border"?)"},
        {R"("rooms")", R"("Rooms")", R"(unknown key "Rooms"; did you mean "rooms"?)"},
        {R"("inkmine-world": 1)", R"("inkmine-world": 2, "novelty": 1)", "the world has format version 2"},
        {R"("border": "red")", R"("border": "pink-ish")",
         R"(room "Hall", "border": unknown value "pink-ish"; expected one of "black", "blue")"},
        {"patroller", "patroler",
         R"(room "Pump House", guardian 1: unknown kind "patroler"; did you mean "patroller"?)"},
        {R"("left": 100)", R"("left": "100")",
         R"(room "Pump House", guardian 1, "left": expected a whole number from -256 to 2047, but found the text "100")"},
        {R"("left": 100, )", "", R"(room "Pump House", guardian 1: "left" is missing)"},
        {"[7, 11]", "[7, 256]",
         R"(room "Hall", item 1, "cell": expected a whole number from 0 to 255, but found 256)"},
        {"[7, 11]", "[7, 1.5]", R"(room "Hall", item 1, "cell": expected a whole number)"},
        {"[7, 11]", "[7]", R"(room "Hall", item 1, "cell": expected two numbers)"},
        {floor, R"("###")", R"(room "Hall": row 15 of "cells" (counting from 0) has 3 cells, not 32)"},
        {'"' + std::string(32, '.') + "\",", "",
         R"(room "Hall": "cells" has 1 row, but a room has 16 to 64)"},
        {R"("border": "red")", R"("health": [{"cell": [1, 16], "health": 2}])",
         R"(room "Hall": "health" names cell [1, 16], outside the room)"},
        {R"("border": "red")", R"("health": [{"cell": [1, 1], "health": 2}, {"cell": [1, 1], "health": 3}])",
         R"(room "Hall": "health" names cell [1, 1] twice)"},
        {R"("right": "Pump House")", R"("right": "Pump Hose")",
         R"(room "Hall", "exits", "right": unknown room "Pump Hose"; did you mean "Pump House"?)"},
        {R"("name": "Hall")", R"("name": "Pump House")",
         R"(room "Pump House", "exits", "right": several rooms are called "Pump House"; give a number)"},
        {R"("number": 5)", R"("number": 0)", R"(room "Pump House": its number is 0, but it follows room 0)"},
        {R"("symbol": "#")", R"("symbol": "##")",
         R"(room "Hall", tile "Rock", "symbol": a tile's symbol must be one character)"},
        {R"("########")", R"("#######")", R"(room "Hall", tile "Rock", frame 1: it is 7×8, but must be 8×8)"},
        {"..######..", "..##X###..", R"(sprite "player", frame 1: line 1 has "X")"},
    }));
    const ScratchFolder folder;
    write_file(folder / "mine.world.json", small_text_with(from, to));
    CHECK_THROWS_WITH(load_world(folder / "mine.world.json"), says("mine.world.json: " + message));
}

TEST_CASE("A message gives a nameless room's number, not its position in the list") {
    World world = small_world();
    world.rooms[1].name.clear();
    CHECK_THROWS_WITH(parse_world(replaced(world_text(world), "\"blue\"", "1")), says("room 5, \"border\""));
}

TEST_CASE("A key that is given twice is refused, among few keys or many") {
    const int count = GENERATE(1, 31, 32, 33, 200);
    std::string keys;
    for (int i = 0; i < count; ++i) keys += fmt::format(R"("k{}": {{"k0": 0}}, )", i);
    CHECK(file::JsonDocument{"{" + keys + R"("other": 1})"}.root().type() == file::Json::Type::object);
    for (const int repeated : {0, count - 1}) {
        CHECK_THROWS_WITH(parse_world(fmt::format(R"({{{}"\u006b{}": 1}})", keys, repeated)),
                          says(fmt::format(R"(the key "k{}" is given twice)", repeated)));
    }
}

TEST_CASE("A file past a limit is refused") {
    CHECK_THROWS_WITH(parse_world(repeated("[", file::max_nesting + 1)),
                      says("nested deeper than the limit of 32"));
    CHECK_THROWS_WITH(parse_world("{\"rooms\": [" + repeated("{},", max_rooms + 1)),
                      says("limit of 10000 rooms"));

    const ScratchFolder folder;
    const auto path = folder / "huge.world.json";
    write_file(path, "{");
    std::filesystem::resize_file(path, max_world_bytes + 1);
    CHECK_THROWS_WITH(load_world(path), says("huge.world.json: the file is larger than the limit"));
}

TEST_CASE("A damaged file gives a world that saves, or an Error in readable text") {
    constexpr auto scraps = name_list("", "null", "[]", "{}", "-1", "99999999999999999999", "1e9", "true",
                                      "\"\"", "\"é\"", "[[]]", "[{}]", "“", "\xFF", ",", "\"", "\\", "0");
    int accepted = 0, refused = 0;
    for (int seed = 0; seed < 30; ++seed) {
        Random random(seed);
        const std::string whole = world_text(random_world(seed));
        for (int attempt = 0; attempt < 30; ++attempt) {
            CAPTURE(seed, attempt);
            std::string text = whole;
            std::size_t at = random.between(0, static_cast<int>(text.size()) - 1),
                        length = random.between(0, 6);
            // Most damage replaces a whole value, so that it gets past the JSON parser.
            if (const auto key_end = text.find("\": ", at);
                key_end != std::string::npos && !random.one_in(4)) {
                at = key_end + 3;
                length = text.find_first_of(",}\n", at) - at;
            }
            text.replace(at, length, random.pick(scraps));
            std::optional<World> world;
            try {
                world = parse_world(text);
            } catch (const Error& error) {
                const std::string message = error.what();
                REQUIRE(utf8_length(message) == message.size());
                ++refused;
                continue;
            }
            REQUIRE_NOTHROW(find_problems(*world));
            REQUIRE(parse_world(world_text(*world)) == *world);
            ++accepted;
        }
    }
    CHECK(accepted > 20);
    CHECK(refused > 20);
}

TEST_CASE("The published schema is up to date") {
    INFO("Regenerate it with: build/inkmine schema > docs/world.schema.json");
    const bool same = read_file(source_path("docs/world.schema.json"), max_world_bytes) == world_schema();
    CHECK(same);
}

TEST_CASE("The manual's example is a playable world") {
    const std::string manual = read_file(source_path("docs/world-format.md"), max_world_bytes);
    const std::size_t first = manual.find('{', manual.find("```json"));
    CHECK(find_problems(parse_world(manual.substr(first, manual.find("```", first) - first))).empty());
}

}  // namespace
}  // namespace inkmine::test
