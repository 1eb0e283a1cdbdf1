#include "exporter/executables.hpp"

#include <inkmine/base/text.hpp>

#include "exporter/icon.hpp"
#include "exporter/read_me.hpp"

#include <algorithm>

namespace inkmine::exporter {
namespace {

/// The little-endian number of `size` bytes at `at`. Bytes past the end count as 255, which no whole file
/// has.
std::uint64_t number_at(std::string_view bytes, std::uint64_t at, int size) {
    std::uint64_t number = 0;
    for (int index = size - 1; index >= 0; --index)
        number =
            number << 8 | (at + index < bytes.size() ? static_cast<std::uint8_t>(bytes[at + index]) : 0xFF);
    return number;
}

std::string little_endian(std::uint32_t number, int size) {
    std::string bytes;
    for (int index = 0; index < size; ++index) bytes += static_cast<char>(number >> 8 * index);
    return bytes;
}

/// Draws over one size of the icon that packaging/windows/make_icon.py made: a header, 16 colours, and then
/// two pixels to a byte from the bottom row up.
bool replace_icon(std::string& program, const World& world, int side) {
    constexpr int header_size = 40, colour_count = 16;
    const std::size_t at =
        program.rfind(little_endian(header_size, 4) + little_endian(side, 4) + little_endian(2 * side, 4) +
                      little_endian(1, 2) + little_endian(4, 2));
    if (at == std::string::npos) return false;
    std::string bitmap;
    for (const Rgb colour : spectrum_palette)
        bitmap += little_endian(colour.red << 16 | colour.green << 8 | colour.blue, 4);
    static_assert(std::tuple_size_v<Palette> == colour_count);
    const Image icon = icon_of(world, side);
    const auto index_at = [&](Point pixel) {
        return std::ranges::find(spectrum_palette, icon.at(pixel)) - spectrum_palette.begin();
    };
    for (int y = side - 1; y >= 0; --y) {
        for (int x = 0; x < side; x += 2)
            bitmap += static_cast<char>(index_at({x, y}) << 4 | index_at({x + 1, y}));
    }
    program.replace(at + header_size, bitmap.size(), bitmap);
    return true;
}

/// The runtime's description and product name are each 64 hashes, in UTF-16. A shorter name ends with zeros.
bool replace_name(std::string& program, std::string_view name) {
    constexpr std::size_t room = 64;
    std::string hashes, text;
    for (std::size_t count = 0; count < room; ++count) hashes += little_endian('#', 2);
    for (const char32_t letter : to_characters(name)) {
        const char32_t beyond = letter - 0x10000;
        const std::string units = letter < 0x10000 ? little_endian(letter, 2)
                                                   : little_endian(0xD800 + (beyond >> 10), 2) +
                                                         little_endian(0xDC00 + (beyond & 0x3FF), 2);
        if (text.size() + units.size() > hashes.size()) break;
        text += units;
    }
    text.resize(hashes.size());
    int replaced = 0;
    for (std::size_t at = program.find(hashes); at != std::string::npos;
         at = program.find(hashes, at + text.size())) {
        program.replace(at, text.size(), text);
        ++replaced;
    }
    return replaced > 0;
}

}  // namespace

bool is_whole_linux_program(std::string_view bytes) {
    // The table of sections is the last thing in an ELF file.
    const std::uint64_t table = number_at(bytes, 0x28, 8), entry_size = number_at(bytes, 0x3A, 2),
                        entries = number_at(bytes, 0x3C, 2);
    return bytes.starts_with("\177ELF") && table <= bytes.size() &&
           entries * entry_size <= bytes.size() - table;
}

bool is_whole_windows_program(std::string_view bytes) {
    constexpr int file_header_size = 24, section_header_size = 40;
    const std::uint64_t header = number_at(bytes, 0x3C, 4), sections = number_at(bytes, header + 6, 2);
    const std::uint64_t last_section =
        header + file_header_size + number_at(bytes, header + 20, 2) + (sections - 1) * section_header_size;
    const std::uint64_t size = number_at(bytes, last_section + 16, 4),
                        start = number_at(bytes, last_section + 20, 4);
    return bytes.starts_with("MZ") && start + size <= bytes.size();
}

bool label_windows_program(std::string& program, const World& world) {
    return replace_name(program, title_line(world)) &&
           std::ranges::all_of(std::array{16, 32, 48, 256},
                               [&](int side) { return replace_icon(program, world, side); });
}

}  // namespace inkmine::exporter
