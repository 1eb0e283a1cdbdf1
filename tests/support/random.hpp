#pragma once
#include <cstdint>

namespace inkmine::test {

/// Seeded numbers for property tests, the same with every standard library.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_{seed} {}

    /// From `low` to `high`, both included.
    int between(int low, int high) {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return low + static_cast<int>((state_ >> 33) % static_cast<std::uint64_t>(high - low + 1));
    }
    bool one_in(int count) { return between(1, count) == 1; }
    template <class List>
    auto& pick(List& list) {
        return list[between(0, static_cast<int>(list.size()) - 1)];
    }

private:
    std::uint64_t state_;
};

}  // namespace inkmine::test
