#include "exporter/export.hpp"

#include <inkmine/base/file_name.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/world/world_file.hpp>

#include "app/program.hpp"
#include "exporter/packing.hpp"
#include "exporter/write_files.hpp"
#include "runtime/payload.hpp"
#include "support/catch.hpp"
#include "support/disk.hpp"
#include "support/environment.hpp"
#include "support/folders.hpp"
#include "world/small_world.hpp"

#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <iterator>
#include <map>

// In this program it stands in for the C library's, so that it can refuse as a network share does.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int fchmodat(int folder, const char* path, mode_t mode, int /*flags*/) noexcept {
    if (std::getenv("INKMINE_REFUSE_CHMOD") == nullptr)
        return static_cast<int>(syscall(SYS_fchmodat, folder, path, mode));
    errno = EPERM;
    return -1;
}

namespace inkmine::test {
namespace {

namespace fs = std::filesystem;
using namespace exporter;
using namespace runtime;
using Names = std::vector<std::string>;

bool has(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

World called(std::string name, int lives = 3) {
    World world = small_world();
    world.name = std::move(name);
    world.lives = lives;
    return world;
}

/// Everything under a folder, with a hash of each file.
std::map<std::string, std::size_t> state_of(const fs::path& folder) {
    std::map<std::string, std::size_t> state;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder}) {
        state[path_text(entry.path().lexically_relative(folder))] =
            entry.is_regular_file() ? std::hash<std::string>{}(contents(entry)) : 0;
    }
    return state;
}

Names names_in(const fs::path& folder) {
    Names names;
    for (const auto& entry : state_of(folder)) names.push_back(entry.first);
    return names;
}

World world_in(const fs::path& game) {
    return parse_world(payload_of(game).value().world);
}

/// The shared libraries that a program is linked to, apart from the parts of the C library.
Names libraries_of(const fs::path& program) {
    const ScratchFolder folder;
    const std::string command = fmt::format(
        "objdump -p '{}' | awk '/NEEDED/ && $2 !~ /^(lib(c|m|dl|rt|pthread|gcc_s)[.]|ld-)/ {{print $2}}' "
        ">'{}'",
        path_text(program), path_text(folder / "list"));
    REQUIRE(std::system(command.c_str()) == 0);
    std::ifstream list{folder / "list"};
    return {std::istream_iterator<std::string>{list}, {}};
}

template <class Work>
std::string complaint_of(Work work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

struct Workshop {
    ScratchFolder scratch;
    fs::path out = scratch / "out";
    World mine = called("My Mine");
    ScratchFolder desk;
    ExportOptions from_file{.source = desk / "mine.world.json"};

    Workshop() { save_world(mine, from_file.source); }
};

}  // namespace

TEST_CASE_METHOD(Workshop,
                 "An export is one executable that holds the world, with its notices and its needs") {
    const Outcome outcome = run_inkmine({"export", "lantern-lane", "-o", path_text(out / "deep") + "/"});
    REQUIRE(outcome.err.empty());
    CHECK(outcome.out == "Wrote " + path_text(out / "deep/lantern-lane") + "\n");
    CHECK(names_in(out / "deep") == Names{"LICENCES.txt", "README.txt", "lantern-lane"});
    for (const fs::directory_entry& entry : fs::directory_iterator{out / "deep"}) {
        const bool runs = (entry.status().permissions() & fs::perms::owner_exec) != fs::perms::none;
        CHECK(runs == (entry.path().filename() == "lantern-lane"));
    }
    CHECK(world_in(out / "deep/lantern-lane") ==
          load_world(source_path("samples/worlds/lantern-lane.world.json")));

    const std::string read_me = contents(out / "deep/README.txt"),
                      notices = contents(out / "deep/LICENCES.txt");
    for (const char* part :
         {"./lantern-lane\n", "Needs: Linux on ", "glibc 2.", "OpenGL 3.3", "lantern-lane.exe"})
        CHECK(has(read_me, part));
    CHECK(has(notices, contents(source_path("LICENSE"))));
    for (const char* part : {"Zverovich", "Lohmann", "G-Truc", "Cincinnati", "Trifunovic", "Khronos",
                             "Lantinga", "Löbl", "PNG Reference"})
        CHECK(has(notices, part));
}

TEST_CASE_METHOD(Workshop, "A game holds no editor, importer or samples, and asks for no rare library") {
    const std::string game = contents(export_game(mine, out)), whole = contents(INKMINE_PROGRAM);
    for (const char* part :
         {"ImGui", "libspectrum", "7inkmine6editor", "Lantern Lane", "libfmt.so", "libtinyobjloader"}) {
        CAPTURE(part);
        CHECK_FALSE(has(game, part));
    }
    // The search can find such things.
    CHECK((has(whole, "ImGui") && has(whole, "libspectrum") && has(whole, "Lantern Lane")));
    const Names libraries = libraries_of(out / "my-mine");
    CHECK(libraries.empty() == bool{INKMINE_STATIC_GAMES});
    for (const std::string& library : libraries) {
        CAPTURE(library);
        // The README's list is fixed text, so it could fall behind.
        if (!has(library, "san.")) CHECK(has(contents(out / "README.txt"), library));
    }
}

TEST_CASE_METHOD(Workshop, "Whatever a world is called, its game stays in the folder under a plain name") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"../../up", "up"},
        {"/etc/x", "etc-x"},
        {"..", "untitled"},
        {"", "untitled"},
        {"100%s {} %n", "100-s-n"},
        {"--force", "force"},
        {"Con.", "con-game"},
        {"LPT1", "lpt1-game"},
        {std::string{"a\x1b[2J\n\0b", 8}, "a-2j-b"},
        {"a\u009Bb\u2028c", "a-b-c"},
        {"README.txt", "readme-txt"},
        {"Το Ορυχείο", "Το-Ορυχείο"},
        {"$(x) `y`; z\\w", "x-y-z-w"},
        {std::string(300, 'a'), std::string(48, 'a')}};
    for (const auto& each : cases) {
        CAPTURE(each.second);
        World world = called(each.first);
        world.author = each.first;
        CHECK(export_game(world, out, from_file) == out / to_path(each.second));
        CHECK(names_in(scratch.path()).size() == 4);  // The game of the last name has gone.
        CHECK(world_in(out / to_path(each.second)) == world);
        const std::string read_me = contents(out / "README.txt");
        CHECK(std::ranges::none_of(read_me, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }));
        CHECK_FALSE(has(read_me, "\u009B"));
    }
    std::string wide;
    for (int i = 0; i < 300; ++i) wide += "𝔸";
    CHECK(file_stem_for(wide).size() < 200);
}

