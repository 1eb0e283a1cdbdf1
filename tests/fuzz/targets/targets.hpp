#pragma once
// A target hands any bytes to one reader, and then uses what was read as the program would.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace inkmine::test {

struct FuzzTarget {
    std::string_view name;
    /// Returns whether the reader accepted the bytes. Whatever it throws is a fault.
    bool (*run)(std::string_view bytes);
    /// Inputs that the reader accepts.
    std::vector<std::string> (*seeds)();
};

[[nodiscard]] std::span<const FuzzTarget> fuzz_targets();

}  // namespace inkmine::test
