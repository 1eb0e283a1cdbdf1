#include <inkmine/base/file_lock.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/system/system.hpp>

#include "support/catch.hpp"
#include "support/folders.hpp"

#include <fstream>
#include <future>

using namespace inkmine;
using namespace inkmine::test;
namespace fs = std::filesystem;

TEST_CASE("A save waits for a scanner to close the file") {
    const ScratchFolder folder;
    write_file(folder / "mine", "old");
    std::ifstream scanner{folder / "mine"};
    auto saving = std::async(std::launch::async, [&] { write_file(folder / "mine", "new"); });
    CHECK(saving.wait_for(std::chrono::milliseconds{200}) == std::future_status::timeout);
    scanner.close();
    saving.get();
    CHECK(contents(folder / "mine") == "new");
    CHECK(count_files(folder) == 1);
}

TEST_CASE("A save fails, and leaves the old file, if another program keeps that open") {
    const ScratchFolder folder;
    write_file(folder / "mine", "old");
    const std::ifstream scanner{folder / "mine"};
    CHECK_THROWS_WITH(write_file(folder / "mine", "new"), says("mine: cannot write"));
    CHECK(contents(folder / "mine") == "old");
    CHECK(count_files(folder) == 1);
}

TEST_CASE("Saving refuses a read-only file, and keeps a hard link") {
    const ScratchFolder folder;
    write_file(folder / "mine", "first");
    fs::create_hard_link(folder / "mine", folder / "twin");
    write_file(folder / "mine", "second");
    CHECK(contents(folder / "twin") == "second");
    fs::permissions(folder / "mine", fs::perms::owner_read);
    CHECK_THROWS_WITH(write_file(folder / "mine", "third"), says("cannot write"));
    fs::permissions(folder / "mine", fs::perms::owner_all);
    CHECK(contents(folder / "mine") == "second");
}

TEST_CASE("A device's name is refused as a file's, and a trailing dot is dropped") {
    const ScratchFolder folder;
    for (const char* name : {"NUL", "CON"})
        CHECK_THROWS_WITH(write_file(folder / name, "lost"), says("cannot write"));
    write_file(folder / "mine.", "kept");
    CHECK(contents(folder / "mine.") == "kept");
    CHECK(count_files(folder) == 1);
}

TEST_CASE("A lock is held by one at a time") {
    const ScratchFolder folder;
    std::unique_ptr<FileLock> lock = FileLock::take(folder / "lock");
    REQUIRE(lock);
    CHECK_FALSE(FileLock::take(folder / "lock"));
    lock.reset();
    CHECK(FileLock::take(folder / "lock"));
}

TEST_CASE("The places are the user's folders and the drives") {
    const std::vector<os::Place> places = os::places();
    for (const char* name : {"Desktop", "Documents", "Drive C:"}) {
        const auto found = std::ranges::find(places, name, &os::Place::name);
        REQUIRE(found != places.end());
        CHECK(fs::is_directory(found->folder));
    }
}
