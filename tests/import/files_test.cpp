#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/game/step.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/world_file.hpp>

#include "import/images.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/random.hpp"

namespace inkmine::test {
namespace {

using namespace std::string_literals;

/// Checks that the world is saved whole, and plays some of its rooms with random keys.
void check_sound(const World& world, Random& random) {
    REQUIRE_NOTHROW(require_playable(world));
    REQUIRE((parse_world(world_text(world)) == world));
    const Game game{world};
    Canvas picture;
    for (int stage = 0; stage < std::ssize(game.stages); ++stage) {
        GameState state = new_game(game, stage);
        Input input;
        for (int tick = 0; tick < 100; ++tick) {
            if (random.one_in(6)) input = {random.one_in(2), random.one_in(2), random.one_in(3)};
            step(game, state, input, picture);
        }
    }
}

/// Whether the file was imported. The only alternative is an Error.
bool imports_soundly(const Container& file, Random& random) {
    Import result;
    try {
        result = file.import();
    } catch (const Error&) {
        return false;
    }
    check_sound(result.world, random);
    return true;
}

TEST_CASE("Every kind of 48K file gives the same world") {
    for (const Snapshot& game : {Snapshot::caverns(), Snapshot::rooms()}) {
        const World expected = game.import().world;
        for (const Container& file : in_48k_files(game)) {
            CAPTURE(file.name, file.bytes.size());
            CHECK((file.import().world == expected));
        }
    }
}

TEST_CASE("A 128K snapshot gives the same world whatever page is switched in") {
    for (const Snapshot& game : {Snapshot::caverns(), Snapshot::ending()}) {
        const World expected = game.import().world;
        for (int page = 0; page < 8; ++page) {
            for (const int home : {0, page == 2 || page == 5 || page == 0 ? 7 : page}) {
                for (const Container& file : in_128k_files(game, home, page)) {
                    CAPTURE(file.name, home, page);
                    const Import result = file.import();
                    CHECK((result.world == expected));
                    CHECK_THAT(result.notes.at(0), says("128K snapshot"));
                }
            }
        }
    }
}

TEST_CASE("The world is named after the file") {
    const std::string bytes = Snapshot::ending().file;
    CHECK(import_game(bytes, "old.games/Żółw v1.2.SNA").world.name == "Żółw v1.2");
    CHECK(import_game(bytes, "unmarked").world.name == "unmarked");
    CHECK(import_game(bytes, "caf\xE9.sna").world.name == "caf\uFFFD");
}

TEST_CASE("A snapshot's registers do not matter") {
    Snapshot game = Snapshot::ending();
    const World expected = game.import().world;
    game.file.replace(0, 27, "\x1F\x8B"s + std::string(25, '\0'));  // As gzip begins; a stack in the ROM.
    CHECK((game.import().world == expected));
}

TEST_CASE("A tape's code goes where its headers say, and later blocks cover earlier ones") {
    const Snapshot game = Snapshot::ending();
    const std::string tap = tape_code(32768, game.read(32768, 32768) + "past the end") +
                            tape_code(16380, "in the ROM") + tape_code(34785, "\x09") +
                            tape_block(255, "a stray block");
    CHECK(import_game(tap, "game.tap").world.lives == 10);
}

TEST_CASE("A file that is cut off says so") {
    std::vector<Container> files = in_48k_files(Snapshot::rooms());
    for (const Container& file : in_128k_files(Snapshot::rooms(), 0, 5)) files.push_back(file);
    for (const Container& file : files) {
        for (const std::size_t size : {std::size_t{9}, file.bytes.size() / 4, file.bytes.size() / 2}) {
            CAPTURE(file.name, size);
            CHECK_THROWS_WITH(import_game(file.bytes.substr(0, size), file.name),
                              says("cut off") && says("again"));
        }
    }
    CHECK_THROWS_WITH(import_game(tape_header(3, 32768, 32768), "game.tap"), says("cut off"));
}

TEST_CASE("A tape with its own loader is refused, with advice") {
    const std::string loader = tape_code(24000, "a loader");
    const std::string headerless = loader + tape_block(255, Snapshot::rooms().read(32768, 32768));
    const std::string recorded = as_tzx(loader) + "\x15\x4F\0\0\0\x08\2\0\0ab"s;
    for (const Container& file :
         {Container{"a.tap", headerless}, {"a.tzx", as_tzx(headerless)}, {"a.tzx", recorded}})
        CHECK_THROWS_WITH(file.import(), says("protected") && says("import a snapshot"));
}

TEST_CASE("Other files are refused with the cause") {
    CHECK_THROWS_WITH(import_game(std::string(49179, 'x'), "a.sna"), says("holds no Manic Miner"));
    CHECK_THROWS_WITH(import_game(tape_code(32768, "chess"), "a.tap"), says("tape holds no Manic Miner"));
    CHECK_THROWS_WITH(import_game("", "a.z80"), says("empty"));
    CHECK_THROWS_WITH(import_game("hello", "a.txt"), says("not a .sna"));
    CHECK_THROWS_WITH(import_game("hello", "a.tzx"), says("signature"));
    CHECK_THROWS_WITH(import_game("PK\3\4...", "a.zip"), says("unpack it"));
    CHECK_THROWS_WITH(import_game(std::string(max_import_bytes + 1, 'x'), "a.tap"), says("too large"));
    CHECK_THROWS_WITH(import_game(std::string(100'000, '\0'), "a.tap"), says("thousands of blocks"));

    std::string tap = tape_code(32768, Snapshot::rooms().read(32768, 32768));
    tap[1000] ^= 1;
    CHECK_THROWS_WITH(import_game(tap, "a.tap"), says("address 32768 fails its checksum"));
}

TEST_CASE("A page that unpacks to less than 16K is damage") {
    const std::string z80 =
        std::string(30, '\0') + "\x17\0"s + std::string(23, '\0') + "\4\0\x08\xED\xED\x10\0"s;
    CHECK_THROWS_WITH(import_game(z80, "a.z80"), says("wrong size"));
    const std::string one_zero = "\x78\x9C\x63\0\0\0\1\0\1"s;
    CHECK_THROWS_WITH(import_game("ZXST\1\4\1\0RAMP\x0C\0\0\0\1\0\5"s + one_zero, "a.szx"),
                      says("wrong size"));
}

TEST_CASE("Damaged memory gives an error or a sound world") {
    const std::array games{Snapshot::caverns(), Snapshot::rooms(), Snapshot::ending()};
    constexpr int rounds = 60;
    int imported = 0;
    for (int seed = 0; seed < rounds; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Snapshot game = games[seed % games.size()];
        const auto any_byte = [&] {
            return random.one_in(4) ? 255 * random.between(0, 1) : random.between(0, 255);
        };
        for (int count = random.between(1, 1500); count > 0; --count)
            game.poke(random.between(32768, 65535), {any_byte()});
        // The guardians' bytes play no part in recognition, so they can be wholly random.
        const bool caverns = seed % games.size() == 0;
        for (int count = random.between(0, 1500); count > 0; --count) {
            const int address = caverns ? 45056 + 1024 * random.between(0, 19) + 702 + random.between(0, 27) +
                                              29 * random.between(0, 1)
                                : random.one_in(2)
                                    ? random.between(40960, 41975)
                                    : 49152 + 256 * random.between(0, 21) + random.between(240, 255);
            game.poke(address, {any_byte()});
        }
        imported += imports_soundly({"game.sna", game.file}, random) ? 1 : 0;
    }
    CHECK(imported > rounds / 2);
}

TEST_CASE("A damaged or cut-off file gives an error or a sound world") {
    std::vector<Container> files = in_48k_files(Snapshot::ending());
    for (const Container& file : in_128k_files(Snapshot::ending(), 0, 3)) files.push_back(file);
    constexpr int rounds = 1200;
    int imported = 0;
    for (int seed = 0; seed < rounds; ++seed) {
        Random random(seed);
        Container file = files[seed % files.size()];
        CAPTURE(seed, file.name);
        const int last = static_cast<int>(file.bytes.size()) - 1;
        for (int count = random.between(0, 4); count > 0; --count) {
            // Most of a file's structure is near its beginning.
            file.bytes[random.between(0, random.one_in(2) ? 120 : last)] =
                static_cast<char>(random.between(0, 255));
        }
        if (random.one_in(3)) file.bytes.resize(random.between(0, random.one_in(3) ? 120 : last));
        imported += imports_soundly(file, random) ? 1 : 0;
    }
    CHECK(imported > rounds / 10);
    CHECK(imported < rounds * 9 / 10);
}

}  // namespace
}  // namespace inkmine::test
