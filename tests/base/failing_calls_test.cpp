#include <inkmine/base/files.hpp>

#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/folders.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

using namespace inkmine;
using namespace inkmine::test;

namespace {

constexpr const char* variable = "INKMINE_FAILING_CALL";

bool made_to_fail(std::string_view call) {
    const char* const chosen = std::getenv(variable);
    if (chosen == nullptr || chosen != call) return false;
    errno = EIO;
    return true;
}

}  // namespace

// In this program these stand in for the C library's, which has no way to make them fail.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int rename(const char* from, const char* to) noexcept {
    return made_to_fail("rename") ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}
extern "C" int fsync(int file) {
    return made_to_fail("fsync") ? -1 : fdatasync(file);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

TEST_CASE("A save that fails while syncing or renaming leaves the old file and nothing else") {
    const ScratchFolder folder;
    write_file(folder / "mine", "old");
    const Environment failing{variable, GENERATE(as<const char*>{}, "fsync", "rename")};
    CHECK_THROWS_WITH(write_file(folder / "mine", "new"), says("mine: cannot write"));
    CHECK(read_file(folder / "mine", 100) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 1);
}
