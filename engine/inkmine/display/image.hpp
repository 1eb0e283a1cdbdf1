#pragma once
#include <inkmine/display/canvas.hpp>

#include <chrono>
#include <vector>

namespace inkmine {

/// A full-colour picture, row by row from the top.
struct Image {
    Size size;
    std::vector<Rgb> pixels;

    Image() = default;
    explicit Image(Size image_size, Rgb fill = {})
        : size{image_size}, pixels(static_cast<std::size_t>(size.width) * size.height, fill) {}

    [[nodiscard]] Rgb at(Point p) const { return pixels[static_cast<std::size_t>(p.y) * size.width + p.x]; }
    [[nodiscard]] Rgb& at(Point p) { return pixels[static_cast<std::size_t>(p.y) * size.width + p.x]; }

    friend bool operator==(const Image&, const Image&) = default;
};

/// Whether flashing cells show their ink and paper exchanged.
enum class FlashPhase : bool { normal, swapped };

/// How long each phase lasts: 16 frames of a 50.08 Hz display.
inline constexpr std::chrono::duration<double> flash_interval{16 / 50.08};

/// The phase at a time since the start.
[[nodiscard]] constexpr FlashPhase flash_phase(std::chrono::duration<double> elapsed) {
    return static_cast<FlashPhase>(static_cast<long long>(elapsed / flash_interval) % 2 != 0);
}

/// The palette entry that a pixel shows. This is the reference for the clash shader.
[[nodiscard]] inline std::uint8_t shown_colour(const Canvas& canvas, Point p, FlashPhase phase) {
    const Attribute attribute = canvas.attribute(p);
    const bool swapped = attribute.flash() && phase == FlashPhase::swapped;
    return palette_index(canvas.pixels().pixel(p) != swapped ? attribute.ink() : attribute.paper(),
                         attribute.bright());
}

/// The canvas in colour, computed without a GPU.
[[nodiscard]] Image to_image(const Canvas& canvas, FlashPhase phase = FlashPhase::normal,
                             const Palette& palette = spectrum_palette);

/// Each pixel repeated `scale` times both ways.
[[nodiscard]] Image enlarged(const Image& image, int scale);

/// Copies `source`, which must fit, into `target`.
void paste(Image& target, const Image& source, Point at);

}  // namespace inkmine
