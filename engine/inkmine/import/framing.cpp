#include <inkmine/base/error.hpp>
#include <inkmine/import/framing.hpp>

#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace inkmine::importer {
namespace {

constexpr std::size_t page_size = 16384, sna_48k_size = 49179;
/// More blocks than any real file has. libspectrum's time and memory grow with their number.
constexpr int max_blocks = 4096;

/// A little-endian number.
std::size_t number_at(std::string_view bytes, std::size_t offset, std::size_t width) {
    if (bytes.size() < offset + width) fail_cut_off();
    std::size_t number = 0;
    while (width > 0) number = number << 8 | static_cast<std::uint8_t>(bytes[offset + --width]);
    return number;
}

/// Removes bytes from the front of `rest`, and returns them.
std::string_view take(std::string_view& rest, std::size_t count) {
    if (rest.size() < count) fail_cut_off();
    const std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(count);
    return taken;
}

/// Calls `take_block` until it has used up `rest`.
void for_each_block(const std::string_view& rest, auto&& take_block) {
    for (int count = 0; !rest.empty(); ++count) {
        if (count == max_blocks) fail_damaged("it has thousands of blocks");
        take_block();
    }
}

/// Takes .z80 run-length data that unpacks to `size` bytes, or returns false.
bool take_packed(std::string_view& rest, std::size_t size) {
    std::size_t unpacked = 0;
    while (unpacked < size && !rest.empty()) {
        const bool run = rest.starts_with("\xED\xED");
        if (run && (rest.size() < 4 || rest[2] == 0)) return false;
        unpacked += run ? number_at(rest, 2, 1) : 1;
        rest.remove_prefix(run ? 4 : 1);
    }
    return unpacked == size;
}

bool inflates_to_a_page(std::string_view packed) {
    std::vector<Bytef> page(page_size);
    uLongf size = page_size;
    return uncompress(page.data(), &size, reinterpret_cast<const Bytef*>(packed.data()),
                      static_cast<uLong>(packed.size())) == Z_OK &&
           size == page_size;
}

[[noreturn]] void fail_page_size() {
    fail_damaged("its memory unpacks to the wrong size");
}

/// The shape of a .tzx block after its number: a head, which may hold the count of the units that follow.
struct TzxShape {
    std::size_t id = 0, head = 4, count_at = 0, count_width = 4, unit = 1;
};
constexpr std::array<TzxShape, 21> tzx_shapes{{
    {0x10, 4, 2, 2}, {0x11, 18, 15, 3}, {0x12, 4, 0, 0},    {0x13, 1, 0, 1, 2}, {0x14, 10, 7, 3},
    {0x15, 8, 5, 3}, {0x20, 2, 0, 0},   {0x21, 1, 0, 1},    {0x22, 0, 0, 0},    {0x23, 2, 0, 0},
    {0x24, 2, 0, 0}, {0x25, 0, 0, 0},   {0x26, 2, 0, 2, 2}, {0x27, 0, 0, 0},    {0x28, 2, 0, 2},
    {0x30, 1, 0, 1}, {0x31, 2, 1, 1},   {0x32, 2, 0, 2},    {0x33, 1, 0, 1, 3}, {0x35, 20, 16, 4},
    {0x5A, 9, 0, 0},
}};

}  // namespace

void fail_cut_off() {
    fail("the file is cut off; copy or download it again");
}

void fail_damaged(std::string_view cause) {
    fail("the file is damaged: {}; try another copy", cause);
}

bool has_sna_size(std::string_view file) {
    return file.size() == sna_48k_size || file.size() == 131103 || file.size() == 147487;
}

