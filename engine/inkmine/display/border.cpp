#include <inkmine/display/border.hpp>

namespace inkmine {

Point Border::margin() const {
    constexpr std::array<Point, 4> margins{{{0, 0}, {16, 12}, {32, 24}, {48, -first_line}}};
    return margins.at(static_cast<std::size_t>(width_));
}

void Border::stripe(int top, int count, Colour colour) {
    const Rect lines = intersection({0, top, 1, count}, {0, first_line, 1, line_count});
    std::fill_n(lines_.begin() + (lines.y - first_line), lines.height, colour);
}

Image with_border(const Image& picture, const Border& border, const Palette& palette) {
    Image frame{border.frame_size(picture.size)};
    auto next = frame.pixels.begin();
    for (int y = 0; y < frame.size.height; ++y) {
        next = std::fill_n(next, frame.size.width, border.shown(y - border.margin().y, palette));
    }
    paste(frame, picture, border.margin());
    return frame;
}

}  // namespace inkmine
