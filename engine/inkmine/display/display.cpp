#include <inkmine/base/error.hpp>
#include <inkmine/display/display.hpp>

#include <algorithm>

namespace inkmine {
namespace {

void require_screen_size(const Canvas& canvas) {
    if (canvas.size() == screen_size) return;
    fail("layers and the overlay work on canvases of {}×{} pixels, not {}×{}", screen_size.width,
         screen_size.height, canvas.size().width, canvas.size().height);
}

}  // namespace

Layer& Display::layer(int number) {
    Layer& found = layers_.try_emplace(number, canvas_.cell_size()).first->second;
    found.set_cell_size(canvas_.cell_size());
    return found;
}

Display::Overlay& Display::overlay_parts() {
    if (!overlay_) overlay_ = Overlay{Layer{canvas_.cell_size()}, Canvas{}};
    return *overlay_;
}

bool Display::needs_gpu() const {
    return std::any_of(passes_.begin(), passes_.end(), [](const ShaderPass& pass) { return pass.enabled; });
}

void Display::clear(Attribute attribute) {
    canvas_.clear(attribute);
    for (auto& entry : layers_) entry.second.clear();
    scanlines_.clear();
    if (overlay_) {
        overlay_->layer.clear();
        overlay_->holes.clear();
    }
}

const Canvas& Display::composed(Canvas& scratch) const {
    if (layers_.empty()) return canvas_;
    require_screen_size(canvas_);
    scratch = canvas_;
    for (const auto& [number, layer] : layers_) {
        require_screen_size(layer);
        if (layer.visible) layer.draw_on(scratch);
    }
    return scratch;
}

const Canvas* Display::shown_overlay(Sprite& cover) const {
    if (!overlay_ || !overlay_->layer.visible) return nullptr;
    require_screen_size(canvas_);
    require_screen_size(overlay_->layer);
    if (cover.size() != screen_size) cover = Sprite{screen_size};
    overlay_->layer.find_cover(cover);
    blit(cover, cover.bounds(), overlay_->holes.pixels(), {}, Mode::mask);
    return &overlay_->layer;
}

Image to_image(const Display& display, FlashPhase phase, Framing framing) {
    Canvas scratch;
    Sprite cover;
    const Canvas& canvas = display.composed(scratch);
    const Canvas* const overlay = display.shown_overlay(cover);
    const Scanlines& scanlines = display.scanlines();
    const Border border = framing == Framing::with_border ? display.border() : Border{{}, BorderWidth::none};
    const auto [width, height] = canvas.size();

    Image image{border.frame_size(canvas.size())};
    for (int row = 0; row < image.size.height; ++row) {
        const int y = row - border.margin().y;
        Rgb* const line = image.pixels.data() + std::ptrdiff_t{row} * image.size.width;
        std::fill_n(line, image.size.width, scanlines.border_colour(y, border, display.palette()));
        if (y < 0 || y >= height || width == 0) continue;
        const Palette palette = scanlines.palette(y, display.palette());
        const int offset = scanlines.offset(y, width);
        Rgb* const pixels = line + border.margin().x;
        for (int x = 0; x < width; ++x) {
            const int from = x < offset ? x - offset + width : x - offset;
            pixels[x] = overlay != nullptr && cover.pixel({x, y})
                            ? display.palette()[shown_colour(*overlay, {x, y}, phase)]
                            : palette[shown_colour(canvas, {from, y}, phase)];
        }
    }
    return image;
}

}  // namespace inkmine
