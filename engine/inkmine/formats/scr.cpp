#include <inkmine/base/error.hpp>
#include <inkmine/formats/scr.hpp>

namespace inkmine {
namespace {

bool has_screen_size(std::string_view bytes) {
    return bytes.size() == scr_size || bytes.size() == scr_bitmap_size;
}

/// A file from a +3 disk has a header, which gives the file's length, and may be padded to whole sectors.
std::string_view without_plus3dos_header(std::string_view bytes) {
    constexpr std::size_t header_size = 128, length_offset = 11;
    if (bytes.size() < header_size || !bytes.starts_with("PLUS3DOS\x1A")) return bytes;
    std::size_t length = 0;
    for (std::size_t i = 0; i < 4; ++i)
        length |= std::size_t{static_cast<std::uint8_t>(bytes[length_offset + i])} << 8 * i;
    if (length < header_size || length > bytes.size())
        fail("the +3DOS header gives a length of {} bytes, but the file has {}", length, bytes.size());
    return bytes.substr(header_size, length - header_size);
}

}  // namespace

Canvas decode_scr(std::string_view bytes) {
    if (!has_screen_size(bytes)) bytes = without_plus3dos_header(bytes);
    if (!has_screen_size(bytes)) {
        fail("a .scr picture has {} bytes, or {} without colours, but this has {}", scr_size, scr_bitmap_size,
             bytes.size());
    }
    Canvas canvas;
    canvas.clear(Attribute::of(Colour::black, Colour::white));
    for (int column = 0; column < canvas.pixels().strips(); ++column) {
        for (int y = 0; y < screen_size.height; ++y) {
            const Point p{column * 8, y};
            canvas.pixels().strip(column)[y] = static_cast<std::uint8_t>(bytes[scr_offset(p)]);
            if (y % 8 == 0 && bytes.size() == scr_size) {
                canvas.attribute(p).bits =
                    static_cast<std::uint8_t>(bytes[scr_attribute_offset(Cell::under(p))]);
            }
        }
    }
    return canvas;
}

std::string encode_scr(const Canvas& canvas) {
    const Size size = canvas.size();
    if (size.width > screen_size.width || size.height > screen_size.height) {
        fail("a .scr picture holds at most {}×{} pixels, not {}×{}", screen_size.width, screen_size.height,
             size.width, size.height);
    }
    return screen_memory(canvas);
}

}  // namespace inkmine