std::string checked_sna(std::string_view file) {
    if (!has_sna_size(file)) {
        fail(
            "the file is cut off or is no snapshot: it has {} bytes, and a .sna has 49179, 131103 or 147487; "
            "copy or download it again",
            file.size());
    }
    // A page that is switched in twice is stored twice, which makes the longer form.
    if (file.size() > sna_48k_size) {
        const std::size_t page = number_at(file, sna_48k_size + 2, 1) & 7;
        if ((page == 2 || page == 5) && file.size() == 131103) fail_cut_off();
    }
    // The registers are replaced: libspectrum refuses a stack in the ROM, which a file of levels may have.
    return std::string(27, '\x40').append(file.substr(27));
}

std::string checked_z80(std::string_view file) {
    std::string_view rest = file;
    std::string checked{take(rest, 30)};
    checked.replace(0, 6, 6, '\0');  // Registers that could pass for an archive's signature.
    if (number_at(file, 6, 2) != 0) {
        const std::size_t flags = number_at(file, 12, 1);
        if (flags == 255 || (flags & 32) == 0) {
            checked[12] = 0;
            return checked.append(take(rest, 3 * page_size));
        }
        if (!take_packed(rest, 3 * page_size)) {
            if (rest.size() < 4) fail_cut_off();
            fail_page_size();
        }
        return checked.append(file.substr(30, file.size() - rest.size() - 30)).append("\0\xED\xED\0", 4);
    }

    const std::size_t extra = number_at(rest, 0, 2);
    if (extra != 23 && extra != 54 && extra != 55) fail_damaged("its header is not that of a .z80 snapshot");
    checked += take(rest, 2 + extra);
    for_each_block(rest, [&] {
        const std::size_t length = number_at(rest, 0, 2), page = number_at(rest, 2, 1);
        if (length == 0 && page == 0) {  // Level data for multi-load games follows.
            rest = {};
            return;
        }
        const std::string_view block = take(rest, 3 + (length == 0xFFFF ? page_size : length));
        if (page < 3 || page > 10) return;
        std::string_view data = block.substr(3);
        if (length != 0xFFFF && !(take_packed(data, page_size) && data.empty())) fail_page_size();
        checked += block;
    });
    return checked;
}

std::string checked_szx(std::string_view file) {
    std::string checked{take(file, 8)};
    std::array<bool, 8> seen{};
    for_each_block(file, [&] {
        const std::string_view chunk = take(file, 8 + number_at(file, 4, 4));
        if (chunk.starts_with("SPCR")) checked += chunk;
        if (!chunk.starts_with("RAMP")) return;
        const std::size_t page = number_at(chunk, 10, 1);
        if (page >= seen.size()) return;
        if (std::exchange(seen[page], true)) fail_damaged("it holds a page of memory twice");
        const std::string_view data = chunk.substr(11);
        const bool packed = (number_at(chunk, 8, 1) & 1) != 0;
        if (packed ? !inflates_to_a_page(data) : data.size() != page_size) fail_page_size();
        checked += chunk;
    });
    return checked;
}

std::string checked_tap(std::string_view file) {
    // The empty block in front keeps libspectrum from taking the first bytes for an archive's signature.
    std::string checked{"\2\0\xFF\xFF", 4};
    for_each_block(file, [&] {
        const std::string_view block = take(file, 2 + number_at(file, 0, 2));
        if (block.size() > 2) checked += block;
    });
    return checked;
}

std::string checked_tzx(std::string_view file) {
    std::string checked{take(file, 10)};
    for_each_block(file, [&] {
        const std::size_t id = number_at(file, 0, 1);
        const auto* known = std::ranges::find(tzx_shapes, id, &TzxShape::id);
        const TzxShape shape = known != tzx_shapes.end() ? *known : TzxShape{};
        const std::size_t count = number_at(file, 1 + shape.count_at, shape.count_width);
        const std::string_view block = take(file, 1 + shape.head + count * shape.unit);
        if (id == 0x10 || id == 0x11 || id == 0x14) {
            if (count > 0) checked += block;
        } else if (id == 0x15 || id == 0x18 || id == 0x19) {
            checked.append("\x12\1\0\1\0", 5);  // Recorded sound. A plain tone stands for it.
        }
    });
    return checked;
}

}  // namespace inkmine::importer
