#include <inkmine/base/files.hpp>
#include <inkmine/base/geometry.hpp>
#include <inkmine/base/lines.hpp>
#include <inkmine/base/text.hpp>

#include "support/catch.hpp"
#include "support/disk.hpp"
#include "support/folders.hpp"

#include <climits>

using namespace inkmine;
using test::says;
using test::ScratchFolder;
namespace fs = std::filesystem;

TEST_CASE("Any bytes come back from a file with any name") {
    const ScratchFolder folder;
    const std::string name = "żółć 鉱山 😀.json";
    for (const std::string& bytes : {std::string(200000, '\xFF'), std::string{"a\0\r\n", 4}, std::string{}}) {
        write_file(folder / name, bytes);
        CHECK(read_file(folder / name, 200000) == bytes);
    }
    CHECK(count_files(folder) == 1);
    CHECK(path_text(to_path(name)) == name);
}

TEST_CASE("A save that fails while writing leaves the old file and nothing else") {
    const ScratchFolder folder;
    write_file(folder / "mine", "old");
    const auto save = [&](std::size_t size) {
        const test::FullDisk limit{100};
        write_file(folder / "mine", std::string(size, 'x'));
    };
    CHECK_THROWS_WITH(save(101), says("mine: cannot write"));
    CHECK_THROWS_WITH(save(100000), says("mine: cannot write"));
    CHECK(read_file(folder / "mine", 100) == "old");
    CHECK(count_files(folder) == 1);
}

TEST_CASE("A save that fails while renaming leaves nothing behind") {
    const ScratchFolder folder;
    fs::create_directory(folder / "mine");
    CHECK_THROWS_WITH(write_file(folder / "mine", "new"), says("mine: cannot write"));
    CHECK_THROWS_WITH(write_file(folder / "no/mine", "new"), says("mine: cannot write"));
    CHECK(fs::is_directory(folder / "mine"));
    CHECK(count_files(folder) == 1);
}

TEST_CASE("A file that cannot be read, or is above the limit, is refused by name") {
    const ScratchFolder folder;
    write_file(folder / "mine", "12345");
    CHECK(read_file(folder / "mine", 5) == "12345");
    CHECK_THROWS_WITH(read_file(folder / "mine", 4), says("mine: the file is larger than the limit of 4"));
    CHECK_THROWS_WITH(read_file(folder / "gone", 4), says("gone: cannot read"));
    CHECK_THROWS_WITH(read_file(folder.path(), 4), says("cannot read"));
}

TEST_CASE("UTF-8 converts both ways, and each bad byte becomes one U+FFFD") {
    CHECK(to_characters("a£↑😀é↑") == U"a£↑😀é↑");
    CHECK(to_utf8(U"a£↑😀") == "a£↑😀");
    CHECK(to_characters("\xFFz\xE2\x86") == U"\uFFFDz\uFFFD\uFFFD");
    CHECK(to_characters("\xC0\x80") == U"\uFFFD\uFFFD");            // Overlong.
    CHECK(to_characters("\xED\xA0\x80") == U"\uFFFD\uFFFD\uFFFD");  // A surrogate.
}

TEST_CASE("Quoted text is safe to show and of bounded length") {
    CHECK(quote("Café") == "\"Café\"");
    CHECK(quote("a\n\x1B\xFF") == "\"a\\u000a\\u001b\uFFFD\"");
    CHECK(quote("e\u0301\u00A0") == R"("e\u0301\u00a0")");
    CHECK(quote(std::string(81, 'x')) == '"' + std::string(80, 'x') + "…\"");
}

TEST_CASE("Trimming, lower case and counting touch only what they should") {
    CHECK(trim(" \t a b\r\n") == "a b");
    CHECK(trim(" \n").empty());
    CHECK(lower_case("AZ@[É") == "az@[É");
    CHECK(count_of(1, "room") == "1 room");
    CHECK(count_of(0, "room") == "0 rooms");
}

TEST_CASE("Geometry holds left of the origin and at the ends of the range") {
    CHECK(Cell::under({-1, 8}) == Cell{-1, 1});
    CHECK(intersection({0, 0, 8, 8}, {8, 0, 8, 8}).empty());
    CHECK(intersection({5, 5, INT_MAX, INT_MAX}, {0, 0, 8, 8}) == Rect{5, 5, 3, 3});
    CHECK(intersection({INT_MIN, 0, 8, 8}, {INT_MAX, 0, 8, 8}).empty());
}

TEST_CASE("A setting loses its comment, but a key's name keeps its #") {
    CHECK(key_and_value("Music = 7  # Not too loud").first == "music");
    CHECK(key_and_value("Music = 7  # Not too loud").second == "7");
    CHECK(key_and_value("jump = #").second == "#");
    CHECK(key_and_value("jump = Keypad #").second == "Keypad #");
    CHECK(key_and_value("jump =").second.empty());
}

TEST_CASE("Text that is not UTF-8 is still a path") {
    CHECK(path_text(to_path("a\xFFz")).starts_with('a'));
    CHECK(path_text(to_path("a\xFFz")).ends_with('z'));
    CHECK(path_text(to_path("")).empty());
}
