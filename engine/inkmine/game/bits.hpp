#pragma once
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace inkmine {

/// A fixed number of bits, with quick iteration over the set ones.
template <int Count>
struct Bits {
    std::array<std::uint64_t, (Count + 63) / 64> words{};

    [[nodiscard]] bool test(int bit) const { return (words[bit >> 6] >> (bit & 63) & 1) != 0; }
    void set(int bit, bool on = true) {
        const std::uint64_t mask = std::uint64_t{1} << (bit & 63);
        words[bit >> 6] = on ? words[bit >> 6] | mask : words[bit >> 6] & ~mask;
    }
    /// Calls `visit` with each set bit below `end`, rounded up to a multiple of 64.
    void for_each(int end, auto&& visit) const {
        for (int first = 0; first < end; first += 64) {
            for (std::uint64_t rest = words[first >> 6]; rest != 0; rest &= rest - 1)
                visit(first + std::countr_zero(rest));
        }
    }
    [[nodiscard]] bool overlaps(const Bits& other) const {
        for (std::size_t i = 0; i < words.size(); ++i) {
            if ((words[i] & other.words[i]) != 0) return true;
        }
        return false;
    }
    Bits& operator|=(const Bits& other) {
        for (std::size_t i = 0; i < words.size(); ++i) words[i] |= other.words[i];
        return *this;
    }

    friend bool operator==(const Bits&, const Bits&) = default;
    friend bool operator<(const Bits& a, const Bits& b) {
        return std::ranges::lexicographical_compare(a.words, b.words);
    }
};

}  // namespace inkmine