TEST_CASE_METHOD(Workshop, "A world with errors is not exported") {
    mine.player = {"nobody"};
    CHECK(has(complaint_of([&] { export_game(mine, out); }), "nobody"));
    save_world(mine, scratch / "bad.world.json");
    CHECK(run_inkmine({"export", path_text(scratch / "bad.world.json"), "-o", path_text(out), "--force"})
              .status == 2);
    CHECK_FALSE(fs::exists(out));
}

TEST_CASE_METHOD(Workshop, "A new export replaces the last, and leaves what the author added") {
    const fs::path game = export_game(mine, out);
    write_file(out / "shot.png", "mine");
    fs::copy_file(game, out / "a-backup");
    export_game(called("My Mine", 7), out, from_file);
    CHECK(world_in(game).lives == 7);
    export_game(called("Renamed"), out, from_file);
    CHECK(names_in(out) == Names{"LICENCES.txt", "README.txt", "a-backup", "renamed", "shot.png"});
    CHECK(world_in(out / "a-backup") == mine);
}

TEST_CASE_METHOD(Workshop, "Another world needs force, which leaves a game of another name in place") {
    const fs::path game = export_game(mine, out, from_file);
    World other = called("Other");
    ExportOptions options{.source = desk / "other.world.json"};
    // Two new worlds have the same rooms, for instance.
    const std::string in_common = GENERATE("rooms", "name", "file");
    CAPTURE(in_common);
    if (in_common == "name") other.name = mine.name;
    if (in_common == "file") options = from_file;
    if (in_common != "rooms") {
        for (Room& room : other.rooms) room.name += " II";
    }
    save_world(other, options.source);
    const auto before = state_of(out);
    CHECK(has(complaint_of([&] { export_game(other, out, options); }), R"(another game, "my-mine")"));
    CHECK(state_of(out) == before);

    options.force = true;
    const fs::path second = export_game(other, out, options);
    CHECK(world_in(second) == other);
    if (second != game) CHECK(world_in(game) == mine);
    options.force = false;
    CHECK_NOTHROW(export_game(other, out, options));
}

