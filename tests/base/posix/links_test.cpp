#include <inkmine/base/files.hpp>

#include "support/catch.hpp"
#include "support/folders.hpp"

using namespace inkmine;
using namespace inkmine::test;
namespace fs = std::filesystem;

TEST_CASE("Saving keeps permissions and refuses a read-only file") {
    const ScratchFolder folder;
    const auto private_file = fs::perms::owner_read | fs::perms::owner_write;
    write_file(folder / "mine", "first");
    fs::permissions(folder / "mine", private_file);
    write_file(folder / "mine", "second");
    CHECK(fs::status(folder / "mine").permissions() == private_file);
    fs::permissions(folder / "mine", fs::perms::owner_read);
    CHECK_THROWS_WITH(write_file(folder / "mine", "third"), says("cannot write"));
    CHECK(read_file(folder / "mine", 100) == "second");
}

TEST_CASE("Saving through a link writes its target, even one that does not exist yet") {
    const ScratchFolder folder;
    if (GENERATE(true, false)) write_file(folder / "target", "old");
    fs::create_symlink("target", folder / "inner");
    fs::create_symlink(folder / "inner", folder / "link");
    write_file(folder / "link", "new");
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(read_file(folder / "target", 100) == "new");

    fs::create_symlink("loop", folder / "loop");
    CHECK_THROWS_WITH(write_file(folder / "loop", "new"), says("loop: cannot write"));
}

TEST_CASE("A file with the longest name can be saved") {
    const ScratchFolder folder;
    write_file(folder / std::string(255, 'n'), "new");
    CHECK(contents(folder / std::string(255, 'n')) == "new");
}
