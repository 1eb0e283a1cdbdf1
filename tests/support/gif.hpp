#pragma once
#include <string_view>
#include <vector>

namespace inkmine::test {

/// The hundredths of a second in each frame's graphic control block.
inline std::vector<int> gif_delays(std::string_view gif) {
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(gif.at(at)); };
    const auto table = [](int flags) { return (flags & 0x80) != 0 ? 6 << (flags & 7) : 0; };
    std::vector<int> delays;
    for (std::size_t at = 13 + table(byte(10)); byte(at) != 0x3B; ++at) {
        if (byte(at) == 0x21 && byte(at + 1) == 0xF9) delays.push_back(byte(at + 4) | byte(at + 5) << 8);
        at += byte(at) == 0x21 ? 2 : 11 + table(byte(at + 9));
        while (byte(at) != 0) at += byte(at) + 1;
    }
    return delays;
}

}  // namespace inkmine::test
