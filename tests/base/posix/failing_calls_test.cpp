#include <inkmine/base/files.hpp>

#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/folders.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

using namespace inkmine;
using namespace inkmine::test;
namespace fs = std::filesystem;

namespace {

constexpr const char* variable = "INKMINE_FAILING_CALL";

bool made_to_fail(std::string_view call) {
    const char* const chosen = std::getenv(variable);
    if (chosen == nullptr || chosen != call) return false;
    errno = call == "chmod" ? EPERM : EIO;
    return true;
}

/// The name by which a sync of this file is made to fail.
std::string_view sync_name(int file) {
    struct stat status {};
    fstat(file, &status);
    return S_ISDIR(status.st_mode) ? "fsync-folder" : status.st_nlink > 1 ? "fsync-linked" : "fsync";
}

}  // namespace

// In this program these stand in for the C library's, which has no way to make them fail.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int rename(const char* from, const char* to) noexcept {
    return made_to_fail("rename") ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}
extern "C" int fsync(int file) {
    if (!made_to_fail(sync_name(file))) return fdatasync(file);
    if (std::getenv("INKMINE_FAIL_ONCE") != nullptr) unsetenv(variable);
    return -1;
}
extern "C" int fchmod(int file, mode_t mode) noexcept {
    return made_to_fail("chmod") ? -1 : static_cast<int>(syscall(SYS_fchmod, file, mode));
}
extern "C" int fchmodat(int folder, const char* path, mode_t mode, int /*flags*/) noexcept {
    return made_to_fail("chmod") ? -1 : static_cast<int>(syscall(SYS_fchmodat, folder, path, mode));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

TEST_CASE("A save that fails while syncing or renaming leaves the old file and nothing else") {
    const ScratchFolder folder;
    write_file(folder / "mine", "old");
    const Environment failing{variable, GENERATE(as<const char*>{}, "fsync", "rename")};
    CHECK_THROWS_WITH(write_file(folder / "mine", "new"), says("mine: cannot write"));
    CHECK(read_file(folder / "mine", 100) == "old");
    CHECK(count_files(folder) == 1);
}

TEST_CASE("Saving works where chmod is refused, and a private file stays private") {
    const ScratchFolder folder;
    const auto private_file = fs::perms::owner_read | fs::perms::owner_write;
    write_file(folder / "mine", "old");
    fs::permissions(folder / "mine", private_file);
    const Environment failing{variable, "chmod"};
    REQUIRE_THROWS(fs::permissions(folder / "mine", private_file));
    write_file(folder / "mine", "new");
    CHECK(read_file(folder / "mine", 100) == "new");
    CHECK(fs::status(folder / "mine").permissions() == private_file);
}

TEST_CASE("A save has not succeeded until its folder is synced") {
    const ScratchFolder folder;
    const Environment failing{variable, "fsync-folder"};
    CHECK_THROWS_WITH(write_file(folder / "mine", "new"), says("mine: cannot write"));
    CHECK(read_file(folder / "mine", 100) == "new");
}

TEST_CASE("A failed save into a file with hard links puts the old bytes back") {
    const ScratchFolder folder;
    write_file(folder / "mine", "older");
    fs::create_hard_link(folder / "mine", folder / "twin");
    const Environment failing{variable, "fsync-linked"}, once{"INKMINE_FAIL_ONCE", "1"};
    CHECK_THROWS_WITH(write_file(folder / "mine", GENERATE("new", "new and longer")),
                      says("mine: cannot write"));
    CHECK(read_file(folder / "mine", 100) == "older");
    CHECK(same_file(folder / "mine", folder / "twin"));
    CHECK(count_files(folder) == 2);
}

TEST_CASE("If a file with hard links cannot be put back either, the whole new copy takes its name") {
    const ScratchFolder folder;
    write_file(folder / "mine", "older");
    fs::create_hard_link(folder / "mine", folder / "twin");
    const Environment failing{variable, "fsync-linked"};
    write_file(folder / "mine", "new");
    CHECK(read_file(folder / "mine", 100) == "new");
    CHECK(count_files(folder) == 2);
}
