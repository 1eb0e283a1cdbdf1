#include <inkmine/base/error.hpp>
#include <inkmine/formats/scr.hpp>

namespace inkmine {

Canvas decode_scr(std::string_view bytes) {
    if (bytes.size() != scr_size && bytes.size() != scr_bitmap_size) {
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
    std::string bytes(scr_size, '\0');
    for (int column = 0; column < canvas.pixels().strips(); ++column) {
        for (int y = 0; y < size.height; ++y) {
            const Point p{column * 8, y};
            bytes[scr_offset(p)] = static_cast<char>(canvas.pixels().strip(column)[y]);
            if (y % 8 == 0)
                bytes[scr_attribute_offset(Cell::under(p))] = static_cast<char>(canvas.attribute(p).bits);
        }
    }
    return bytes;
}

}  // namespace inkmine
