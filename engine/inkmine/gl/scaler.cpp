// A GPU would do any of this quickly. The passes are arranged for llvmpipe, Mesa's software renderer, which
// is what a machine without a graphics driver has. It runs a shader that only copies a texture or a colour
// several times faster than any other.
#include <inkmine/gl/scaler.hpp>

namespace inkmine::gl {
namespace {

Pass& compiled(std::optional<Pass>& pass, std::string_view shader,
               std::string_view vertex_shader = "quad.vert") {
    return pass ? *pass : pass.emplace(shader_file(shader), shader_file(vertex_shader));
}

}  // namespace

void Scaler::draw(const Target& frame, const Letterbox& box, Look look) {
    if (look == Look::crt) {
        draw_crt(frame, box);
    } else if (box.whole()) {
        start_window(box);
        draw_whole(frame, box);
    } else {
        draw_fitted(frame, box);
    }
}

void Scaler::draw_framed(const Target& picture, const Letterbox& box, Rect border, Rgb colour) {
    fill_around(box.area, Rect::at({}, box.area), border, {});
    fill_around(box.area, border, box.viewport, colour);
    draw_whole(picture, box);
}

void Scaler::fill_around(Size window, Rect outer, Rect inner, Rgb colour) {
    if (outer == inner) return;
    // Phones, and a browser's software renderer, clear much faster than they draw. In llvmpipe it takes three
    // times as long.
    if (is_es()) return clear_part_of_window(window, outer, colour);
    Pass& fill = compiled(fill_, "fill.frag");
    draw_to_window(window, outer);
    fill.set("fill", colour);
    fill.draw(Destination::window);
}

void Scaler::start_window(const Letterbox& box) {
    fill_around(box.area, Rect::at({}, box.area), box.viewport, {});
    draw_to_window(box.area, box.viewport);
}

void Scaler::draw_whole(const Target& frame, const Letterbox& box) {
    // In llvmpipe, glBlitFramebuffer in place of this shader about doubles the time of a frame.
    Pass& copy = compiled(copy_, "copy.frag");
    draw_to_window(box.area, box.viewport);
    copy.set("source", frame, 0);
    copy.draw(Destination::window);
}

void Scaler::draw_fitted(const Target& frame, const Letterbox& box) {
    const auto draw_sharp = [&](Size size, Destination destination) {
        Pass& sharp = compiled(sharp_, "sharp.frag");
        sharp.set("source", frame, 0, Filter::linear);
        sharp.set("source_size", frame.size());
        sharp.set("viewport_size", size);
        sharp.draw(destination);
    };
    const int height = frame.size().height;
    if (box.viewport.height < 2 * height) {
        start_window(box);
        draw_sharp(box.viewport.size(), Destination::window);
        return;
    }
    // From twice the size up, many rows of the window repeat the one above. So the sharp shader only widens
    // the frame, and the rows that it makes are then copied into the window.
    widened_.resize({box.viewport.width, height});
    widened_.draw_to();
    draw_sharp(widened_.size(), Destination::target);

    Pass& rows = compiled(rows_, "copy.frag", "rows.vert");
    start_window(box);
    rows.set("source", widened_, 0, Filter::linear);
    rows.set("source_size", widened_.size());
    rows.set("viewport_size", box.viewport.size());
    rows.draw(Destination::window, 2 * height);
}

void Scaler::draw_crt(const Target& frame, const Letterbox& box) {
    Pass& pack = compiled(pack_, "blocks.frag");
    blocks_.resize({frame.size().width + 1, frame.size().height + 1});
    blocks_.draw_to();
    pack.set("source", frame, 0);
    pack.set("source_size", frame.size());
    pack.draw();

    Pass& crt = compiled(crt_, "crt.frag");
    start_window(box);
    crt.set("blocks", blocks_, 0);
    crt.set("source_size", frame.size());
    crt.set("viewport_size", box.viewport.size());
    crt.draw(Destination::window);
}

}  // namespace inkmine::gl
