#include "files/folder_listing.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

using namespace inkmine;
using namespace inkmine::test;
namespace fs = std::filesystem;

TEST_CASE("A link that leads nowhere is listed as a file") {
    const ScratchFolder folder;
    fs::create_symlink(folder / "nowhere", folder / "dangling.png");
    CHECK(list_folder(folder.path(), std::vector<std::string>{".png"}) ==
          std::vector<FolderEntry>{{"dangling.png"}});
}
