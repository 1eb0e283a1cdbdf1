#include <inkmine/display/screen_memory.hpp>

namespace inkmine {

std::string screen_memory(const Canvas& canvas) {
    std::string bytes(scr_size, '\0');
    for (int column = 0; column < canvas.pixels().strips(); ++column) {
        for (int y = 0; y < canvas.size().height; ++y) {
            const Point p{column * 8, y};
            bytes[scr_offset(p)] = static_cast<char>(canvas.pixels().strip(column)[y]);
            if (y % 8 == 0)
                bytes[scr_attribute_offset(Cell::under(p))] = static_cast<char>(canvas.attribute(p).bits);
        }
    }
    return bytes;
}

}  // namespace inkmine
