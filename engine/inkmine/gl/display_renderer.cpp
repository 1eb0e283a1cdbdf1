#include <inkmine/gl/display_renderer.hpp>

#include <algorithm>

namespace inkmine::gl {
namespace {

/// Makes the clash shader write palette indices, and leave the colours to a later stage.
constexpr Palette index_palette = [] {
    Palette palette{};
    for (std::size_t index = 0; index < palette.size(); ++index)
        palette[index].red = static_cast<std::uint8_t>(index);
    return palette;
}();

}  // namespace

const Target& DisplayRenderer::render(const Display& display, FlashPhase phase) {
    const Canvas& canvas = display.composed(composed_);
    clash_.load(canvas);
    if (!passes_ && display.needs_gpu()) passes_ = PassRunner{};
    if (passes_) passes_->run(display, canvas.cell_pixels(), clash_);

    const Canvas* const overlay = display.shown_overlay(cover_);
    if (overlay == nullptr && display.scanlines().empty()) {
        clash_.resolve(display.palette(), phase);
        return clash_.output();
    }
    clash_.resolve(index_palette, phase);
    if (!scan_out_) scan_out_ = ScanOut{};
    return scan_out_->draw(clash_.output(), display, overlay, cover_, phase);
}

Image DisplayRenderer::read(const Display& display, FlashPhase phase, Framing framing) {
    const Target& picture = render(display, phase);
    if (framing == Framing::picture_only) return picture.read();
    if (!border_) border_.emplace();
    return border_->render(picture, display.border(), display.palette(), &display.scanlines()).read();
}

const Target& DisplayRenderer::ScanOut::draw(const Target& entries, const Display& display,
                                             const Canvas* overlay_canvas, const Sprite& cover_pixels,
                                             FlashPhase phase) {
    const auto [width, height] = entries.size();
    constexpr int row_length = std::tuple_size_v<Palette> + 1;
    table.resize(static_cast<std::size_t>(row_length) * height);
    auto next = table.begin();
    for (int y = 0; y < height; ++y) {
        const Palette palette = display.scanlines().palette(y, display.palette());
        const int offset = display.scanlines().offset(y, width);
        next = std::copy(palette.begin(), palette.end(), next);
        *next++ = {static_cast<std::uint8_t>(offset), static_cast<std::uint8_t>(offset >> 8), 0};
    }
    lines.resize({row_length, height});
    lines.upload(table);

    if (overlay_canvas != nullptr) {
        overlay.render(*overlay_canvas, display.palette(), phase);
        cover.resize({height, cover_pixels.strips()});
        cover.upload(std::span{cover_pixels.strip(0), cover_pixels.strip(cover_pixels.strips())});
    }

    output.resize(entries.size());
    output.draw_to();
    pass.set("entries", entries, 0);
    pass.set("lines", lines, 1);
    pass.set("overlay", overlay.output(), 2);
    pass.set("cover", cover, 3);
    pass.set("has_overlay", overlay_canvas != nullptr ? 1 : 0);
    pass.set("size", entries.size());
    pass.draw();
    draw_to_window(output.size(), Rect::at({}, output.size()));
    return output;
}

}  // namespace inkmine::gl