TEST_CASE_METHOD(Workshop, "What no export wrote is replaced only by force") {
    const fs::path game = export_game(mine, out), outside = scratch / "outside.txt";
    write_file(outside, "mine");
    const std::string obstacle = GENERATE("README.txt", "my-mine", "a link", "other things");
    CAPTURE(obstacle);
    if (fs::exists(out / obstacle)) {
        write_file(out / obstacle, "Dear friend");
    } else if (obstacle == "a link") {
        fs::remove(out / "LICENCES.txt");
        fs::create_symlink(outside, out / "LICENCES.txt");
    } else {
        fs::remove_all(out);
        fs::create_directories(out / "letters");
    }
    const auto before = state_of(scratch.path());
    CHECK_THROWS_AS(export_game(mine, out), FolderInUse);
    CHECK(state_of(scratch.path()) == before);

    export_game(mine, out, {.force = true});
    CHECK(world_in(game) == mine);
    CHECK(contents(outside) == "mine");
    for (const auto& entry : before) CHECK(fs::exists(scratch / entry.first));
}

TEST_CASE_METHOD(Workshop,
                 "Not even force replaces the world, a folder, or a file where the folder should be") {
    fs::create_directories(out / "taken");
    save_world(mine, out / "my-mine");
    const auto before = state_of(out);
    const Outcome asked = run_inkmine({"export", "starter", "-o", path_text(out)});
    CHECK((asked.status == 2 && has(asked.err, "--force")));
    CHECK(has(run_inkmine({"export", path_text(out / "my-mine"), "-o", path_text(out), "--force"}).err,
              "replace the world"));
    CHECK(has(complaint_of([&] { export_game(called("Taken"), out, {.force = true}); }), "in the way"));
    CHECK(has(complaint_of([&] { export_game(mine, out / "my-mine", {.force = true}); }),
              "a folder is needed"));
    CHECK(has(complaint_of([&] { export_game(mine, out / "my-mine/under", {.force = true}); }),
              "cannot export"));
    CHECK(has(complaint_of([&] { export_game(mine, "", {.force = true}); }), "no name"));
    CHECK(state_of(out) == before);
}

/// Exports for the web. The tests in tests/web/ have the real runtime.
struct WebWorkshop : Workshop {
    ExportOptions web{.system = System::web, .source = from_file.source, .runtime = desk / "runtime.html"};

    WebWorkshop() { write_file(web.runtime, "<title><!--name--></title> <!--icon--> <!--data--></html>\n"); }
};

TEST_CASE("Base 64 is that of RFC 4648") {
    CHECK(base64("").empty());
    CHECK(base64("f") == "Zg==");
    CHECK(base64("fo") == "Zm8=");
    CHECK(base64("foobar") == "Zm9vYmFy");
    CHECK(base64(std::string_view{"\xFF\xEF\0", 3}) == "/+8A");
}

TEST_CASE_METHOD(WebWorkshop, "A web export replaces the last and its zip, also under a new name") {
    CHECK(export_game(mine, out, web) == out / "index.html");
    CHECK(names_in(out) == Names{"index.html", "my-mine-web.zip"});
    const auto first = state_of(out);
    export_game(mine, out, web);
    CHECK(state_of(out) == first);

    write_file(out / "cover.zip", "Mine");
    export_game(called("<Our> Mine"), out, web);
    CHECK(names_in(out) == Names{"cover.zip", "index.html", "our-mine-web.zip"});
    CHECK(
        contents(out / "index.html").starts_with("<title>&#60;Our&#62; Mine</title> data:image/png;base64,"));
}

