#include "editor/document/rooms/overview.hpp"

#include <inkmine/game/step.hpp>

namespace inkmine::editor {

Canvas still_picture(const World& world, const Room& room) {
    const Game game{world, room};
    Canvas canvas{Size{}};
    draw_room(game, new_game(game), canvas, ShowPlayer::no);
    return canvas;
}

Size size_to_fit(Size size, Size box) {
    const int width = std::min({size.width, box.width, box.height * size.width / size.height});
    return {std::max(1, width), std::max(1, width * size.height / size.width)};
}

Image shrunk(const Image& image, Size size) {
    if (size == image.size) return image;
    Image small{size};
    for (int y = 0; y < size.height; ++y) {
        const int top = y * image.size.height / size.height,
                  bottom = (y + 1) * image.size.height / size.height;
        for (int x = 0; x < size.width; ++x) {
            const int left = x * image.size.width / size.width,
                      right = (x + 1) * image.size.width / size.width;
            int red = 0, green = 0, blue = 0;
            for (int line = top; line < bottom; ++line) {
                for (int across = left; across < right; ++across) {
                    const Rgb pixel = image.at({across, line});
                    red += pixel.red, green += pixel.green, blue += pixel.blue;
                }
            }
            const int count = (bottom - top) * (right - left);
            const auto mean = [count](int sum) {
                return static_cast<std::uint8_t>((sum + count / 2) / count);
            };
            small.at({x, y}) = {mean(red), mean(green), mean(blue)};
        }
    }
    return small;
}

}  // namespace inkmine::editor
