#include "fuzz/targets/targets.hpp"
#include "support/catch.hpp"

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

}  // namespace inkmine::test