TEST_CASE_METHOD(WebWorkshop, "One world's page and program share a folder, in either order") {
    const bool web_first = GENERATE(false, true);
    for (const bool for_web : {web_first, !web_first, web_first, !web_first})
        export_game(mine, out, for_web ? web : from_file);
    CHECK(names_in(out) == Names{"LICENCES.txt", "README.txt", "index.html", "my-mine", "my-mine-web.zip"});
}

TEST_CASE_METHOD(WebWorkshop, "A page that is edited, foreign or another game's is replaced only by force") {
    export_game(mine, out, web);
    const std::string page = contents(out / "index.html");
    World next = mine;
    switch (GENERATE(range(0, 5))) {
        case 0: write_file(out / "index.html", "<!-- Mine -->" + page); break;
        case 1: write_file(out / "index.html", page + "<!-- Mine -->\n"); break;
        case 2: write_file(out / "index.html", "<html>"); break;
        case 3:
            fs::remove_all(out);
            export_game(called("Theirs"), out);
            break;
        default: next.name = "Theirs"; web.source.clear();
    }
    const auto before = state_of(out);
    CHECK_THROWS_AS(export_game(next, out, web), FolderInUse);
    CHECK(state_of(out) == before);
    web.force = true;
    export_game(next, out, web);
    web.force = false;
    CHECK_NOTHROW(export_game(next, out, web));
}

TEST_CASE_METHOD(WebWorkshop, "A web runtime that is cut short is named") {
    write_file(web.runtime, "<title><!--name--></title> <!--icon--> <!--data-->");
    CHECK_THROWS_WITH(export_game(mine, out, web), says("runtime.html: this is not a whole web runtime"));
    CHECK_FALSE(fs::exists(out));
}

TEST_CASE_METHOD(Workshop, "An export that fails leaves the last one whole, and no new folder") {
    export_game(mine, out, from_file);
    const auto before = state_of(scratch.path());
    for (const std::size_t room : {0, 2'000, 100'000}) {
        for (const fs::path& folder : {out, scratch / "new/deeper"}) {
            const std::string complaint = complaint_of([&] {
                const FullDisk disk{room};
                export_game(called("Next"), folder, from_file);
            });
            CHECK(has(complaint, "cannot write"));
        }
    }
    // The second of one name has nothing left to move, so this fails after files have been replaced.
    CHECK_THROWS(write_files(out, {{"README.txt", "1"}, {"extra", "2"}, {"extra", "3"}}, {"my-mine"}));
    CHECK(state_of(scratch.path()) == before);
}

TEST_CASE_METHOD(Workshop, "An export works where chmod is refused") {
    const Environment refusing{"INKMINE_REFUSE_CHMOD", "1"};
    REQUIRE_THROWS(fs::permissions(from_file.source, fs::perms::owner_all));
    CHECK(world_in(export_game(mine, out)) == mine);
}

TEST_CASE_METHOD(Workshop, "A runtime that is missing or damaged is named") {
    const std::string program = contents(INKMINE_PROGRAM);
    const auto complaint = [&] {
        return complaint_of([&] { export_game(mine, out, {.runtime = scratch / "part"}); });
    };
    CHECK(has(complaint(), "part: cannot read"));
    for (const std::size_t size : {std::size_t{0}, std::size_t{20}, std::size_t{5000}, program.size() - 1}) {
        write_file(scratch / "part", program.substr(0, size));
        CHECK(has(complaint(), "part: this is not a"));
    }
    CHECK_FALSE(fs::exists(out));
}

TEST_CASE_METHOD(Workshop, "Only a whole payload is read") {
    const std::string whole = packed({"world\ntext", "checksums"});
    const auto read = [&](const std::string& bytes) {
        write_file(out, bytes);
        return payload_of(out);
    };
    CHECK(read("runtime" + whole).value().world == "world\ntext");
    for (std::size_t cut = 1; cut <= whole.size(); ++cut) {
        CHECK_FALSE(read(whole.substr(cut)));
        CHECK_FALSE(read(whole.substr(0, whole.size() - cut)));
    }
    CHECK_FALSE(read(whole.substr(0, whole.size() - 12) + "999999999999"));
}

}  // namespace inkmine::test
