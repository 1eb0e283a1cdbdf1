#pragma once
#include <inkmine/display/display.hpp>
#include <inkmine/gl/clash.hpp>
#include <inkmine/gl/pass_runner.hpp>
#include <inkmine/gl/presenter.hpp>

namespace inkmine::gl {

/// Turns a Display into colour on the GPU. Each stage is made when a display first uses it, and a steady
/// frame allocates nothing.
class DisplayRenderer {
public:
    /// The picture without its border. The result is valid until the next call.
    const Target& render(const Display& display, FlashPhase phase);
    /// Renders the display, with or without its border, and reads the pixels back from the GPU.
    [[nodiscard]] Image read(const Display& display, FlashPhase phase, Framing framing);

private:
    /// Applies scanline effects and the overlay.
    struct ScanOut {
        /// The red channel of `entries` holds each pixel's palette index.
        const Target& draw(const Target& entries, const Display& display, const Canvas* overlay_canvas,
                           const Sprite& cover_pixels, FlashPhase phase);

        Pass pass{shader_file("scanlines.frag")};
        Clash overlay;
        Target lines{Format::colour}, cover{Format::byte}, output{Format::colour};
        std::vector<Rgb> table;
    };

    Canvas composed_{Size{8, 8}};
    Sprite cover_;
    Clash clash_;
    std::optional<PassRunner> passes_;
    std::optional<ScanOut> scan_out_;
    std::optional<BorderRenderer> border_;
};

}  // namespace inkmine::gl
