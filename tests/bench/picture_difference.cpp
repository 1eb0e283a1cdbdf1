// Prints the percentage of pixels in which two PNG files differ.
#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/formats/png.hpp>

#include <functional>
#include <numeric>

int main(int argc, char** argv) try {
    using namespace inkmine;
    if (argc != 3) fail("usage: picture-difference A.png B.png");
    const auto load = [](const char* name) { return decode_png(read_file(to_path(name), 1 << 26)); };
    const Image a = load(argv[1]), b = load(argv[2]);
    if (a.size != b.size) fail("{} and {} differ in size", argv[1], argv[2]);
    const int differing = std::inner_product(a.pixels.begin(), a.pixels.end(), b.pixels.begin(), 0,
                                             std::plus{}, std::not_equal_to{});
    fmt::print("{:.6f}\n", 100.0 * differing / static_cast<double>(a.pixels.size()));
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
