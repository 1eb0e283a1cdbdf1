#include <inkmine/display/letterbox.hpp>

#include <cmath>

namespace inkmine {
namespace {

Size at_least_one(Size size) {
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

int whole_scale(Size frame, Size area) {
    return std::min(area.width / frame.width, area.height / frame.height);
}

/// Converts a pixel's index in a line of `from` pixels to its index when the same line has `to` pixels. It
/// goes by the middle of the pixel.
int rescale(int index, int from, int to) {
    return static_cast<int>(std::floor((index + 0.5) * to / from));
}

}  // namespace

Letterbox Letterbox::of(Size frame, Size area, Scaling scaling) {
    frame = at_least_one(frame);
    area = at_least_one(area);
    double scale = whole_scale(frame, area);
    if (scaling == Scaling::fit || scale == 0) {
        scale = std::min(1.0 * area.width / frame.width, 1.0 * area.height / frame.height);
    }
    const Size size = at_least_one({static_cast<int>(std::lround(frame.width * scale)),
                                    static_cast<int>(std::lround(frame.height * scale))});
    return {frame, area, Rect::at({(area.width - size.width) / 2, (area.height - size.height) / 2}, size)};
}

Point Letterbox::pixel_under(Point pointer, Size window) const {
    window = at_least_one(window);
    const Point on_screen{rescale(pointer.x, window.width, area.width),
                          rescale(pointer.y, window.height, area.height)};
    const Point inside = on_screen - viewport.corner();
    return {rescale(inside.x, viewport.width, frame.width), rescale(inside.y, viewport.height, frame.height)};
}

Size comfortable_size(Size frame, Size desktop) {
    const Size room{desktop.width * 9 / 10, desktop.height * 9 / 10};
    const int scale = std::max(whole_scale(at_least_one(frame), room), 1);
    return {frame.width * scale, frame.height * scale};
}

}  // namespace inkmine
