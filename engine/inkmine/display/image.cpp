#include <inkmine/display/image.hpp>

#include <algorithm>
#include <cassert>

namespace inkmine {

Image to_image(const Canvas& canvas, FlashPhase phase, const Palette& palette) {
    Image image{canvas.size()};
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x)
            image.at({x, y}) = palette[shown_colour(canvas, {x, y}, phase)];
    }
    return image;
}

Image enlarged(const Image& image, int scale) {
    Image large{{image.size.width * scale, image.size.height * scale}};
    auto next = large.pixels.begin();
    for (int y = 0; y < image.size.height; ++y) {
        const auto row = next;
        for (int x = 0; x < image.size.width; ++x) next = std::fill_n(next, scale, image.at({x, y}));
        for (int copy = 1; copy < scale; ++copy) next = std::copy_n(row, large.size.width, next);
    }
    return large;
}

void paste(Image& target, const Image& source, Point at) {
    [[maybe_unused]] const Rect area = Rect::at(at, source.size);
    assert(intersection(area, Rect::at({}, target.size)) == area);
    for (int y = 0; y < source.size.height; ++y) {
        std::copy_n(source.pixels.begin() + std::ptrdiff_t{y} * source.size.width, source.size.width,
                    &target.at({at.x, at.y + y}));
    }
}

}  // namespace inkmine
