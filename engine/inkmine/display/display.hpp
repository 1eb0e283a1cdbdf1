#pragma once
#include <inkmine/display/layer.hpp>
#include <inkmine/display/scanlines.hpp>
#include <inkmine/display/shader_pass.hpp>

#include <list>
#include <map>
#include <optional>

namespace inkmine {

/// Everything that makes a frame, with no need of a GPU. It all keeps its contents between frames, and is put
/// together in this order:
///
///     canvas → layers → shader passes → clash → scanline effects → overlay, less its holes → border
///
/// A part that is never asked for costs nothing. References to parts stay good until the part is removed.
class Display {
public:
    explicit Display(BorderWidth border = BorderWidth::standard) : border_{Colour::black, border} {}

    /// The bottom of the picture. Layers and the overlay need it to stay 256×192.
    [[nodiscard]] Canvas& canvas() { return canvas_; }
    [[nodiscard]] const Canvas& canvas() const { return canvas_; }
    [[nodiscard]] Border& border() { return border_; }
    [[nodiscard]] const Border& border() const { return border_; }
    [[nodiscard]] Palette& palette() { return palette_; }
    [[nodiscard]] const Palette& palette() const { return palette_; }
    [[nodiscard]] Scanlines& scanlines() { return scanlines_; }
    [[nodiscard]] const Scanlines& scanlines() const { return scanlines_; }

    /// The layer with a number, made on first use and given the canvas's cell size. All lie over the canvas,
    /// and higher numbers over lower.
    [[nodiscard]] Layer& layer(int number);
    void remove_layer(int number) { layers_.erase(number); }

    /// Lies over everything, and neither scanline effects nor passes touch it. Its cells are its own, so it
    /// does not clash with what is beneath, and its `blend` is ignored.
    [[nodiscard]] Layer& overlay() { return overlay_parts().layer; }
    /// The overlay is cut away wherever this has a set pixel. Its colours are ignored.
    [[nodiscard]] Canvas& holes() { return overlay_parts().holes; }

    /// Passes run in the order of the list.
    ShaderPass& add_pass(ShaderPass pass) { return passes_.emplace_back(std::move(pass)); }
    [[nodiscard]] std::list<ShaderPass>& passes() { return passes_; }
    [[nodiscard]] const std::list<ShaderPass>& passes() const { return passes_; }
    /// The `time` that passes see.
    void set_time(std::chrono::duration<double> time) { time_ = time; }
    [[nodiscard]] std::chrono::duration<double> time() const { return time_; }
    /// Whether a pass is enabled, so that `to_image` would leave something out.
    [[nodiscard]] bool needs_gpu() const;

    /// Clears the canvas to `attribute`, and empties the layers, overlay, holes and scanline effects.
    void clear(Attribute attribute = Canvas::white_on_black);

    /// The canvas with the layers on it. They are put together in `scratch`, if there are any.
    [[nodiscard]] const Canvas& composed(Canvas& scratch) const;
    /// The overlay if it is in use and visible, or else null. `cover` becomes the pixels where it shows.
    [[nodiscard]] const Canvas* shown_overlay(Sprite& cover) const;

private:
    struct Overlay {
        Layer layer;
        Canvas holes;
    };
    [[nodiscard]] Overlay& overlay_parts();

    Canvas canvas_;
    Border border_;
    Palette palette_ = spectrum_palette;
    std::map<int, Layer> layers_;
    std::list<ShaderPass> passes_;
    std::chrono::duration<double> time_{};
    Scanlines scanlines_;
    std::optional<Overlay> overlay_;
};

/// Whether a picture of a display includes its border.
enum class Framing : bool { picture_only, with_border };

/// The frame without its shader passes, computed without a GPU. This is the reference for
/// gl::DisplayRenderer.
[[nodiscard]] Image to_image(const Display& display, FlashPhase phase = FlashPhase::normal,
                             Framing framing = Framing::with_border);

}  // namespace inkmine
