#include <inkmine/base/storage.hpp>

#include "support/catch.hpp"
#include "support/folders.hpp"

namespace inkmine::test {

TEST_CASE("A folder and memory keep texts alike") {
    const ScratchFolder folder;
    const bool on_disk = GENERATE(true, false);
    const std::shared_ptr<Storage> storage = on_disk ? folder_storage(folder.path()) : memory_storage();
    CHECK_FALSE(storage->has("games/a.save"));
    CHECK_FALSE(storage->read("games/a.save", 10));
    CHECK_NOTHROW(storage->remove("games/a.save"));

    for (const char* text : {"the first", "next"}) storage->write("games/a.save", text);
    CHECK(storage->has("games/a.save"));
    CHECK(std::filesystem::exists(folder / "games/a.save") == on_disk);
    CHECK(storage->read("games/a.save", 4).value() == "next");
    CHECK_THROWS_WITH(storage->read("games/a.save", 3), says("limit of 3 bytes"));

    storage->remove("games/a.save");
    CHECK_FALSE(storage->has("games/a.save"));
}

TEST_CASE("With no settings folder nothing is found, and writing says why it fails") {
    const std::shared_ptr<Storage> storage = folder_storage({});
    CHECK_FALSE(storage->has("."));
    CHECK_THROWS_WITH(storage->write("settings.txt", ""), says("there is no settings folder"));
}

}  // namespace inkmine::test
