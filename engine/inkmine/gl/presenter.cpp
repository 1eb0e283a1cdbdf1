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
    const bool fills_window = box.whole() && box.viewport.size() == box.area;
    if (look == Look::crt || !fills_window || !solid) {
        return scaler_.draw(border_renderer_.render(picture, border, palette, scanlines), box, look);
    }
    // The frame fills the window and its border is one colour, so the scaler's bars can serve as the border.
    // That saves two passes.
    const int scale = box.area.width / box.frame.width;
    const Rect inside{border.margin().x * scale, border.margin().y * scale, picture.size().width * scale,
                      picture.size().height * scale};
    scaler_.draw(picture, {picture.size(), box.area, inside}, look, border.shown(0, palette));
}

}  // namespace inkmine::gl
