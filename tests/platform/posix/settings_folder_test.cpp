#include <inkmine/platform/window.hpp>

#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/folders.hpp"

using namespace inkmine;
using namespace inkmine::test;
namespace fs = std::filesystem;

TEST_CASE("An empty XDG_DATA_HOME means the default folder, as a missing one does") {
    const ScratchFolder folder;
    const Environment home{"HOME", folder.path().c_str()};
    const Environment data{"XDG_DATA_HOME", GENERATE(as<const char*>{}, "", nullptr)};
    REQUIRE(settings_folder() == folder / ".local/share/inkmine");
    CHECK(fs::status(settings_folder()).permissions() == fs::perms::owner_all);

    const Environment no_home{"HOME", GENERATE(as<const char*>{}, "", nullptr)};
    CHECK(settings_folder().empty());
}

TEST_CASE("XDG_DATA_HOME holds the settings folder, if it can") {
    const ScratchFolder folder;
    const Environment data{"XDG_DATA_HOME", (folder / "new/data/").c_str()};
    CHECK(settings_folder() == folder / "new/data/inkmine");
    CHECK(fs::is_directory(folder / "new/data/inkmine"));

    const Environment impossible{"XDG_DATA_HOME", "/dev/null"};
    CHECK(settings_folder().empty());
}
