#include <inkmine/gl/presenter.hpp>

namespace inkmine::gl {

const Target& BorderRenderer::render(const Target& picture, const Border& border, const Palette& palette,
                                     const Scanlines* scanlines) {
    if (border.width() == BorderWidth::none) return picture;
    const Size size = border.frame_size(picture.size());
    colours_.resize(size.height);
    for (int y = 0; y < size.height; ++y) {
        const int line = y - border.margin().y;
        colours_[y] = scanlines != nullptr ? scanlines->border_colour(line, border, palette)
                                           : border.shown(line, palette);
    }
    lines_.resize({1, size.height});
    lines_.upload(colours_);

    frame_.resize(size);
    frame_.draw_to();
    copy_.set("source", lines_, 0);
    copy_.draw();
    frame_.draw_to(Rect::at(border.margin(), picture.size()));
    copy_.set("source", picture, 0);
    copy_.draw();
    return frame_;
}

void Presenter::draw(const Target& picture, const Border& border, const Palette& palette,
                     const Letterbox& box, Look look, const Scanlines* scanlines) {
    const bool solid = border.solid() && (scanlines == nullptr || scanlines->empty());
    if (look == Look::crt || !box.whole() || !solid) {
        return scaler_.draw(border_renderer_.render(picture, border, palette, scanlines), box, look);
    }
    // The border is one colour, so it can be filled in round the picture. That saves two passes.
    const int scale = box.viewport.width / box.frame.width;
    const Point margin{border.margin().x * scale, border.margin().y * scale};
    const Rect inside = Rect::at(box.viewport.corner() + margin,
                                 {picture.size().width * scale, picture.size().height * scale});
    scaler_.draw_framed(picture, {picture.size(), box.area, inside}, box.viewport, border.shown(0, palette));
}

}  // namespace inkmine::gl
