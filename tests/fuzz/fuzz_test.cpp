#include <inkmine/base/files.hpp>

#include "fuzz/targets/targets.hpp"
#include "fuzz/targets/trials.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"
#include "world/small_world.hpp"

namespace inkmine::test {

TEST_CASE("Each fuzz target accepts its seeds, and bears them cut short") {
    for (const FuzzTarget& target : fuzz_targets()) {
        int number = 0;
        for (const std::string& seed : target.seeds()) {
            INFO(target.name << ", seed " << ++number);
            CHECK(target.run(seed));
            if (number == 1) CHECK_NOTHROW(target.run(std::string_view{seed}.substr(0, seed.size() / 2)));
        }
    }
}

TEST_CASE("After 200 edits of every kind, each undo and redo gives exactly the world of its time") {
    Random random{GENERATE(1U, 2U, 3U)};
    CHECK(try_editing(small_world(), random, 400) >= 200);
}

TEST_CASE("What once failed under the fuzzer now passes") {
    const std::span<const FuzzTarget> targets = fuzz_targets();
    for (const auto& folder : std::filesystem::directory_iterator{source_path("tests/data/fuzz-findings")}) {
        const auto target =
            std::ranges::find(targets, path_text(folder.path().filename()), &FuzzTarget::name);
        REQUIRE(target != targets.end());
        for (const auto& file : std::filesystem::directory_iterator{folder}) {
            INFO(path_text(file.path()));
            CHECK_NOTHROW(target->run(read_file(file.path(), 1 << 20)));
        }
    }
}

}  // namespace inkmine::test
